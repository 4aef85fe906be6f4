// Chooses the reader for a model file.
#include "formats/model/load.h"

#include "formats/file/error.h"
#include "formats/file/path.h"
#include "formats/model/text.h"
#include "formats/model/x/x_file.h"
#include "formats/model/x/x_model.h"

namespace rast8::formats {
namespace {

Model parse_by_kind(Bytes bytes, const std::filesystem::path& file, const std::string& encoding) {
  const std::string extension = lower_case(to_utf8(file.extension()));
  std::string_view text = as_text(bytes);
  if (text.empty()) throw Error(ErrorKind::kInvalidData, "the file is empty");
  if (encoding.empty() && (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))) {
    throw Error(ErrorKind::kInvalidData,
                "the text is UTF-16: save it as UTF-8, or pass --encoding utf-16");
  }
  if (extension == ".x" || text.starts_with("xof ")) {
    return read_x_model(XFile(std::move(bytes), encoding));
  }

  std::string decoded;
  if (!encoding.empty()) text = decoded = decode_text(text, encoding);
  text = without_byte_order_mark(text);
  if (extension == ".obj") return parse_obj(text, file.parent_path(), encoding);
  if (extension == ".txt" || starts_ignoring_case(trimmed(text), "vertex")) {
    return parse_vertex_text(text);
  }
  throw Error(ErrorKind::kInvalidData, "this is not a .x, .obj or vertex text model");
}

}  // namespace

Model parse_model(Bytes bytes, const std::filesystem::path& file, const std::string& encoding) {
  Model model = naming_file(file, [&] { return parse_by_kind(std::move(bytes), file, encoding); });
  for (std::string& warning : model.warnings) warning.insert(0, to_utf8(file) + ": ");
  return model;
}

Model load_model(const std::filesystem::path& file, const std::string& encoding) {
  return parse_model(read_file(file), file, encoding);
}

}  // namespace rast8::formats
