// All that copies of a Model share: the file's data, its images, and the lists that describe them.
#pragma once

#include <rast8/model.h>

#include <mutex>
#include <optional>

#include "formats/image/image.h"
#include "formats/model/model.h"

namespace rast8::d3dx {

struct ModelImage {
  formats::Bytes file;
  formats::Image image;  // May point into `file`.
  bool has_alpha = false;
};

// How a mesh's vertex colours enter the picture.
enum class VertexColors { kNone, kOpaque, kTranslucent };

class ModelData {
 public:
  ModelData(const std::filesystem::path& file, const ModelOptions& options);

  // The mesh, or a copy with computed normals if it has none. Any thread may call this.
  const formats::Mesh& mesh_with_normals(std::size_t mesh) const;
  std::optional<std::size_t> texture_of(const ModelPart& part) const;

  formats::Model source;
  std::vector<std::filesystem::path> files;
  std::vector<ModelFrame> frames;
  std::vector<ModelMesh> meshes;
  std::vector<ModelMaterial> materials;
  std::vector<ModelTexture> textures;
  std::vector<ModelAnimation> animations;
  std::vector<ModelInstance> instances;
  std::vector<ModelPart> parts;
  std::size_t triangle_count = 0;
  std::size_t bone_count = 0;

  std::vector<std::shared_ptr<const ModelImage>> images;  // For each texture; null if missing.
  std::optional<std::size_t> replacement_texture;
  std::vector<VertexColors> vertex_colors;  // For each mesh.
  std::vector<std::size_t> part_subsets;    // For each part: which of its mesh's subsets it is.

 private:
  void describe_meshes();
  void describe_frames();
  void list_parts();

  // For each mesh: a part for each attribute that its triangles use, in ascending order.
  std::vector<std::vector<ModelPart>> subsets_;

  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<formats::Mesh>> with_normals_;
};

// Finds and decodes the textures of the materials for which `is_used` is set.
void load_model_textures(ModelData& data, const std::vector<bool>& is_used,
                         const ModelOptions& options);

D3DMATERIAL8 material_as_drawn(const formats::Material& material);

}  // namespace rast8::d3dx
