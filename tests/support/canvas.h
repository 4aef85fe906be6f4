// Draws the tests' frames on a headless device, through the public API alone.
#pragma once

#include <rast8/com_ptr.h>
#include <rast8/inspect.h>
#include <rast8/testing/picture.h>

#include <functional>

#include "tests/support/frame.h"

namespace rast8::test {

// All that a frame leaves behind, in rows from the top. A buffer that the target lacks is empty.
struct Buffers {
  std::vector<std::uint32_t> color;
  std::vector<double> depth;
  std::vector<std::uint8_t> stencil;
};

// A call that fails throws, and so fails the test.
class Canvas {
 public:
  // The device starts inside BeginScene, with colour 0, depth 1 and stencil 0.
  explicit Canvas(const Target& target = {});

  IDirect3DDevice8& device() const { return *device_; }
  Inspector& inspector() const { return *inspect(device_.get()); }

  // Each command puts back the state that it changed.
  void run(const Clear& clear);
  void run(const Draw& draw);
  void run(const SetTarget& target);
  void run(const std::vector<Command>& commands);

  // The back buffer, with its alpha.
  Picture picture() const;
  Buffers buffers() const;

 private:
  IDirect3DBaseTexture8* resource_of(const TexturePtr& texture);
  void set_viewport(const std::optional<D3DVIEWPORT8>& viewport);
  void set_states(const Draw& draw);
  void set_geometry_state(const Draw& draw);
  void set_palette(const std::vector<D3DCOLOR>& colors);
  void set_layout(const Layout& layout);
  void submit(const Draw& draw);
  void restore();

  Target target_;
  ComPtr<IDirect3DDevice8> device_;
  std::map<TexturePtr, ComPtr<IDirect3DBaseTexture8>> resources_;
  std::vector<std::function<HRESULT()>> undo_;
};

// The picture that `commands` leave on a new Canvas.
Picture render(const std::vector<Command>& commands, const Target& target = {});

// The pixel at the centre of the target, where x and y are 0 in clip space.
D3DCOLOR center_of(const std::vector<Command>& commands, const Target& target = {});

}  // namespace rast8::test
