// Opens a .x file: its header, its compression and its encoding.
#include "formats/model/x/x_file.h"

#include "formats/file/path.h"
#include "formats/model/x/mszip.h"
#include "formats/model/x/x_tree.h"

namespace rast8::formats {
namespace {

constexpr std::size_t kXHeaderBytes = 16;

// Only a text file's header can have been reformatted by an editor.
XSyntax syntax_of(std::string_view contents) {
  if (contents.size() < kXHeaderBytes || !contents.starts_with("xof ")) return {};
  const std::string kind = lower_case(contents.substr(8, 4));
  return {.is_binary = kind == "bin " || kind == "bzip",
          .is_compressed = kind == "tzip" || kind == "bzip",
          .float_size = contents.substr(12, 4) == "0064" ? 8u : 4u};
}

}  // namespace

XFile::XFile(Bytes bytes, std::string encoding)
    : bytes_(std::move(bytes)), encoding_(std::move(encoding)), syntax_(syntax_of(contents())) {
  if (syntax_.is_compressed) bytes_ = inflate_mszip(bytes_, kXHeaderBytes);
  if (!encoding_.empty()) {
    // All of a text file at once, because a legacy character's second byte can look like a brace.
    const std::string text = decode_text(syntax_.is_binary ? "" : contents(), encoding_);
    const ByteSpan decoded = std::as_bytes(std::span(text));
    if (!syntax_.is_binary) bytes_.assign(decoded.begin(), decoded.end());
  }
  check_file_size(bytes_.size());

  const std::size_t start = read_header();
  XTreeBuilder tree(*this);
  (syntax_.is_binary ? scan_binary_x : scan_text_x)(*this, start, tree);
  tree.finish();
}

std::size_t XFile::read_header() {
  std::string_view rest = without_byte_order_mark(contents());
  const auto take = [&](bool (*belongs)(char)) {
    while (!rest.empty() && is_blank(rest[0])) rest.remove_prefix(1);
    std::size_t size = 0;
    while (size < 4 && size < rest.size() && belongs(rest[size])) ++size;
    const std::string field = lower_case(rest.substr(0, size));
    rest.remove_prefix(size);
    return field;
  };
  if (take(is_letter) != "xof") fail(0, "this is not a .x file, which starts with \"xof\"");
  const std::string version = take(is_digit);
  const std::string kind = take(is_letter);
  const std::string float_bits = take(is_digit);
  if (version.size() != 4 || (kind != "txt" && !syntax_.is_binary && !syntax_.is_compressed) ||
      (float_bits != "0032" && float_bits != "0064")) {
    fail(0, "the header is damaged: it should be like \"xof 0303txt 0032\"");
  }
  return contents().size() - rest.size();
}

std::string XFile::decode(std::string_view text) const {
  while (text.ends_with('\0')) text.remove_suffix(1);
  return syntax_.is_binary && !encoding_.empty() ? decode_text(text, encoding_) : std::string(text);
}

std::size_t XFile::line_number(std::size_t offset) const {
  constexpr std::size_t kBlockBytes = 1024;
  const std::size_t block = offset / kBlockBytes;
  while (first_lines_.size() <= block) {
    const std::size_t end = first_lines_.size() * kBlockBytes;
    first_lines_.push_back(first_lines_.back() +
                           count_line_ends(contents(), end - kBlockBytes, end));
  }
  return first_lines_[block] + count_line_ends(contents(), block * kBlockBytes, offset);
}

std::string XFile::place(std::size_t offset) const {
  return (syntax_.is_binary ? "offset " + std::to_string(offset)
                            : "line " + std::to_string(line_number(offset))) +
         (syntax_.is_compressed ? " after decompression" : "");
}

void XFile::fail(std::size_t offset, const std::string& cause, ErrorKind kind) const {
  if (!is_utf8_) is_utf8_ = is_utf8(contents());
  const bool may_be_legacy = !syntax_.is_binary && !*is_utf8_;
  const std::string advice = std::string("; the text is not UTF-8, so ") + kEncodingAdvice;
  throw Error(kind, cause + (may_be_legacy && offset > 0 ? advice : "")).in(place(offset));
}

XFile load_x_file(const std::filesystem::path& path) {
  Bytes bytes = read_file(path);
  return naming_file(path, [&] { return XFile(std::move(bytes)); });
}

std::string describe(const XObject& object) {
  constexpr std::size_t kLongestType = 60;
  const std::string type =
      object.is_reference() ? "the reference" : printable(object.type.substr(0, kLongestType));
  return object.name.empty() ? type : type + " " + in_quotes(object.name);
}

}  // namespace rast8::formats
