// A benchmark workload as plain data, which Direct3D and OpenGL can both draw.
#pragma once

#include <d3dx8.h>
#include <rast8/testing/picture.h>

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace rast8::bench {

struct Size {
  int width = 1920;
  int height = 1080;

  float aspect() const { return static_cast<float>(width) / static_cast<float>(height); }
};

// A mip chain, the largest level first.
using Texture = std::vector<Picture>;

// Every attribute that a mesh may have. Its FVF says which are kept.
struct Vertex {
  D3DXVECTOR3 position{0, 0, 0};
  float weight = 1;  // Of the first of two world matrices.
  D3DXVECTOR3 normal{0, 0, 0};
  D3DCOLOR color = 0xFFFFFFFF;
  D3DXVECTOR2 base{0, 0};
  D3DXVECTOR2 detail{0, 0};
};

struct Mesh {
  DWORD fvf = 0;
  std::vector<std::uint32_t> words;    // The vertices, packed as the FVF says.
  std::vector<std::uint32_t> indices;  // A triangle list; with none, the vertices are strips.
  bool dynamic = false;                // Its vertices come with each frame.

  void add(const Vertex& vertex);
  bool has(DWORD flag) const { return (fvf & flag) == flag; }
  DWORD position() const { return fvf & D3DFVF_POSITION_MASK; }
  unsigned texture_sets() const { return (fvf & D3DFVF_TEXCOUNT_MASK) >> D3DFVF_TEXCOUNT_SHIFT; }
  unsigned stride() const { return D3DXGetFVFVertexSize(fvf); }
  unsigned vertex_count() const { return static_cast<unsigned>(words.size() * 4 / stride()); }
  unsigned triangle_count() const { return static_cast<unsigned>(indices.size() / 3); }
  unsigned index_size() const { return vertex_count() > 0xFFFF ? 4 : 2; }
  std::vector<std::byte> packed_indices() const;
};

enum class Filter { kPoint, kLinearMagnify, kBilinear, kTrilinear };
enum class Combine { kOff, kModulate, kModulate2x, kAdd };
enum class Depth { kOff, kTest, kTestAndWrite };

struct Stage {
  Combine combine = Combine::kOff;
  Filter filter = Filter::kBilinear;
};

inline constexpr std::size_t kStages = 2;
inline constexpr DWORD kAlphaReference = 128;

// The render states that draws differ in.
struct Look {
  std::array<Stage, kStages> stages{};
  Depth depth = Depth::kTestAndWrite;
  bool cull = true;
  bool lit = false;
  bool specular = false;
  bool fog = false;
  bool alpha_test = false;
  bool blend = false;
};

// Everything but `world` and the range is an index into the workload.
struct Draw {
  std::size_t mesh = 0;
  std::size_t look = 0;
  std::size_t material = 0;
  std::array<std::size_t, kStages> textures{};
  D3DXMATRIX world{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
  unsigned first = 0;  // The first index, or a strip's first vertex.
  unsigned triangles = 0;
  unsigned min_vertex = 0;  // With `vertices`, the range that the indices keep to.
  unsigned vertices = 0;
};

struct Frame {
  D3DXMATRIX view = Draw{}.world;
  D3DXMATRIX projection = Draw{}.world;
  std::vector<D3DLIGHT8> lights;
  std::vector<Draw> draws;
  std::vector<std::uint32_t> dynamic_words;  // For the workload's dynamic mesh.
};

struct Workload {
  Size size;
  D3DCOLOR background = 0xFF000000;  // The fog's colour too.
  float fog_start = 0;
  float fog_end = 1;
  std::vector<Texture> textures;
  std::vector<Mesh> meshes;
  std::vector<Look> looks;
  std::vector<D3DMATERIAL8> materials;
  std::function<Frame(float seconds)> frame_at;

  bool needs_depth() const;
};

// `seed` picks one of many scenes of a kind.
struct Recipe {
  std::string_view name;
  Workload (*make)(Size size, unsigned seed);
  Size size{};
};

Workload make_room(Size size, unsigned seed);
Workload make_level(Size size, unsigned seed);
Workload make_terrain(Size size, unsigned seed);
Workload make_million(Size size, unsigned seed);
Workload make_draws(Size size, unsigned seed);
Workload make_particles(Size size, unsigned seed);
Workload make_sprites(Size size, unsigned seed);
Workload make_layers(Size size, unsigned seed);

inline constexpr std::array<Recipe, 8> kRecipes{{
    {"room", make_room, {640, 480}},
    {"level", make_level},
    {"terrain", make_terrain},
    {"million", make_million},
    {"draws", make_draws},
    {"particles", make_particles},
    {"sprites", make_sprites},
    {"layers", make_layers},
}};

}  // namespace rast8::bench
