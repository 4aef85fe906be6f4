// Reads vertices, indices and shapes, and checks that a draw stays within them.
#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "app/scene/read/reader.h"
#include "app/scene/shapes.h"
#include "app/scene/vertex_elements.h"

namespace rast8::scene {
namespace {

constexpr Name kShapes[] = {{"plane", static_cast<DWORD>(Shape::kPlane)},
                            {"box", static_cast<DWORD>(Shape::kBox)},
                            {"sphere", static_cast<DWORD>(Shape::kSphere)},
                            {"torus", static_cast<DWORD>(Shape::kTorus)}};
constexpr DWORD kRoundSegments = 32;

// By Attribute.
constexpr std::array<const char*, kAttributeCount> kAttributeNames = {
    "position", "weights", "matrix indices", "normal",          "point size",   "diffuse",
    "specular", "set 0",   "set 1",          "set 2",           "set 3",        "set 4",
    "set 5",    "set 6",   "set 7",          "second position", "second normal"};

// n primitives take `shared + n * own` vertices.
struct Topology {
  std::uint64_t shared;
  std::uint64_t own;
};

Topology topology_of(D3DPRIMITIVETYPE type) {
  switch (type) {
    case D3DPT_POINTLIST: return {0, 1};
    case D3DPT_LINELIST: return {0, 2};
    case D3DPT_LINESTRIP: return {1, 1};
    case D3DPT_TRIANGLELIST: return {0, 3};
    default: return {2, 1};
  }
}

Vertices read_vertices(const GeometryKeys& keys, DWORD fvf) {
  std::vector<bool> packed;  // For each word: whether it is four bytes, and not a float.
  std::string parts;
  for (const FvfElement& element : vertex_elements(fvf, keys.tween)) {
    const std::size_t words = element.bytes() / sizeof(DWORD);
    packed.insert(packed.end(), words, element.type > ElementType::kFloat4);
    parts += fmt::format("{}{} {}", parts.empty() ? "" : ", ",
                         kAttributeNames[static_cast<std::size_t>(element.attribute)], words);
  }
  const std::string form = fmt::format("{} numbers in a row ({})", packed.size(), parts);

  Vertices vertices{fvf, keys.tween, static_cast<DWORD>(packed.size() * sizeof(DWORD)), {}};
  for_each_row(*keys.vertices, [&](Row row) {
    require_length(row, {packed.size()}, form);
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (packed[i]) {
        vertices.words.push_back(row[i].color());
        continue;
      }
      float number = row[i].any_float();
      if (i < 2 && keys.offset[i] != 0) number += keys.offset[i];
      vertices.words.push_back(std::bit_cast<DWORD>(number));
    }
  });
  if (vertices.words.empty()) keys.vertices->fail("it is empty");
  return vertices;
}

DrawCall read_rows(Reader& reader, const Node& step, const GeometryKeys& keys) {
  if (!keys.fvf) step.fail("'vertices' needs an 'fvf', such as \"XYZ | DIFFUSE\"");
  const DWORD position = *keys.fvf & D3DFVF_POSITION_MASK;
  if (keys.tween && position != D3DFVF_XYZ) step.fail("'tween' needs an XYZ position");
  if (keys.offset != std::array<float, 2>{} && position != D3DFVF_XYZRHW) {
    step.fail("'offset' moves XYZRHW vertices only; use WORLD or 'viewport'");
  }

  auto& vertices = reader.vertex_cache[{keys.vertices, *keys.fvf, keys.tween, keys.offset}];
  if (!vertices) {
    vertices = std::make_shared<Vertices>(read_vertices(keys, *keys.fvf));
    reader.charge(step, vertices->words.size() * sizeof(DWORD));
  }
  auto& indices = reader.index_cache[keys.indices];
  if (keys.indices && !indices) {
    Indices list;
    for_each_row(*keys.indices, [&](Row row) {
      for (const Word& word : row) list.push_back(word.integer());
    });
    indices = std::make_shared<Indices>(std::move(list));
  }
  return {keys.type, vertices, indices};
}

DrawCall read_shape(Reader& reader, const Node& step, const GeometryKeys& keys) {
  const DWORD code = word_of(*keys.shape).name(kShapes);
  const auto shape = static_cast<Shape>(code);
  const bool round = shape == Shape::kSphere || shape == Shape::kTorus;
  const DWORD segments = keys.segments.value_or(round ? kRoundSegments : 1);
  DrawCall& call = reader.shape_cache[{code, segments}];
  if (!call.vertices) {
    constexpr std::uint64_t kCellBytes = (8 + 6) * sizeof(DWORD);  // A vertex and six indices.
    reader.charge(step, kCellBytes * segments * segments * (shape == Shape::kBox ? 6 : 1));
    call = make_shape(shape, segments);
  }
  return call;
}

void check_indices(const Node& step, const DrawCall& call, std::uint64_t used) {
  const auto indices = std::span(*call.indices).subspan(call.start, static_cast<std::size_t>(used));
  const std::uint64_t highest =
      std::uint64_t{*std::max_element(indices.begin(), indices.end())} + call.base_vertex;
  if (highest >= call.vertices->count()) {
    step.fail(fmt::format("an index reaches vertex {}, but the last is {}", highest,
                          call.vertices->count() - 1));
  }
}

}  // namespace

DWORD read_fvf(const Node& node) {
  const DWORD fvf = word_of(node).flags(fvf_flags());
  const DWORD position = fvf & D3DFVF_POSITION_MASK;
  if (position == 0) node.fail("it needs a position: XYZ, XYZRHW or XYZB1 to XYZB5");
  if (position == D3DFVF_XYZRHW && (fvf & D3DFVF_NORMAL)) node.fail("XYZRHW cannot have a NORMAL");
  if (position < D3DFVF_XYZB1 && (fvf & D3DFVF_LASTBETA_UBYTE4)) {
    node.fail("LASTBETA_UBYTE4 needs one of XYZB1 to XYZB5");
  }
  if ((fvf & D3DFVF_TEXCOUNT_MASK) > D3DFVF_TEX8) node.fail("it has more than eight texture sets");
  return fvf;
}

DrawCall read_draw(Reader& reader, const Node& step, const GeometryKeys& keys) {
  DrawCall call = keys.shape ? read_shape(reader, step, keys) : read_rows(reader, step, keys);
  call.start = keys.start;
  call.base_vertex = keys.shape ? 0 : keys.base_vertex;
  if (call.base_vertex != 0 && !call.indices) step.fail("'base_vertex' needs 'indices'");

  const char* noun = call.indices ? "indices" : "vertices";
  const std::uint64_t total = call.indices ? call.indices->size() : call.vertices->count();
  const std::uint64_t left = total - std::min<std::uint64_t>(total, call.start);
  const auto [shared, own] = topology_of(call.type);
  const std::string type = name_of(primitive_types(), call.type);
  if (!keys.count && (left < shared + own || (left - shared) % own != 0)) {
    step.fail(fmt::format("{} {} do not make a whole {}", left, noun, type));
  }
  call.count = keys.count.value_or(static_cast<DWORD>((left - shared) / own));
  const std::uint64_t used = shared + call.count * own;
  if (used > left) {
    step.fail(fmt::format("a {} of {} takes {} {}, but there are {} from 'start' on", type,
                          call.count, used, noun, left));
  }
  reader.count_primitives(step, call.count);
  if (call.indices && !keys.shape) check_indices(step, call, used);
  return call;
}

}  // namespace rast8::scene
