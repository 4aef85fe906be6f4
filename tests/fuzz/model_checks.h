// What must hold of any model that a parser accepts, since posing and drawing rely on it unchecked.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "formats/model/model.h"
#include "formats/model/vertices.h"

namespace rast8::fuzz {

inline void insist(bool condition) {
  if (!condition) std::abort();
}

inline void check_mesh(const formats::Mesh& mesh, std::size_t materials) {
  const std::size_t vertices = mesh.positions.size();
  for (const std::size_t size : {mesh.normals.size(), mesh.diffuse.size(), mesh.specular.size()}) {
    insist(size == 0 || size == vertices);
  }
  insist(mesh.tex_coords.size() <= kTextureSetCount);
  for (const auto& set : mesh.tex_coords) insist(set.values.size() == vertices * set.size);
  for (const auto [x, y, z] : mesh.positions)
    insist(std::isfinite(x) && std::isfinite(y) && std::isfinite(z));
  insist(mesh.indices.size() == mesh.attributes.size() * 3);
  for (const std::uint32_t index : mesh.indices) insist(index < vertices);
  for (const std::uint32_t attribute : mesh.attributes) insist(attribute < mesh.materials.size());
  for (const std::uint32_t index : mesh.materials)
    insist(index == formats::kNoIndex || index < materials);
  for (const formats::Bone& bone : mesh.bones) {
    for (const formats::Influence& influence : bone.influences) insist(influence.vertex < vertices);
  }
}

inline void check_model(formats::Model model) {
  const auto is_frame = [](std::uint32_t frame, std::size_t limit) {
    return frame == formats::kNoIndex || frame < limit;
  };
  for (formats::Mesh& mesh : model.meshes) {
    check_mesh(mesh, model.materials.size());
    compute_normals(mesh);
    check_mesh(mesh, model.materials.size());
  }
  for (std::size_t i = 0; i < model.frames.size(); ++i) insist(is_frame(model.frames[i].parent, i));
  for (const formats::Instance& instance : model.instances) {
    insist(is_frame(instance.frame, model.frames.size()));
    insist(instance.bone_frames.size() == model.meshes.at(instance.mesh).bones.size());
    for (const std::uint32_t frame : instance.bone_frames)
      insist(is_frame(frame, model.frames.size()));
  }
  for (const formats::Animation& animation : model.animations) {
    insist(animation.ticks_per_second > 0 && std::isfinite(animation.last_tick));
    insist(std::ranges::is_sorted(animation.tracks, {}, &formats::Track::source));
  }
}

}  // namespace rast8::fuzz
