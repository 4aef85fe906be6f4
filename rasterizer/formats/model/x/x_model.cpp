// Places the frames and meshes of a .x file, and finds the frames of bones.
#include "formats/model/x/x_model.h"

#include <algorithm>

#include "formats/file/limits.h"
#include "formats/model/x/x_reader.h"

namespace rast8::formats {
namespace {

// What references may add to the frames and mesh instances that the file spells out.
constexpr std::uint64_t kMaxRepeatedPlacements = 4'000'000;

// What placing an object comes to. It is added up before anything is placed, because a few
// kilobytes of references can describe more than any memory holds.
struct Expansion {
  std::uint64_t triangles = 0;
  std::uint64_t vertices = 0;    // Or the work of skinning them, where that is more.
  std::uint64_t placements = 0;  // Weighted by the memory that each takes.
};

// A Frame or Mesh object, which is read once however often it is placed.
struct XNode {
  const XObject* object = nullptr;
  std::uint32_t mesh = kNoIndex;
  Matrix transform = kIdentityMatrix;
  std::vector<const XNode*> children;
  Expansion expansion;
};

class XHierarchyReader {
 public:
  explicit XHierarchyReader(XReader& reader) : reader_(reader), model_(reader.model()) {}

  void read(const std::vector<const XObject*>& roots) {
    XNode top;
    for (const XObject* root : roots) add_child(top, *root);
    if (top.expansion.placements > spelled_placements_ + kMaxRepeatedPlacements) {
      const XNode* largest = std::ranges::max(
          top.children, {}, [](const XNode* node) { return node->expansion.placements; });
      reader_.file().fail(
          largest->object->offset,
          "references place frames and meshes more than the limit of 4 million times",
          ErrorKind::kLimit);
    }
    for (const XNode* node : top.children) place(*node, kNoIndex);
  }

 private:
  void add_child(XNode& parent, const XObject& object) {
    const XNode& child = node_of(object);
    parent.children.push_back(&child);
    Expansion& expansion = parent.expansion;
    expansion.triangles += child.expansion.triangles;
    expansion.vertices += child.expansion.vertices;
    constexpr std::uint64_t kSaturated = std::uint64_t{1} << 62;
    expansion.placements = std::min(expansion.placements + child.expansion.placements, kSaturated);
    try {
      check_triangle_limit(expansion.triangles);
      if (expansion.vertices > 3 * std::uint64_t{kMaxTriangles}) {
        throw Error(
            ErrorKind::kLimit,
            "the model has more than the limit of 150 million vertices, each instance counted");
      }
    } catch (const Error& error) {
      throw error.in(reader_.file().place(object.offset));
    }
  }

  const XNode& node_of(const XObject& object) {
    XNode& node = nodes_[object.target];
    if (node.object) return node;
    node.object = &object;
    node.expansion.placements = 1 + object.name.size() / 256;
    if (object.is("Mesh")) read_mesh(node);
    spelled_placements_ += node.expansion.placements;
    if (object.is("Frame")) read_frame(node);
    return node;
  }

  void read_mesh(XNode& node) {
    node.mesh = next_index(model_.meshes);
    const Mesh& mesh = reader_.add_mesh(read_x_mesh(reader_, *node.object));
    node.expansion.triangles = mesh.triangle_count();
    std::size_t weights = 0;
    for (const Bone& bone : mesh.bones) weights += bone.influences.size();
    node.expansion.vertices = std::max(mesh.positions.size(), weights / 8);
    node.expansion.placements += (mesh.materials.size() + mesh.bones.size()) / 8;
  }

  void read_frame(XNode& node) {
    for (const XObject* child : reader_.children(*node.object)) {
      if (child->is("Frame") || child->is("Mesh")) {
        add_child(node, *child);
      } else if (child->is("FrameTransformMatrix")) {
        node.transform = reader_.values(*child).numbers<16>();
      } else {
        reader_.ignore(*child);
      }
    }
  }

  void place(const XNode& node, std::uint32_t parent) {
    if (node.mesh != kNoIndex) {
      model_.instances.push_back({node.mesh, parent, {}});
      return;
    }
    const std::uint32_t frame = next_index(model_.frames);
    model_.frames.push_back({node.object->name, node.transform, parent, node.object->target});
    for (const XNode* child : node.children) place(*child, frame);
  }

