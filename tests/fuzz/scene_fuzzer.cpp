// Any text either is refused with a message, or is a scene whose draws stay within their data.
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string_view>

#include "app/scene/read/reader.h"

namespace {

using rast8::scene::DrawCall;
using rast8::scene::Step;

void check_draw(const DrawCall& call) {
  const std::size_t total = call.indices ? call.indices->size() : call.vertices->count();
  if (call.count == 0 || std::size_t{call.start} + call.count > total) std::abort();
  if (call.base_vertex >= call.vertices->count()) std::abort();
}

// The sanitizers watch the key look-ups.
void evaluate(const Step& step, double time) {
  for (const auto& [type, transform] : step.transforms) transform.at(time);
  for (const auto& [type, value] : step.states) value.at(time);
  if (step.material) step.material->at(time);
  if (step.camera) step.camera->at(time);
  if (step.clear && step.clear->color) rast8::pack_color(step.clear->color->at(time));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  // Models and images have fuzzers of their own, and a made-up path must not be opened.
  const rast8::scene::FileSource no_files{
      [](const std::filesystem::path&) -> rast8::scene::Bytes {
        throw std::runtime_error("no files");
      },
      [](const std::filesystem::path&, const rast8::ModelOptions&) -> rast8::Model {
        throw std::runtime_error("no files");
      }};
  rast8::scene::Scene scene;
  try {
    scene = rast8::scene::read_scene(text, "fuzz.toml", no_files);
  } catch (const std::runtime_error& error) {
    if (!std::string_view(error.what()).starts_with("fuzz.toml:")) std::abort();
  }
  for (const double time : {scene.time, scene.duration / 3, -1e30}) {
    for (const Step& step : scene.steps) {
      if (step.draw) check_draw(*step.draw);
      evaluate(step, time);
    }
    for (const rast8::scene::Light& light : scene.lights) light.at(time);
  }
  return 0;
}
