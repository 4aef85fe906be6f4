// Draws a scene through the public Direct3D 8 API, as a pure function of a Frame.
#pragma once

#include <d3d8.h>

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "app/scene/device.h"
#include "app/scene/scene.h"

namespace rast8::scene {

// States that win over the scene's own, in every draw.
struct Overrides {
  std::map<D3DRENDERSTATETYPE, DWORD> states;
  std::map<std::pair<DWORD, D3DTEXTURESTAGESTATETYPE>, DWORD> stage_states;  // By stage and type.
};

struct Frame {
  double time = 0;  // Seconds.
  // In place of Scene::camera. Steps with a camera or matrices of their own keep them.
  std::optional<Camera> camera;
  // In place of each model step's: an index, or one past the last for the rest pose.
  std::optional<std::size_t> animation;
  Overrides overrides;
  // Called before each step sets anything, with its index. A model step makes several draws.
  std::function<void(std::size_t step)> before_step;
};

// Owns a scene's resources on one device. Both must outlive it, and it must go before a Reset.
// If the back buffer is not the size of the scene's target, the picture is scaled to it: viewports,
// clear rectangles and XYZRHW vertices too. Throws DeviceError for any call that fails.
class Player {
 public:
  Player(IDirect3DDevice8& device, const Scene& scene);
  ~Player();

  // Draws from BeginScene to EndScene, and does not present. Every surface starts as black with
  // depth 1 and stencil 0. Afterwards the back buffer is the render target and every state has
  // its default. The caller may use the device between frames, but must put back what it changes.
  void draw(const Frame& frame);

  // On the device, with no reference added: one of Scene::textures, or of a model's own textures.
  IDirect3DBaseTexture8* texture(std::size_t index) const;
  IDirect3DBaseTexture8* model_texture(std::size_t model, std::size_t index) const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace rast8::scene
