// Lays out an object's values in memory, as its template describes them.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "formats/model/x/x_file.h"

namespace rast8::formats {

// Values in the order of the template, with no padding. A string is a pointer into `strings`.
struct XPackedData {
  struct Member {
    std::string name;
    std::size_t offset, size;
  };

  Bytes bytes;
  std::vector<Member> members;
  std::deque<std::string> strings;
};

class XTemplates {
 public:
  struct Member {
    std::string type;  // In lower case.
    std::string name;
    std::vector<std::string> dimensions;  // Each a number, or the name of an earlier member.
  };

  struct Layout {
    XGuid guid{};
    std::vector<Member> members;
  };

  // Each replaces any earlier template of its name.
  void add(const std::vector<XTemplate>& templates);
  // In any letter case. Null if there is none.
  const Layout* find(std::string_view name) const;

  // Throws an Error if a template is missing or the values do not fit it.
  void pack(const XFile& file, const XObject& object, XPackedData& packed) const;

 private:
  std::map<std::string, Layout, std::less<>> layouts_;
};

}  // namespace rast8::formats
