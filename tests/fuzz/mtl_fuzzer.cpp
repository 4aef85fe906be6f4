// Fuzzes the reader of .obj files' material libraries.
#include "formats/file/error.h"
#include "formats/model/mtl.h"
#include "tests/fuzz/model_checks.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  rast8::formats::Model model;
  try {
    rast8::formats::parse_mtl({reinterpret_cast<const char*>(data), size}, {}, model);
  } catch (const rast8::formats::Error&) {
    return 0;  // Refusing bad input is right.
  }
  for (const rast8::formats::Material& material : model.materials) {
    rast8::fuzz::insist(std::isfinite(material.power));
    for (const float channel : material.diffuse) rast8::fuzz::insist(std::isfinite(channel));
  }
  return 0;
}
