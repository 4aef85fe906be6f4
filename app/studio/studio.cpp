// Draws scenes to pictures on rast8's own device, several at once.
#include "app/studio/studio.h"

#include <rast8/inspect.h>
#include <rast8/testing/device.h>

#include <algorithm>
#include <atomic>
#include <future>

namespace rast8 {
namespace {

// What RAST8_THREADS, the affinity and the CPU quota allow.
std::size_t available_threads() {
  return static_cast<std::size_t>(inspect(headless_device(1, 1).get())->threads());
}

}  // namespace

ComPtr<IDirect3DDevice8> own_device(const scene::Target& target, std::optional<scene::Size> size) {
  const ComPtr<IDirect3D8> direct3d(Direct3DCreate8(D3D_SDK_VERSION));
  if (!direct3d) throw std::bad_alloc();
  return scene::create_device(*direct3d, target, {size});
}

Studio::Studio(const scene::Scene& scene, std::optional<scene::Size> size, int threads)
    : device_(own_device(scene.target, size)), player_(*device_, scene) {
  if (threads > 0) inspect(device_.get())->set_threads(threads);
}

Picture Studio::shoot(const scene::Frame& frame, bool with_alpha) {
  player_.draw(frame);
  return read_back_buffer(*device_, with_alpha ? Alpha::kKeep : Alpha::kDrop);
}

void run_jobs(std::size_t count, const std::function<Worker(int)>& make_worker) {
  const std::size_t available = available_threads();
  const std::size_t workers = std::clamp<std::size_t>(count, 1, available);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      const Worker worker = make_worker(static_cast<int>((available + workers - 1) / workers));
      for (std::size_t index = next++; index < count; index = next++) worker(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  // With both policies, work for which no thread can be started is deferred, and finds none left.
  constexpr std::launch kIfPossible = std::launch::async | std::launch::deferred;
  for (std::size_t i = 1; i < workers; ++i) others.push_back(std::async(kIfPossible, work));
  work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace rast8
