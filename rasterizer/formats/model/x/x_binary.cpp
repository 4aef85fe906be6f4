// Finds the objects of a binary .x file.
#include "formats/model/x/x_binary.h"

#include "base/channels.h"
#include "formats/model/x/x_tree.h"

namespace rast8::formats {
namespace {

// A token that carries no data, as a text file spells it. Null if there is no such token.
const char* token_spelling(XTokenKind kind) {
  constexpr const char* kPunctuation[] = {"{", "}", "(", ")", "[", "]", "<", ">", ".", ",", ";"};
  constexpr const char* kKeywords[] = {"WORD",    "DWORD",   "FLOAT",  "DOUBLE", "CHAR",
                                       "UCHAR",   "SWORD",   "SDWORD", "VOID",   "STRING",
                                       "UNICODE", "CSTRING", "array"};
  const auto number = static_cast<std::size_t>(kind);
  if (number == 0) return "";  // Padding, or the upper half of a 32-bit string terminator.
  if (kind == XTokenKind::kTemplate) return "template";
  if (number - 10 < std::size(kPunctuation)) return kPunctuation[number - 10];
  if (number - 40 < std::size(kKeywords)) return kKeywords[number - 40];
  return nullptr;
}

class XBinaryScanner {
 public:
  XBinaryScanner(const XFile& file, std::size_t start, XTreeBuilder& tree)
      : file_(file), tree_(tree), at_(start) {}

  void scan() {
    // Some writers pad the file with zeros, to any length.
    const std::size_t end = file_.contents().find_last_not_of('\0') + 1;
    while (at_ < end) {
      const std::size_t start = at_;
      const XToken token = read_x_token(file_, at_);
      switch (token.kind) {
        case XTokenKind::kTemplate: scan_template(start); break;
        case XTokenKind::kName: scan_object(token.data, start); break;
        case XTokenKind::kOpenBrace: scan_reference(start); break;
        case XTokenKind::kCloseBrace: tree_.close(start); break;
        default: break;
      }
    }
  }

 private:
  // The data of the next token if it is of this kind.
  std::optional<std::string_view> accept(XTokenKind kind) {
    std::size_t after = at_;
    const XToken token = read_x_token(file_, after);
    if (token.kind != kind) return std::nullopt;
    at_ = after;
    return token.data;
  }

  void expect(XTokenKind kind) {
    if (!accept(kind)) file_.fail(at_, "expected " + in_quotes(token_spelling(kind)));
  }

  std::string_view accept_name() { return accept(XTokenKind::kName).value_or(""); }

  std::optional<XGuid> accept_guid() {
    const std::optional<std::string_view> data = accept(XTokenKind::kGuid);
    return data ? std::optional(load_unaligned<XGuid>(data->data())) : std::nullopt;
  }

  void scan_object(std::string_view type, std::size_t start) {
    if (type.empty()) file_.fail(start, "an object has no type");
    const std::string_view name = accept_name();
    std::optional<XGuid> guid = accept_guid();
    expect(XTokenKind::kOpenBrace);
    if (!guid) guid = accept_guid();
    tree_.open(type, name, start, at_);
    if (guid) tree_.set_guid(*guid);
  }

  void scan_reference(std::size_t start) {
    const std::string_view name = accept_name();
    const std::optional<XGuid> guid = accept_guid();
    expect(XTokenKind::kCloseBrace);
    tree_.add_reference(name, guid, start);
  }

  void scan_template(std::size_t start) {
    XTemplate definition;
    definition.name = accept_name();
    expect(XTokenKind::kOpenBrace);
    definition.guid = accept_guid();
    while (!accept(XTokenKind::kCloseBrace)) {
      const XToken token = read_x_token(file_, at_);
      if (token.kind == XTokenKind::kName) {
        definition.members += token.data;
      } else if (token.kind == XTokenKind::kInteger) {
        definition.members += std::to_string(load_unaligned<std::uint32_t>(token.data.data()));
      } else if (const char* spelling = token_spelling(token.kind)) {
        definition.members += spelling;
      }
      definition.members += ' ';
    }
    tree_.add_template(std::move(definition), start);
  }

  const XFile& file_;
  XTreeBuilder& tree_;
  std::size_t at_;
};

}  // namespace

XToken read_x_token(const XFile& file, std::size_t& offset) {
  const std::size_t start = offset;
  const auto take = [&](std::uint64_t size) {
    const std::string_view rest = file.contents().substr(offset);
    if (size > rest.size()) {
      file.fail(start, "a token needs " + std::to_string(size) + " bytes, but " +
                           std::to_string(rest.size()) +
                           " are left: the file is cut off or damaged");
    }
    offset += static_cast<std::size_t>(size);
    return rest.substr(0, static_cast<std::size_t>(size));
  };
  const auto take_list = [&](std::uint64_t element_size) {
    return take(load_unaligned<std::uint32_t>(take(4).data()) * element_size);
  };

  const auto kind = load_unaligned<XTokenKind>(take(2).data());
  switch (kind) {
    case XTokenKind::kName:
    case XTokenKind::kString: return {kind, take_list(1)};
    case XTokenKind::kInteger: return {kind, take(4)};
    case XTokenKind::kGuid: return {kind, take(sizeof(XGuid))};
    case XTokenKind::kIntegerList: return {kind, take_list(4)};
    case XTokenKind::kFloatList: return {kind, take_list(file.syntax().float_size)};
    default:
      if (token_spelling(kind)) return {kind, {}};
      file.fail(start, "there is no token " + std::to_string(static_cast<int>(kind)) +
                           ": the file is damaged");
  }
}

void scan_binary_x(const XFile& file, std::size_t start, XTreeBuilder& tree) {
  XBinaryScanner(file, start, tree).scan();
}

}  // namespace rast8::formats
