// How the text and binary scanners build an XFile's tree.
#pragma once

#include <vector>

#include "formats/model/x/x_file.h"

namespace rast8::formats {

// All offsets are into the file's contents, and all names are as they stand there.
class XTreeBuilder {
 public:
  explicit XTreeBuilder(XFile& file);

  bool at_top_level() const { return open_.back() == XFile::kRoot; }

  void open(std::string_view type, std::string_view name, std::size_t offset,
            std::size_t values_begin);
  // A brace with no type before it. What it holds belongs to the enclosing object.
  void open_group(std::size_t offset);
  // A closing brace that closes nothing is ignored.
  void close(std::size_t offset);
  void set_guid(const XGuid& guid);
  void add_reference(std::string_view name, const std::optional<XGuid>& guid, std::size_t offset);
  void add_template(XTemplate definition, std::size_t offset);

  // Checks that all is closed, and resolves the references.
  void finish();

 private:
  XObject& add(std::string_view name, std::size_t offset);
  void check_room(std::size_t offset) const;
  void push(XId id, std::size_t offset);
  void end_values(std::size_t offset);

  XFile& file_;
  std::vector<XId> open_;  // The root first. A group repeats its object.
};

void scan_text_x(const XFile& file, std::size_t start, XTreeBuilder& tree);
void scan_binary_x(const XFile& file, std::size_t start, XTreeBuilder& tree);

}  // namespace rast8::formats
