// Fuzzes the .obj reader. No material library is there to be found.
#include "formats/file/error.h"
#include "formats/model/load.h"
#include "tests/fuzz/model_checks.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  try {
    rast8::fuzz::check_model(rast8::formats::parse_obj(text, "no such folder", ""));
  } catch (const rast8::formats::Error&) {
    return 0;  // Refusing bad input is right.
  }
  return 0;
}
