// rast8::Inspector, and the environment variables that give it its first settings.
#pragma once

#include <rast8/inspect.h>

#include "d3d8/resource/targets.h"

namespace rast8::d3d8 {

class DeviceInspector final : public Inspector {
 public:
  // Applies RAST8_THREADS and RAST8_SIMD.
  DeviceInspector(Context& context, const Targets& targets);

  void set_threads(int count) override;
  int threads() const override;
  std::vector<SimdTarget> simd_targets() const override;
  bool set_simd_target(SimdTarget target) override;
  SimdTarget simd_target() const override;
  void set_shortcuts(bool enabled) override;
  Plane<double> read_depth() override;
  Plane<std::uint8_t> read_stencil() override;
  void watch_pixel(int x, int y) override;
  const PixelHistory& pixel_history() override;
  Plane<std::uint32_t> read_overdraw() override;
  void stop_watching() override;

 private:
  // `value_at(depth_buffer, x, y)` for each pixel of the current depth-stencil surface.
  template <class Value>
  Plane<Value> read_depth_buffer(auto value_at);

  Boundary& boundary_;
  engine::Renderer& renderer_;
  const Targets& targets_;
  engine::Rect watched_bounds_;
};

}  // namespace rast8::d3d8