  XReader& reader_;
  Model& model_;
  std::unordered_map<XId, XNode> nodes_;
  std::uint64_t spelled_placements_ = 0;
};

// The frames and meshes that nothing else places. Reads the top-level materials on the way.
std::vector<const XObject*> find_roots(XReader& reader) {
  const XFile& file = reader.file();
  std::vector<bool> is_placed(file.objects().size());
  std::vector<const XObject*> candidates;
  for (const XObject& object : file.objects()) {
    // An animation may define the frame that it moves.
    const bool holds_roots = object.target == XFile::kRoot || object.is("Animation");
    for (const XId id : object.children) {
      const XObject& child = file[id];
      if (object.is("Frame") && child.target != kNoIndex) is_placed[child.target] = true;
      if (!holds_roots || child.is_reference()) continue;
      if (child.is("Frame") || child.is("Mesh")) {
        candidates.push_back(&child);
      } else if (child.is("Material")) {
        reader.material(child);
      } else if (object.target == XFile::kRoot) {
        reader.ignore(child);
      }
    }
  }
  std::erase_if(candidates, [&](const XObject* object) { return is_placed[object->target]; });
  return candidates;
}

// Finds frames by the names that bones give.
class BoneFinder {
 public:
  explicit BoneFinder(const std::vector<Frame>& frames) : frames_(frames) {
    for (std::uint32_t i = 0; i < frames.size(); ++i) {
      exact_[frames[i].name].push_back(i);
      folded_[lower_case(frames[i].name)].push_back(i);
    }
  }

  // In the order of placing. Letter case counts only where some frame has the very name.
  std::span<const std::uint32_t> frames_named(const std::string& name) const {
    if (const auto exact = exact_.find(name); exact != exact_.end()) return exact->second;
    const auto folded = folded_.find(lower_case(name));
    return folded == folded_.end() ? std::span<const std::uint32_t>() : folded->second;
  }

  // Where two figures in a file have bones of one name, a mesh means the closest relative of its
  // own frame. That is the last of the `named` before it, or the first after it.
  std::uint32_t closest(std::span<const std::uint32_t> named, std::uint32_t mesh_frame) const {
    if (named.empty()) return kNoIndex;
    const auto after = std::ranges::lower_bound(named, mesh_frame);
    if (after == named.begin() || mesh_frame == kNoIndex) return named.front();
    const std::uint32_t before = *std::prev(after);
    if (after == named.end()) return before;
    return shared_ancestor(*after, mesh_frame) > shared_ancestor(before, mesh_frame) ? *after
                                                                                     : before;
  }

 private:
  // -1 if there is none.
  std::int64_t shared_ancestor(std::uint32_t a, std::uint32_t b) const {
    while (a != b && a != kNoIndex && b != kNoIndex) {
      std::uint32_t& later = a > b ? a : b;
      later = frames_[later].parent;
    }
    return a == b ? std::int64_t{a} : -1;
  }

  const std::vector<Frame>& frames_;
  std::unordered_map<std::string, std::vector<std::uint32_t>> exact_, folded_;
};

void find_bone_frames(Model& model) {
  const auto has_bones = [](const Mesh& mesh) { return !mesh.bones.empty(); };
  if (std::ranges::none_of(model.meshes, has_bones)) return;
  const BoneFinder finder(model.frames);
  // Each name is looked up once, however often its mesh is placed.
  std::vector<std::vector<std::span<const std::uint32_t>>> named_by_mesh;
  for (const Mesh& mesh : model.meshes) {
    auto& named = named_by_mesh.emplace_back();
    for (const Bone& bone : mesh.bones) {
      named.push_back(finder.frames_named(bone.name));
      if (named.back().empty() && !bone.influences.empty()) {
        model.warn("the bone " + in_quotes(bone.name) + " has no frame, so it does not move");
      }
    }
  }
  for (Instance& instance : model.instances) {
    for (const std::span<const std::uint32_t> named : named_by_mesh[instance.mesh]) {
      instance.bone_frames.push_back(finder.closest(named, instance.frame));
    }
  }
}

}  // namespace

Model read_x_model(XFile file) {
  XReader reader(file);
  XHierarchyReader(reader).read(find_roots(reader));
  read_x_animations(reader);

  Model& model = reader.model();
  if (model.meshes.empty() && model.frames.empty() && model.animations.empty()) {
    file.fail(file.contents().size(), "the file ends with no mesh, frame or animation in it");
  }
  find_bone_frames(model);
  model.format = std::string("DirectX ") + (file.syntax().is_compressed ? "compressed " : "") +
                 (file.syntax().is_binary ? "binary" : "text");
  // Splitting vertices can take as much memory as the file, so that goes first.
  {
    const XFile spent = std::move(file);
  }
  return reader.finish();
}

Model read_x_model(const XFile& file, XId object) {
  XReader reader(file);
  XHierarchyReader(reader).read({&file[object]});
  return reader.finish();
}

}  // namespace rast8::formats
