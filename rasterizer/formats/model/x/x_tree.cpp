// Builds the tree of a .x file, resolves its references and refuses cycles.
#include "formats/model/x/x_tree.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "formats/file/limits.h"

namespace rast8::formats {
namespace {

[[noreturn]] void fail_nesting(const XFile& file, std::size_t offset) {
  file.fail(offset, "objects are nested deeper than the limit of " + std::to_string(kMaxNesting),
            ErrorKind::kLimit);
}

// Exporters give one name to a frame, its mesh and its material, and reuse names freely. So a
// reference means the latest object of that name whose type suits the place, or else the first.
class XNames {
 public:
  explicit XNames(const std::vector<XObject>& objects) : objects_(objects) {
    std::unordered_set<std::string> wanted;
    for (const XObject& object : objects) {
      if (object.is_reference() && !object.name.empty()) wanted.insert(lower_case(object.name));
    }
    for (XId id = 1; id < objects.size(); ++id) {
      const XObject& object = objects[id];
      if (object.is_reference()) continue;
      if (object.guid) index_[guid_key(*object.guid)].push_back(id);
      if (!wanted.contains(lower_case(object.name))) continue;
      for (const std::string& type : {lower_case(object.type), std::string()}) {
        index_[exact_key(type, object.name)].push_back(id);
        index_[folded_key(type, object.name)].push_back(id);
      }
    }
  }

  XId resolve(XId reference, const XObject& parent) const {
    const XObject& object = objects_[reference];
    XId found = object.guid ? find(guid_key(*object.guid), reference) : kNoIndex;
    for (const std::string& type : suitable_types(parent)) {
      if (found == kNoIndex) found = find(exact_key(type, object.name), reference);
      if (found == kNoIndex) found = find(folded_key(type, object.name), reference);
    }
    return found;
  }

 private:
  // The empty type stands for any.
  static std::vector<std::string> suitable_types(const XObject& parent) {
    if (parent.is("MeshMaterialList")) return {"material"};
    if (parent.is("Animation")) return {"frame", "animationkey"};
    if (parent.is("AnimationSet")) return {"animation"};
    if (parent.is("Frame")) return {"mesh", "frame", ""};
    return {""};
  }

  static std::string exact_key(const std::string& type, const std::string& name) {
    return '=' + type + '{' + name;
  }
  static std::string folded_key(const std::string& type, const std::string& name) {
    return '~' + type + '{' + lower_case(name);
  }
  static std::string guid_key(const XGuid& guid) {
    return '<' + std::string(guid.begin(), guid.end());
  }

  XId find(const std::string& key, XId reference) const {
    const auto entry = index_.find(key);
    if (entry == index_.end()) return kNoIndex;
    const auto later = std::ranges::lower_bound(entry->second, reference);
    return later == entry->second.begin() ? *later : *std::prev(later);
  }

  const std::vector<XObject>& objects_;
  std::unordered_map<std::string, std::vector<XId>> index_;
};

// Holds the tree, with its references followed, to the limit on nesting.
class XDepthCheck {
 public:
  explicit XDepthCheck(const XFile& file) : file_(file), heights_(file.objects().size()) {}

  // The levels from `id` down, itself included.
  int height(XId id, int depth) {
    if (heights_[id] == 0 && depth <= kMaxNesting) {
      heights_[id] = kInProgress;
      heights_[id] = 1 + height_of_children(file_[id], depth);
    }
    if (depth + std::max(heights_[id], 1) - 1 > kMaxNesting) fail_nesting(file_, file_[id].offset);
    return heights_[id];
  }

 private:
  static constexpr int kInProgress = -1;

  int height_of_children(const XObject& object, int depth) {
    int tallest = 0;
    for (const XId id : object.children) {
      const XObject& child = file_[id];
      if (child.target == kNoIndex) continue;
      // An animation names the frame that it moves, and may stand inside it.
      if (child.is_reference() && object.is("Animation")) continue;
      if (heights_[child.target] == kInProgress) {
        file_.fail(child.offset, "references make a cycle: " + describe(file_[child.target]) +
                                     " contains itself");
      }
      tallest = std::max(tallest, height(child.target, depth + 1));
    }
    return tallest;
  }

  const XFile& file_;
  std::vector<int> heights_;
};

}  // namespace

XTreeBuilder::XTreeBuilder(XFile& file) : file_(file), open_{XFile::kRoot} {
  file_.objects_.emplace_back().target = XFile::kRoot;
}

void XTreeBuilder::end_values(std::size_t offset) {
  XObject& object = file_.objects_[open_.back()];
  if (object.values_end == 0) object.values_end = static_cast<std::uint32_t>(offset);
}

void XTreeBuilder::check_room(std::size_t offset) const {
  // The root is among the objects, and stands in for the one to come.
  if (file_.objects_.size() + file_.templates_.size() <= kMaxXObjects) return;
  file_.fail(offset, "the file has more than the limit of 4 million objects", ErrorKind::kLimit);
}

XObject& XTreeBuilder::add(std::string_view name, std::size_t offset) {
  check_room(offset);
  end_values(offset);
  file_.objects_[open_.back()].children.push_back(next_index(file_.objects_));
  XObject& object = file_.objects_.emplace_back();
  object.name = file_.decode(name);
  object.offset = static_cast<std::uint32_t>(offset);
  return object;
}

void XTreeBuilder::push(XId id, std::size_t offset) {
  if (open_.size() > kMaxNesting) fail_nesting(file_, offset);
  open_.push_back(id);
}

void XTreeBuilder::open(std::string_view type, std::string_view name, std::size_t offset,
                        std::size_t values_begin) {
  const XId id = next_index(file_.objects_);
  XObject& object = add(name, offset);
  object.type = type;
  object.values_begin = static_cast<std::uint32_t>(values_begin);
  object.target = id;
  push(id, offset);
}

void XTreeBuilder::open_group(std::size_t offset) { push(open_.back(), offset); }

void XTreeBuilder::close(std::size_t offset) {
  if (open_.size() == 1) return;
  if (open_.back() != open_[open_.size() - 2]) end_values(offset);
  open_.pop_back();
}

void XTreeBuilder::set_guid(const XGuid& guid) { file_.objects_[open_.back()].guid = guid; }

void XTreeBuilder::add_reference(std::string_view name, const std::optional<XGuid>& guid,
                                 std::size_t offset) {
  add(name, offset).guid = guid;
}

void XTreeBuilder::add_template(XTemplate definition, std::size_t offset) {
  check_room(offset);
  file_.template_names_.insert(lower_case(definition.name));
  file_.templates_.push_back(std::move(definition));
}

void XTreeBuilder::finish() {
  if (!at_top_level()) {
    const XObject& object = file_[open_.back()];
    file_.fail(file_.contents().size(), "the file ends inside " + describe(object) + " (" +
                                            file_.place(object.offset) +
                                            "): it is cut off, or a closing brace is missing");
  }
  std::vector<XObject>& objects = file_.objects_;
  std::optional<XNames> names;
  for (const XObject& parent : objects) {
    for (const XId child : parent.children) {
      if (!objects[child].is_reference()) continue;
      if (!names) names.emplace(objects);
      objects[child].target = names->resolve(child, parent);
    }
  }
  XDepthCheck(file_).height(XFile::kRoot, 0);
}

}  // namespace rast8::formats
