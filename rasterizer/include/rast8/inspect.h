// rast8's one extension to Direct3D 8: how a device renders, and what it keeps hidden.
#pragma once

#include <d3d8.h>
#include <rast8/pixel_history.h>
#include <rast8/simd_target.h>

#include <cstdint>
#include <vector>

namespace rast8 {

// A value for each pixel of a surface, in rows from the top.
template <class Value>
struct Plane {
  int width = 0;
  int height = 0;
  std::vector<Value> values;
};

// Belongs to a device and lives as long as it does. No setting changes the picture.
class Inspector {
 public:
  // Threads that render, the caller's included.
  virtual void set_threads(int count) = 0;
  virtual int threads() const = 0;

  // The targets that this build and this CPU can run, best first.
  virtual std::vector<SimdTarget> simd_targets() const = 0;
  // False, and no change, unless `target` is one of simd_targets().
  virtual bool set_simd_target(SimdTarget target) = 0;
  virtual SimdTarget simd_target() const = 0;

  // Off, every fragment is shaded and then tested, in order, as the documentation draws it.
  virtual void set_shortcuts(bool enabled) = 0;

  // Of the current depth-stencil surface; empty without one. Depth runs from 0 to 1.
  virtual Plane<double> read_depth() = 0;
  virtual Plane<std::uint8_t> read_stencil() = 0;

  // Starts to record what happens to a pixel of the current render target, and how often each of
  // its pixels is written. Drawing to other targets is not recorded, but its Draw calls count.
  virtual void watch_pixel(int x, int y) = 0;
  // What has been recorded since watch_pixel(). Valid until the next call on the device.
  virtual const PixelHistory& pixel_history() = 0;
  virtual Plane<std::uint32_t> read_overdraw() = 0;
  virtual void stop_watching() = 0;

 protected:
  ~Inspector() = default;
};

// Asks a device's QueryInterface for its Inspector. It adds no reference.
inline constexpr GUID kInspectorId = {
    0x72617374, 0x3869, 0x4e73, {0x9d, 0x1c, 0x52, 0x8b, 0x0e, 0x67, 0xa4, 0x3f}};

// Null if `device` is not rast8's.
inline Inspector* inspect(IDirect3DDevice8* device) {
  void* inspector = nullptr;
  device->QueryInterface(kInspectorId, &inspector);
  return static_cast<Inspector*>(inspector);
}

}  // namespace rast8
