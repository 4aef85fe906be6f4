// Loads a model, and lists its frames, meshes and parts.
#include "d3dx/model/model_data.h"

#include <algorithm>
#include <set>

#include "d3dx/mesh/material.h"
#include "d3dx/mesh/vertex_layout.h"
#include "formats/file/path.h"
#include "formats/model/load.h"
#include "formats/model/text.h"
#include "formats/model/vertices.h"

namespace rast8::d3dx {
namespace {

std::optional<std::size_t> optional_index(std::uint32_t index) {
  return index == formats::kNoIndex ? std::nullopt : std::optional<std::size_t>(index);
}

// Exporters write white colours for a mesh that was never painted, which would hide its materials.
// They also write an alpha of 0 where they mean nothing by it.
VertexColors classify_colors(const std::vector<std::uint32_t>& colors) {
  std::uint32_t in_all = formats::kOpaqueWhite, in_any = 0;
  for (const std::uint32_t color : colors) {
    in_all &= color;
    in_any |= color;
  }
  if (in_all >> 24 != 0xFF && in_any >> 24 != 0) return VertexColors::kTranslucent;
  return (in_all & 0xFFFFFF) == 0xFFFFFF ? VertexColors::kNone : VertexColors::kOpaque;
}

std::vector<ModelPart> list_subsets(const formats::Mesh& mesh) {
  std::vector<ModelPart> subsets;
  subsets.reserve(mesh.materials.size());
  for (const std::uint32_t material : mesh.materials) {
    subsets.push_back({.material = optional_index(material)});
  }
  for (const std::uint32_t attribute : mesh.attributes) ++subsets[attribute].triangles;
  std::erase_if(subsets, [](const ModelPart& subset) { return subset.triangles == 0; });
  return subsets;
}

}  // namespace

D3DMATERIAL8 material_as_drawn(const formats::Material& material) {
  D3DMATERIAL8 drawn = to_material(material);
  if (drawn.Diffuse.a <= 0) drawn.Diffuse.a = 1;
  drawn.Ambient = drawn.Diffuse;
  // To the power of 0, a highlight would cover the whole lit side.
  if (drawn.Power <= 0) drawn.Specular = {0, 0, 0, 1};
  return drawn;
}

ModelData::ModelData(const std::filesystem::path& file, const ModelOptions& options)
    : source(formats::load_model(file, options.encoding)),
      files{file},
      with_normals_(source.meshes.size()) {
  files.insert(files.end(), source.libraries.begin(), source.libraries.end());
  for (const formats::Material& material : source.materials) {
    materials.push_back({formats::printable(material.name), material_as_drawn(material), {}});
  }
  for (const formats::Animation& animation : source.animations) {
    animations.push_back({formats::printable(animation.name),
                          animation.last_tick / animation.ticks_per_second,
                          animation.ticks_per_second, animation.tracks.size()});
  }
  describe_meshes();
  describe_frames();

  std::vector<bool> is_used(materials.size());
  for (const ModelMesh& mesh : meshes) {
    for (const std::size_t material : mesh.materials) is_used[material] = true;
  }
  load_model_textures(*this, is_used, options);
  list_parts();
}

void ModelData::describe_meshes() {
  std::set<std::string_view> bone_names;
  for (const formats::Mesh& mesh : source.meshes) {
    ModelMesh summary{formats::printable(mesh.name), mesh.positions.size(), mesh.triangle_count(),
                      fvf_of(mesh)};
    for (const ModelPart& subset : subsets_.emplace_back(list_subsets(mesh))) {
      if (subset.material) summary.materials.push_back(*subset.material);
    }
    for (const formats::Bone& bone : mesh.bones) {
      summary.bones.push_back(formats::printable(bone.name));
      bone_names.insert(bone.name);
    }
    meshes.push_back(std::move(summary));
    vertex_colors.push_back(classify_colors(mesh.diffuse));
  }
  bone_count = bone_names.size();
}

void ModelData::describe_frames() {
  for (const formats::Frame& frame : source.frames) {
    if (frame.parent != formats::kNoIndex) frames[frame.parent].children.push_back(frames.size());
    frames.push_back({formats::printable(frame.name), optional_index(frame.parent)});
  }
  for (const formats::Instance& instance : source.instances) {
    instances.push_back({instance.mesh, optional_index(instance.frame)});
    triangle_count += meshes[instance.mesh].triangles;
    if (instance.frame != formats::kNoIndex) frames[instance.frame].meshes.push_back(instance.mesh);
    for (const std::uint32_t frame : instance.bone_frames) {
      if (frame != formats::kNoIndex) frames[frame].is_bone = true;
    }
  }
}

void ModelData::list_parts() {
  for (const bool translucent : {false, true}) {
    for (std::size_t instance = 0; instance < instances.size(); ++instance) {
      const std::size_t mesh = instances[instance].mesh;
      for (std::size_t subset = 0; subset < subsets_[mesh].size(); ++subset) {
        ModelPart part = subsets_[mesh][subset];
        const std::optional<std::size_t> texture = texture_of(part);
        part.instance = instance;
        part.translucent = vertex_colors[mesh] == VertexColors::kTranslucent ||
                           (part.material && materials[*part.material].material.Diffuse.a < 1) ||
                           (texture && textures[*texture].has_alpha);
        if (part.translucent != translucent) continue;
        parts.push_back(part);
        part_subsets.push_back(subset);
      }
    }
  }
}

std::optional<std::size_t> ModelData::texture_of(const ModelPart& part) const {
  return part.material ? materials[*part.material].texture : replacement_texture;
}

const formats::Mesh& ModelData::mesh_with_normals(std::size_t mesh) const {
  const formats::Mesh& own = source.meshes.at(mesh);
  if (std::ranges::any_of(own.normals, [](formats::Vec3 n) { return n != formats::Vec3{}; })) {
    return own;
  }
  const std::lock_guard lock(mutex_);
  if (!with_normals_[mesh]) {
    auto copy = std::make_unique<formats::Mesh>(own);
    formats::compute_normals(*copy);
    with_normals_[mesh] = std::move(copy);
  }
  return *with_normals_[mesh];
}

}  // namespace rast8::d3dx
