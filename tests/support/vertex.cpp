#include "tests/support/vertex.h"

#include <algorithm>
#include <cstddef>

namespace rast8::test {
namespace {

// One component of a packed vertex.
struct Element {
  DWORD input;         // D3DVSDE_*
  DWORD type;          // D3DVSDT_*
  std::size_t offset;  // In Vertex.
  std::size_t bytes;
};

// The FVF's two-bit code for a set's size is its index here.
constexpr std::array<std::size_t, 4> kCoordSizes = {2, 3, 4, 1};

std::vector<Element> elements_of(const Layout& layout) {
  std::vector<Element> elements;
  const auto add_floats = [&](DWORD input, std::size_t offset, std::size_t count) {
    const auto type = static_cast<DWORD>(D3DVSDT_FLOAT1 + count - 1);
    if (count > 0) elements.push_back({input, type, offset, 4 * count});
  };
  const auto add_dword = [&](bool present, DWORD input, DWORD type, std::size_t offset) {
    if (present) elements.push_back({input, type, offset, 4});
  };
  const DWORD fvf = layout.fvf;
  const DWORD position = fvf & D3DFVF_POSITION_MASK;
  const std::size_t betas = position >= D3DFVF_XYZB1 ? (position - D3DFVF_XYZRHW) / 2 : 0;
  const bool indexed = betas > 0 && (fvf & D3DFVF_LASTBETA_UBYTE4);
  const std::size_t normal_floats = fvf & D3DFVF_NORMAL ? 3 : 0;

  add_floats(D3DVSDE_POSITION, offsetof(Vertex, position), is_pretransformed(fvf) ? 4 : 3);
  add_floats(D3DVSDE_BLENDWEIGHT, offsetof(Vertex, weights), betas - (indexed ? 1 : 0));
  add_dword(indexed, D3DVSDE_BLENDINDICES, D3DVSDT_UBYTE4, offsetof(Vertex, matrix_indices));
  add_floats(D3DVSDE_NORMAL, offsetof(Vertex, normal), normal_floats);
  add_dword(fvf & D3DFVF_PSIZE, D3DVSDE_PSIZE, D3DVSDT_FLOAT1, offsetof(Vertex, point_size));
  add_dword(fvf & D3DFVF_DIFFUSE, D3DVSDE_DIFFUSE, D3DVSDT_D3DCOLOR, offsetof(Vertex, diffuse));
  add_dword(fvf & D3DFVF_SPECULAR, D3DVSDE_SPECULAR, D3DVSDT_D3DCOLOR, offsetof(Vertex, specular));
  for (DWORD set = 0; set < kStageCount; ++set) {
    add_floats(D3DVSDE_TEXCOORD0 + set, offsetof(Vertex, coords) + set * sizeof(Float4),
               coord_size(fvf, set));
  }
  if (layout.tweened) {
    add_floats(D3DVSDE_POSITION2, offsetof(Vertex, position2), 3);
    add_floats(D3DVSDE_NORMAL2, offsetof(Vertex, normal2), normal_floats);
  }
  return elements;
}

}  // namespace

DWORD coord_sets(const std::vector<int>& sizes) {
  auto fvf = static_cast<DWORD>(sizes.size() << D3DFVF_TEXCOUNT_SHIFT);
  for (std::size_t set = 0; set < sizes.size(); ++set) {
    const auto size = static_cast<std::size_t>(sizes[set]);
    const auto code = std::ranges::find(kCoordSizes, size) - kCoordSizes.begin();
    fvf |= static_cast<DWORD>(code) << (16 + 2 * set);
  }
  return fvf;
}

std::size_t coord_size(DWORD fvf, std::size_t set) {
  if (set >= (fvf & D3DFVF_TEXCOUNT_MASK) >> D3DFVF_TEXCOUNT_SHIFT) return 0;
  return kCoordSizes[(fvf >> (16 + 2 * set)) & 3];
}

bool is_pretransformed(DWORD fvf) { return (fvf & D3DFVF_POSITION_MASK) == D3DFVF_XYZRHW; }

std::size_t stride_of(const Layout& layout) {
  std::size_t stride = layout.padding;
  for (const Element& element : elements_of(layout)) stride += element.bytes;
  return stride;
}

Bytes pack(std::span<const Vertex> vertices, const Layout& layout) {
  const std::vector<Element> elements = elements_of(layout);
  Bytes bytes(vertices.size() * stride_of(layout), 0xFF);
  std::uint8_t* out = bytes.data();
  for (const Vertex& vertex : vertices) {
    const auto* source = reinterpret_cast<const std::uint8_t*>(&vertex);
    for (const Element& element : elements) {
      out = std::copy_n(source + element.offset, element.bytes, out);
    }
    out += layout.padding;
  }
  return bytes;
}

std::vector<DWORD> declaration_of(const Layout& layout) {
  std::vector<DWORD> tokens = {static_cast<DWORD>(D3DVSD_STREAM(0))};
  for (const Element& element : elements_of(layout)) {
    tokens.push_back(static_cast<DWORD>(D3DVSD_REG(element.input, element.type)));
  }
  tokens.push_back(D3DVSD_END());
  return tokens;
}

}  // namespace rast8::test
