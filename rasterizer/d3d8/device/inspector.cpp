// rast8::Inspector, and the environment variables that give it its first settings.
#include "d3d8/device/inspector.h"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <string>

#include "d3d8/object/environment.h"

namespace rast8::d3d8 {
namespace {

// A setting that is not obeyed would spoil a measurement, so this is said with the log off too.
void report_ignored(std::atomic_flag& said, const char* name, const std::string& expected) {
  if (said.test_and_set()) return;
  std::fprintf(stderr, "rast8: %s is ignored, since it is not %s.\n", name, expected.c_str());
}

void apply_threads_variable(Inspector& inspector) {
  static std::atomic_flag said;
  const std::string_view text = environment_value("RAST8_THREADS");
  if (text.empty()) return;
  if (const std::optional<int> count = parse_positive<int>(text)) {
    inspector.set_threads(*count);
  } else {
    report_ignored(said, "RAST8_THREADS", "a number from 1 up");
  }
}

void apply_simd_variable(Inspector& inspector) {
  static std::atomic_flag said;
  const std::string_view name = environment_value("RAST8_SIMD");
  if (name.empty()) return;
  std::string choices = "one that this machine runs:";
  for (const SimdTarget target : inspector.simd_targets()) {
    if (name == simd_target_name(target) && inspector.set_simd_target(target)) return;
    choices.append(" ").append(simd_target_name(target));
  }
  report_ignored(said, "RAST8_SIMD", choices);
}

}  // namespace

DeviceInspector::DeviceInspector(Context& context, const Targets& targets)
    : boundary_(context.boundary), renderer_(context.renderer), targets_(targets) {
  apply_threads_variable(*this);
  apply_simd_variable(*this);
}

void DeviceInspector::set_threads(int count) {
  const auto lock = boundary_.lock();
  renderer_.set_threads(std::max(count, 1));
}

int DeviceInspector::threads() const {
  const auto lock = boundary_.lock();
  return renderer_.threads();
}

std::vector<SimdTarget> DeviceInspector::simd_targets() const {
  return engine::available_simd_targets();
}

bool DeviceInspector::set_simd_target(SimdTarget target) {
  if (std::ranges::count(simd_targets(), target) == 0) return false;
  const auto lock = boundary_.lock();
  renderer_.set_simd_target(target);
  return true;
}

SimdTarget DeviceInspector::simd_target() const {
  const auto lock = boundary_.lock();
  return renderer_.simd_target();
}

void DeviceInspector::set_shortcuts(bool enabled) {
  const auto lock = boundary_.lock();
  renderer_.set_shortcuts(enabled);
}

template <class Value>
Plane<Value> DeviceInspector::read_depth_buffer(auto value_at) {
  const auto lock = boundary_.lock();
  if (!targets_.depth) return {};
  renderer_.finish();
  engine::DepthBuffer& buffer = *targets_.depth->storage();
  Plane<Value> plane{buffer.bounds().width(), buffer.bounds().height(), {}};
  plane.values.reserve(static_cast<std::size_t>(plane.width) *
                       static_cast<std::size_t>(plane.height));
  for (int y = 0; y < plane.height; ++y) {
    for (int x = 0; x < plane.width; ++x) plane.values.push_back(value_at(buffer, x, y));
  }
  return plane;
}

Plane<double> DeviceInspector::read_depth() {
  return read_depth_buffer<double>([](engine::DepthBuffer& buffer, int x, int y) {
    return buffer.to_unit(buffer.depth().at(x, y));
  });
}

Plane<std::uint8_t> DeviceInspector::read_stencil() {
  return read_depth_buffer<std::uint8_t>(
      [](engine::DepthBuffer& buffer, int x, int y) { return buffer.stencil().at(x, y); });
}

void DeviceInspector::watch_pixel(int x, int y) {
  const auto lock = boundary_.lock();
  watched_bounds_ = targets_.color->bounds();
  renderer_.watch_pixel(x, y);
}

const PixelHistory& DeviceInspector::pixel_history() {
  const auto lock = boundary_.lock();
  return renderer_.pixel_history();
}

Plane<std::uint32_t> DeviceInspector::read_overdraw() {
  const auto lock = boundary_.lock();
  return {watched_bounds_.width(), watched_bounds_.height(), renderer_.overdraw()};
}

void DeviceInspector::stop_watching() {
  const auto lock = boundary_.lock();
  watched_bounds_ = {};
  renderer_.stop_watching();
}

}  // namespace rast8::d3d8
