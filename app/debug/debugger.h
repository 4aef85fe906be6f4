// Plays a scene on a device of its own, as far as any call, and tells what happened.
#pragma once

#include <d3d8.h>
#include <rast8/com_ptr.h>
#include <rast8/inspect.h>
#include <rast8/testing/picture.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "app/debug/device_state.h"
#include "app/debug/filtered_device.h"
#include "app/debug/pixel.h"
#include "app/scene/player.h"

namespace rast8::debug {

// The surfaces that a call draws on.
struct Surfaces {
  ComPtr<IDirect3DSurface8> color;
  ComPtr<IDirect3DSurface8> depth;
};

// One Clear or Draw that reached the device.
struct Call {
  std::size_t step = 0;  // In Scene::steps.
  std::size_t part = 0;  // Among that step's calls. A model makes one for each of its parts.
  DrawingCall drawing;
  Surfaces surfaces;
  D3DVIEWPORT8 viewport{};
  D3DMATRIX view{};
  D3DMATRIX projection{};
};

struct Event : PixelEvent {
  std::size_t call = 0;                      // In Debugger::calls().
  std::shared_ptr<const DeviceState> state;  // In force for that call.
};

class Debugger {
 public:
  // `scene` must outlive the debugger. Both this and `play` throw what scene::Player throws.
  Debugger(const scene::Scene& scene, scene::Size size);

  // Draws `frame`, skipping the calls after `last_call`. Everything below is about the latest play,
  // and "the picture" is the surface that `last_call` drew on, or by default the back buffer.
  void play(const scene::Frame& frame, std::optional<std::size_t> last_call = {});

  std::span<const Call> calls() const { return calls_; }  // The skipped ones too.
  std::span<const Call> played_calls() const;
  bool reaches_picture(const Call& call) const;
  std::uint64_t triangles() const;

  // The step's name, and for a model the part's mesh and material. Safe on a terminal.
  std::string name_of(const Call& call) const;

  Picture picture(Alpha alpha) const;
  Plane<double> depth();
  Plane<std::uint8_t> stencil();

  // These play the frame again, watching. `history` throws if the picture has no such pixel.
  Plane<std::uint32_t> overdraw();
  std::vector<Event> history(Pixel pixel);
  DeviceState state_at(std::size_t call);

  // Lets `draw` add to the picture. It starts from the default state, and may change any.
  void draw_over(const std::function<void(IDirect3DDevice8&)>& draw);

  const scene::Scene& scene() const { return scene_; }
  scene::Size size() const { return size_; }
  const DeviceState& default_state() const { return default_state_; }
  IDirect3DBaseTexture8* texture(std::size_t index) const { return player_.texture(index); }
  IDirect3DBaseTexture8* model_texture(std::size_t model, std::size_t index) const {
    return player_.model_texture(model, index);
  }

 private:
  // Told of each call of a step before it is made.
  using Observer = std::function<void(std::size_t step, const DrawingCall&)>;
  enum class Drawing { kToLastCall, kNone };

  void run(const Observer& observe, Drawing drawing = Drawing::kToLastCall);
  std::map<std::size_t, std::shared_ptr<const DeviceState>> states_at(
      const std::set<std::size_t>& calls);
  Surfaces bound_surfaces() const;
  template <class Function>
  auto on_picture(Function function);

  const scene::Scene& scene_;
  scene::Size size_;
  ComPtr<IDirect3DDevice8> device_;
  FilteredDevice filtered_;  // What the player draws through.
  Inspector& inspector_;
  DeviceState default_state_;
  Surfaces back_buffer_;
  scene::Player player_;

  scene::Frame frame_;
  std::optional<std::size_t> last_call_;
  std::vector<Call> calls_;
  Surfaces picture_;
};

// What a Draw call draws: "point", "line" or "triangle".
const char* primitive_noun(const DrawingCall& drawing);

}  // namespace rast8::debug
