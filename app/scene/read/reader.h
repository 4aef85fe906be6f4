// What the parts of a scene file's reader share. Each function throws LineError for bad input.
#pragma once

#include <rast8/model.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>

#include "app/scene/load.h"
#include "app/scene/read/document.h"
#include "app/scene/read/words.h"
#include "app/scene/scene.h"

namespace rast8::scene {

inline constexpr DWORD kMaxTolerance = 254;  // One more could never fail.

// Opens the files that a scene names, or throws.
struct FileSource {
  std::function<Bytes(const std::filesystem::path&)> bytes;
  std::function<Model(const std::filesystem::path&, ModelOptions)> model;
};

// Where each name of one kind is in its list.
class NameIndex {
 public:
  explicit NameIndex(const char* kind) : kind_(kind) {}
  void add(const std::string& name, std::size_t index) { indices_[name] = index; }
  bool has(const std::string& name) const { return indices_.contains(name); }
  std::size_t find(const Node& name) const;

 private:
  const char* kind_;
  std::map<std::string, std::size_t> indices_;
};

// The keys that say what a step draws. They are read together, once all of them are known.
struct GeometryKeys {
  D3DPRIMITIVETYPE type = D3DPT_TRIANGLELIST;
  std::optional<DWORD> fvf;
  const Node* vertices = nullptr;
  const Node* indices = nullptr;
  const Node* shape = nullptr;
  bool tween = false;
  std::array<float, 2> offset{};
  std::optional<DWORD> segments;
  DWORD start = 0;
  std::optional<DWORD> count;
  DWORD base_vertex = 0;
};

struct Reader {
  Scene& scene;
  const FileSource& source;

  NameIndex textures{"texture"};
  NameIndex palettes{"palette"};
  NameIndex lights{"light"};
  NameIndex models{"model"};

  // Steps that draw the same rows share them.
  std::map<std::tuple<const Node*, DWORD, bool, std::array<float, 2>>,
           std::shared_ptr<const Vertices>>
      vertex_cache{};
  std::map<const Node*, std::shared_ptr<const Indices>> index_cache{};
  std::map<std::pair<DWORD, DWORD>, DrawCall> shape_cache{};

  // Counts data that a few bytes of the file can multiply, and refuses it past the limit.
  void charge(const Node& cause, std::uint64_t bytes);
  std::uint64_t charged = 0;
  // Likewise for what the steps draw.
  void count_primitives(const Node& step, std::uint64_t count);
  std::uint64_t primitives = 0;

  // The file that a string names, from the scene's folder.
  std::filesystem::path path_of(const Node& name) const;
};

Scene read_scene(std::string_view text, const std::filesystem::path& path,
                 const FileSource& source);

// tracks.cpp: values that may have keys.
Scalar read_scalar(Reader& reader, const Node& node);
Scalar read_angle(Reader& reader, const Node& node);
Track<3> read_vector(Reader& reader, const Node& node);
Track<4> read_plane(Reader& reader, const Node& node);
ColorTrack read_color(Reader& reader, const Node& node);
Transform read_transform(Reader& reader, const Node& node);
StateValue read_state(Reader& reader, const Node& node, const StateInfo& state);
// These are stored in bytes, so their channels run from 0 to 1.
D3DCOLOR read_color(Row row);
ColorTrack read_clear_color(Reader& reader, const Node& node);

// settings.cpp. Those that take a reference change only what the table names.
Target read_target(const Node& table);
D3DFORMAT read_depth_format(const Node& node);
Light read_light(Reader& reader, const Node& table);
void read_camera(Reader& reader, const Node& table, CameraTrack& camera);
void read_material(Reader& reader, const Node& table, Material& material);

// resources.cpp. A definition is a table or a file name; each is added to the scene as `name`.
void add_texture(Reader& reader, const std::string& name, const Node& definition);
void add_model(Reader& reader, const std::string& name, const Node& definition);
void add_palette(Reader& reader, const Node& rows);
// These take a defined name, or a file name.
std::size_t use_texture(Reader& reader, const Node& name);
std::size_t use_model(Reader& reader, const Node& name);

// geometry.cpp
DWORD read_fvf(const Node& node);
DrawCall read_draw(Reader& reader, const Node& step, const GeometryKeys& keys);

// steps.cpp
void read_steps(Reader& reader, const Node& root);

// expectations.cpp
void add_expectation(Reader& reader, const Node& table);
void add_step_expectations(Reader& reader, const Node& rows, const D3DVIEWPORT8& viewport,
                           const std::array<float, 2>& offset, DWORD tolerance);

}  // namespace rast8::scene
