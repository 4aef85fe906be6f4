// Fuzzes the .x reader: as a model, and object by object through the file's own templates.
#include "formats/model/x/x_model.h"
#include "formats/model/x/x_templates.h"
#include "tests/fuzz/model_checks.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace formats = rast8::formats;
  const formats::ByteSpan bytes = std::as_bytes(std::span(data, size));
  try {
    const formats::XFile file({bytes.begin(), bytes.end()});
    formats::XTemplates templates;
    templates.add(file.templates());
    for (const formats::XObject& object : file.objects()) {
      formats::XPackedData packed;
      if (!object.is_reference() && templates.find(object.type))
        templates.pack(file, object, packed);
    }
    rast8::fuzz::check_model(read_x_model(file));
  } catch (const formats::Error&) {
    return 0;  // Refusing bad input is right.
  }
  return 0;
}
