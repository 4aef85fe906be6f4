// A .x file of any of the four kinds as a tree of objects, with its references resolved.
//
// An object's values stay in the file's bytes until a reader asks for them through XValues.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/file/error.h"
#include "formats/file/file.h"
#include "formats/model/model.h"
#include "formats/model/text.h"

namespace rast8::formats {

using XGuid = std::array<std::uint8_t, 16>;  // In the order of a little-endian GUID's bytes.
using XId = std::uint32_t;                   // An object's place in the file's list.

// A data object, or a reference to one.
struct XObject {
  std::string type;  // Empty for a reference.
  std::string name;
  std::optional<XGuid> guid;
  std::uint32_t offset = 0;
  std::uint32_t values_begin = 0, values_end = 0;
  std::vector<XId> children;
  // An object's own place. For a reference, that of what it names, if the file has it.
  XId target = kNoIndex;

  bool is_reference() const { return type.empty(); }
  bool is(std::string_view name_of_type) const { return equal_ignoring_case(type, name_of_type); }
};

struct XTemplate {
  std::string name;
  std::optional<XGuid> guid;
  std::string members;  // As a text file spells them, without comments.
};

struct XSyntax {
  bool is_binary = false;
  bool is_compressed = false;
  std::size_t float_size = 4;  // In a binary file.
};

class XFile {
 public:
  static constexpr XId kRoot = 0;  // Its children are the file's top-level objects.

  // Names and strings are converted from `encoding`, unless that is empty. Throws an Error for bad
  // syntax, what is past a limit and cycles of references.
  explicit XFile(Bytes bytes, std::string encoding = {});

  const XSyntax& syntax() const { return syntax_; }
  std::string_view contents() const { return as_text(bytes_); }  // After decompression.
  const std::vector<XObject>& objects() const { return objects_; }
  const XObject& operator[](XId id) const { return objects_[id]; }
  const std::vector<XTemplate>& templates() const { return templates_; }
  bool has_template(std::string_view type) const {
    return template_names_.contains(lower_case(type));
  }

  // A name or string from `contents`, in UTF-8 if the encoding is known.
  std::string decode(std::string_view text) const;
  // "line 12" or "offset 3456".
  std::string place(std::size_t offset) const;
  [[noreturn]] void fail(std::size_t offset, const std::string& cause,
                         ErrorKind kind = ErrorKind::kInvalidData) const;

 private:
  friend class XTreeBuilder;

  // Returns the offset of what follows the header.
  std::size_t read_header();
  std::size_t line_number(std::size_t offset) const;

  Bytes bytes_;
  std::string encoding_;
  XSyntax syntax_;
  std::vector<XObject> objects_;
  std::vector<XTemplate> templates_;
  std::set<std::string> template_names_;  // In lower case.

  // Found at first need and kept, since a program may meet a fault in each of thousands of objects.
  mutable std::vector<std::size_t> first_lines_ = {1};  // Of each block of the contents.
  mutable std::optional<bool> is_utf8_;
};

// Errors name the file.
XFile load_x_file(const std::filesystem::path& path);

// Such as: Mesh "Wheel".
std::string describe(const XObject& object);

}  // namespace rast8::formats
