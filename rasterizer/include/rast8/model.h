// Loads a model file, poses it at a time and draws it on any IDirect3DDevice8.
//
//   rast8::Model model("tiny.x");
//   model.pose(0.5);
//   model.draw(*device, world);
#pragma once

#include <d3d8.h>
#include <rast8/export.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rast8 {

struct ModelOptions {
  // The iconv name of the encoding of the file's names, such as "SHIFT_JIS". Empty means UTF-8.
  std::string encoding;
  // If not empty, every material shows this image in place of its own texture.
  std::filesystem::path texture;
  // Whether a texture that is missing, unreadable or only guessed is an error, not a warning.
  bool require_textures = false;
};

// What `Model::draw` sets besides the world matrix, the vertex format and the buffers. Cameras,
// lights, filters and colour operations are always the caller's.
struct ModelDrawOptions {
  // Each part's material, and the material sources that its vertex colours need.
  bool materials = true;
  // Each part's texture, or none, on stage 0.
  bool textures = true;
  // Alpha blending for translucent parts. The states that it changes, among them the alpha test and
  // stage 0's ALPHAOP, are restored afterwards.
  bool blending = true;
};

struct ModelBounds {
  D3DVECTOR min{}, max{};  // Both zero if there is nothing to draw.
};

// A node of the frame tree. A frame that the file places twice by reference is listed twice.
struct ModelFrame {
  std::string name;
  std::optional<std::size_t> parent;  // Always an earlier frame.
  std::vector<std::size_t> children;
  std::vector<std::size_t> meshes;
  bool is_bone = false;
};

struct ModelMesh {
  std::string name;
  std::size_t vertices = 0;
  std::size_t triangles = 0;
  DWORD fvf = 0;  // What the file holds. Missing normals are computed for drawing.
  std::vector<std::size_t> materials;
  std::vector<std::string> bones;
};

struct ModelMaterial {
  std::string name;
  D3DMATERIAL8 material{};  // As drawn: ambient is diffuse, and an alpha of 0 is 1.
  std::optional<std::size_t> texture;
};

struct ModelTexture {
  std::string name;            // As the model file gives it.
  std::filesystem::path path;  // Empty if it could not be found or read.
  unsigned width = 0, height = 0;
  bool has_alpha = false;  // Whether it is blended: not if every alpha is 255, or every one 0.
};

struct ModelAnimation {
  std::string name;
  double seconds = 0;
  double ticks_per_second = 0;
  std::size_t tracks = 0;  // How many frames it has keys for.
};

// One placement of a mesh.
struct ModelInstance {
  std::size_t mesh = 0;
  std::optional<std::size_t> frame;
};

// One draw call: the triangles of an instance that share a material.
struct ModelPart {
  std::size_t instance = 0;
  std::optional<std::size_t> material;  // Plain white if there is none.
  std::size_t triangles = 0;
  bool translucent = false;
};

struct ModelVertex {
  D3DVECTOR position, normal;
};

// A .x, .obj or vertex-text model. Indices in the structs above refer to the lists below.
//
// Loading and posing need no device. A copy shares the loaded data, so it is cheap, and has its own
// pose and device resources: give each thread a copy. Failures throw std::runtime_error, with the
// file, the line or offset, and the cause. An index past its list throws std::out_of_range.
class RAST8_API Model {
 public:
  explicit Model(const std::filesystem::path& file, const ModelOptions& options = {});
  Model(const Model& other);
  Model(Model&& other) noexcept;
  Model& operator=(Model other) noexcept;
  ~Model();

  // Whether the name ends in .x, .obj or .txt, in any letter case.
  static bool has_model_extension(const std::filesystem::path& file);

  // Such as "DirectX text", "DirectX compressed binary", "Wavefront OBJ" or "vertex text".
  const std::string& format() const;
  // Every file that was read: the model first, then material libraries and textures.
  const std::vector<std::filesystem::path>& files() const;
  const std::vector<std::string>& warnings() const;

  const std::vector<ModelFrame>& frames() const;
  const std::vector<ModelMesh>& meshes() const;
  const std::vector<ModelMaterial>& materials() const;
  const std::vector<ModelTexture>& textures() const;
  const std::vector<ModelAnimation>& animations() const;
  const std::vector<ModelInstance>& instances() const;
  // In drawing order: the opaque parts, then the translucent ones.
  const std::vector<ModelPart>& parts() const;
  // As drawn, each instance counted.
  std::size_t triangle_count() const;
  // Distinct bone names, over all meshes.
  std::size_t bone_count() const;

  // The animation with this name, in any letter case, or with this number, from 0. If there is
  // none, the error lists those that there are.
  std::size_t find_animation(std::string_view name) const;

  // Poses the model `seconds` into an animation, which loops. A model that has no animations stays
  // at rest. The pose depends on the arguments alone.
  void pose(double seconds, std::size_t animation = 0);
  // The pose of the file's frame transforms, which a new model has.
  void pose_at_rest();

  // The current pose, in the model's own space. A bone's position is its frame's _41, _42 and _43.
  ModelBounds bounds() const;
  std::span<const D3DMATRIX> frame_transforms() const;
  std::vector<ModelVertex> posed_vertices(std::size_t instance) const;  // Normals are unit length.
  // Three indices into `posed_vertices` for each of a mesh's triangles.
  std::span<const std::uint32_t> indices(std::size_t mesh) const;

  // Bounds of poses sampled over a whole animation, for a camera that holds still while it plays.
  // Those of the rest pose if the model has no animations.
  ModelBounds animation_bounds(std::size_t animation = 0) const;

  // Draws the current pose, between the caller's BeginScene and EndScene. The first draw on a
  // device creates managed buffers and textures, which keep it alive until the model is destroyed,
  // draws on another device, or `release_device` is called.
  void draw(IDirect3DDevice8& device, const D3DMATRIX& world, const ModelDrawOptions& options = {});
  // Makes exactly one of the draw calls of `draw`.
  void draw_part(IDirect3DDevice8& device, std::size_t part, const D3DMATRIX& world,
                 const ModelDrawOptions& options = {});
  void release_device();

  // One of `textures()` on the device, or null if it was not found. The model keeps the reference.
  IDirect3DTexture8* device_texture(IDirect3DDevice8& device, std::size_t texture);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rast8
