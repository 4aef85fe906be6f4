// Parses the members of templates, and packs values by them.
#include "formats/model/x/x_templates.h"

#include <charconv>

#include "formats/file/limits.h"
#include "formats/model/x/x_values.h"

namespace rast8::formats {
namespace {

// A member is "TYPE name;" or "array TYPE name[size]...;". What follows the last lists the
// children that are allowed, which we do not enforce.
std::vector<XTemplates::Member> parse_members(std::string_view text) {
  std::vector<XTemplates::Member> members;
  for (std::size_t end = 0; (end = text.find(';')) != text.npos; text.remove_prefix(end + 1)) {
    std::string spaced(trimmed(text.substr(0, end)));
    if (spaced.empty() || spaced.starts_with('[')) continue;
    for (char& c : spaced) c = c == '[' || c == ']' ? ' ' : c;
    std::string_view fields = spaced;
    XTemplates::Member member{lower_case(take_field(fields))};
    if (member.type == "array") member.type = lower_case(take_field(fields));
    member.name = take_field(fields);
    while (!trimmed(fields).empty()) member.dimensions.emplace_back(take_field(fields));
    members.push_back(std::move(member));
  }
  return members;
}

class XPacker {
 public:
  XPacker(const XTemplates& templates, const XFile& file, const XObject& object,
          XPackedData& packed)
      : templates_(templates),
        values_(file, object),
        packed_(packed),
        steps_left_(64 * (values_.most_left() + 64)) {}

  void pack_struct(std::string_view type, int depth) {
    const XTemplates::Layout* const layout = templates_.find(type);
    if (!layout) values_.fail("there is no template " + in_quotes(type));
    if (depth > kMaxNesting) values_.fail("the template " + in_quotes(type) + " contains itself");
    std::vector<std::uint32_t> integers;  // The latest value of each member, for arrays' sizes.
    for (const XTemplates::Member& member : layout->members) {
      const std::size_t offset = packed_.bytes.size();
      take_step();
      for (std::uint64_t left = element_count(member, *layout, integers); left > 0; --left) {
        take_step();
        if (!pack_primitive(member.type)) pack_struct(member.type, depth + 1);
      }
      integers.push_back(latest_integer_);
      if (depth == 0)
        packed_.members.push_back({member.name, offset, packed_.bytes.size() - offset});
    }
  }

 private:
  // Templates that hold no values could otherwise be nested and repeated without end.
  void take_step() {
    if (steps_left_-- == 0) values_.fail("its template describes more than the object holds");
  }

  std::uint64_t element_count(const XTemplates::Member& member, const XTemplates::Layout& layout,
                              const std::vector<std::uint32_t>& integers) {
    std::uint64_t count = 1;
    for (const std::string& dimension : member.dimensions) {
      std::uint32_t size = 0;
      take_step();
      if (std::from_chars(dimension.data(), dimension.data() + dimension.size(), size).ec !=
          std::errc()) {
        std::size_t i = integers.size();
        for (; i > 0 && !equal_ignoring_case(layout.members[i - 1].name, dimension); --i)
          take_step();
        if (i == 0) values_.fail("no earlier member gives the size " + in_quotes(dimension));
        size = integers[i - 1];
      }
      count = std::min<std::uint64_t>(count * size, 0xFFFFFFFF);
    }
    return count;
  }

  template <class Value>
  bool append(Value value) {
    const auto bytes = std::as_bytes(std::span(&value, 1));
    packed_.bytes.insert(packed_.bytes.end(), bytes.begin(), bytes.end());
    return true;
  }

  template <class Integer>
  bool append_integer() {
    latest_integer_ = values_.integer();
    return append(static_cast<Integer>(latest_integer_));
  }

  bool pack_primitive(std::string_view type) {
    if (type == "float") return append(values_.number());
    if (type == "dword" || type == "sdword") return append_integer<std::uint32_t>();
    if (type == "word" || type == "sword") return append_integer<std::uint16_t>();
    if (type == "char" || type == "uchar" || type == "byte") return append_integer<std::uint8_t>();
    if (type == "double") return append(values_.any_number());
    if (type != "string" && type != "lpstr" && type != "cstring") return false;
    return append(packed_.strings.emplace_back(values_.string()).data());
  }

  const XTemplates& templates_;
  XValues values_;
  XPackedData& packed_;
  std::size_t steps_left_;
  std::uint32_t latest_integer_ = 0;
};

}  // namespace

void XTemplates::add(const std::vector<XTemplate>& templates) {
  for (const XTemplate& definition : templates) {
    Layout& layout = layouts_[lower_case(definition.name)];
    layout = {definition.guid.value_or(layout.guid), parse_members(definition.members)};
  }
}

const XTemplates::Layout* XTemplates::find(std::string_view name) const {
  const auto found = layouts_.find(lower_case(name));
  return found == layouts_.end() ? nullptr : &found->second;
}

void XTemplates::pack(const XFile& file, const XObject& object, XPackedData& packed) const {
  packed = {};
  XPacker(*this, file, object, packed).pack_struct(object.type, 0);
}

}  // namespace rast8::formats
