// Draws scenes to pictures on rast8's own device, several at once.
#pragma once

#include <rast8/testing/picture.h>

#include <cstddef>
#include <functional>
#include <optional>

#include "app/scene/player.h"

namespace rast8 {

// rast8's own device, headless. `size` is in place of the target's.
ComPtr<IDirect3DDevice8> own_device(const scene::Target& target,
                                    std::optional<scene::Size> size = {});

// A headless device with a scene on it.
class Studio {
 public:
  // With `threads` of 0, the device chooses.
  Studio(const scene::Scene& scene, std::optional<scene::Size> size, int threads);

  Picture shoot(const scene::Frame& frame, bool with_alpha);

 private:
  ComPtr<IDirect3DDevice8> device_;
  scene::Player player_;
};

// Does job `index`.
using Worker = std::function<void(std::size_t index)>;

// Shares jobs 0 to `count` - 1 among as many threads as a device would use. Each thread calls
// `make_worker` once, with the threads that its device may use, and does one job at a time, so the
// frames in flight are bounded. After an exception no job starts, and the caller gets it.
void run_jobs(std::size_t count, const std::function<Worker(int device_threads)>& make_worker);

}  // namespace rast8
