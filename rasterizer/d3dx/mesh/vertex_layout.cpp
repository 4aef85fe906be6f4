// FVF codes, their declarations, and packing vertices by them.
#include "d3dx/mesh/vertex_layout.h"

#include <d3dx8mesh.h>

#include <algorithm>
#include <cstring>

#include "d3dx/core/failure.h"

namespace rast8::d3dx {
namespace {

// The two bits that give a texture set's size: 0 means two floats, and 3 means one.
DWORD tex_coord_bits(std::size_t set, std::size_t floats) {
  return static_cast<DWORD>((floats + 2) % 4) << (16 + 2 * set);
}

// Copies the leading `size` bytes of each of `count` records.
void copy_strided(const void* from, std::size_t from_stride, void* to, std::size_t to_stride,
                  std::size_t size, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    std::memcpy(static_cast<std::byte*>(to) + i * to_stride,
                static_cast<const std::byte*>(from) + i * from_stride, size);
  }
}

// Sets one element of every vertex from records that are `stride` apart.
void fill_element(std::span<std::byte> vertices, const VertexLayout& layout, Attribute use,
                  const void* records, std::size_t size, std::size_t stride) {
  const FvfElement* element = layout.find(use);
  if (!element || !records || vertices.empty()) return;
  copy_strided(records, stride, &vertices[element->offset], layout.stride(),
               std::min<std::size_t>(size, element->bytes()), vertices.size() / layout.stride());
}

formats::Bytes blank_vertices(const VertexLayout& layout, std::size_t count) {
  formats::Bytes vertices(count * layout.stride());
  fill_element(vertices, layout, Attribute::kDiffuse, &formats::kOpaqueWhite, 4, 0);
  return vertices;
}

void write_declaration(const VertexLayout& layout, DWORD* declaration) {
  require(declaration, "the declaration is null");
  *declaration++ = D3DVSD_STREAM(0);
  for (const FvfElement& element : layout) {
    *declaration++ =
        D3DVSD_REG(static_cast<DWORD>(element.attribute), static_cast<DWORD>(element.type));
  }
  *declaration = D3DVSD_END();
}

// Throws unless an FVF code has exactly this declaration.
DWORD fvf_of_declaration(const DWORD* declaration) {
  require(declaration, "the declaration is null");
  DWORD fvf = 0, position = D3DFVF_XYZ, betas = 0;
  std::size_t size = 0;
  for (; size < MAX_FVF_DECL_SIZE - 1 && declaration[size] != D3DVSD_END(); ++size) {
    const DWORD use = declaration[size] & D3DVSD_VERTEXREGMASK;
    const DWORD floats = ((declaration[size] & D3DVSD_DATATYPEMASK) >> D3DVSD_DATATYPESHIFT) + 1;
    if (use == D3DVSDE_POSITION && floats == 4) position = D3DFVF_XYZRHW;
    if (use == D3DVSDE_BLENDWEIGHT) betas += floats;
    if (use == D3DVSDE_BLENDINDICES) betas += 1;
    if (use == D3DVSDE_BLENDINDICES) fvf |= D3DFVF_LASTBETA_UBYTE4;
    if (use == D3DVSDE_NORMAL) fvf |= D3DFVF_NORMAL;
    if (use == D3DVSDE_PSIZE) fvf |= D3DFVF_PSIZE;
    if (use == D3DVSDE_DIFFUSE) fvf |= D3DFVF_DIFFUSE;
    if (use == D3DVSDE_SPECULAR) fvf |= D3DFVF_SPECULAR;
    if (use >= D3DVSDE_TEXCOORD0 && use <= D3DVSDE_TEXCOORD7) {
      fvf = (fvf + D3DFVF_TEX1) | tex_coord_bits(use - D3DVSDE_TEXCOORD0, floats);
    }
  }
  fvf |= betas > 0 ? D3DFVF_XYZRHW + 2 * betas : position;

  DWORD expected[MAX_FVF_DECL_SIZE] = {};
  write_declaration(VertexLayout(fvf), expected);
  require(std::equal(declaration, declaration + size + 1, expected),
          "no FVF code has this declaration");
  return fvf;
}

}  // namespace

VertexLayout::VertexLayout(DWORD fvf) : FvfLayout(fvf), fvf_(fvf) {
  const bool has_five_weights =
      (fvf & (D3DFVF_POSITION_MASK | D3DFVF_LASTBETA_UBYTE4)) == D3DFVF_XYZB5;
  require(
      find(Attribute::kPosition) && fvf_texture_sets(fvf) <= kTextureSetCount && !has_five_weights,
      "the FVF code is not valid");
}

DWORD fvf_of(const formats::Mesh& mesh) {
  DWORD fvf = D3DFVF_XYZ;
  if (!mesh.normals.empty()) fvf |= D3DFVF_NORMAL;
  if (!mesh.diffuse.empty()) fvf |= D3DFVF_DIFFUSE;
  if (!mesh.specular.empty()) fvf |= D3DFVF_SPECULAR;
  for (std::size_t set = 0; set < mesh.tex_coords.size(); ++set) {
    fvf = (fvf + D3DFVF_TEX1) | tex_coord_bits(set, mesh.tex_coords[set].size);
  }
  return fvf;
}

formats::Bytes pack_vertices(const formats::Mesh& mesh, const VertexLayout& layout) {
  formats::Bytes vertices = blank_vertices(layout, mesh.positions.size());
  const auto fill = [&](Attribute use, const auto& list, std::size_t per_vertex = 1) {
    const std::size_t size = sizeof list[0] * per_vertex;
    if (!list.empty()) fill_element(vertices, layout, use, list.data(), size, size);
  };
  fill(Attribute::kPosition, mesh.positions);
  fill(Attribute::kNormal, mesh.normals);
  fill(Attribute::kDiffuse, mesh.diffuse);
  fill(Attribute::kSpecular, mesh.specular);
  for (std::size_t set = 0; set < mesh.tex_coords.size(); ++set) {
    fill(texture_set(set), mesh.tex_coords[set].values, mesh.tex_coords[set].size);
  }
  return vertices;
}

formats::Bytes convert_vertices(formats::ByteSpan vertices, const VertexLayout& from,
                                const VertexLayout& to) {
  formats::Bytes converted = blank_vertices(to, vertices.size() / from.stride());
  for (const FvfElement& element : from) {
    fill_element(converted, to, element.attribute, vertices.data() + element.offset,
                 element.bytes(), from.stride());
  }
  return converted;
}

std::vector<formats::Vec3> read_vectors(formats::ByteSpan vertices, const VertexLayout& layout,
                                        Attribute use) {
  const FvfElement* element = layout.find(use);
  if (!element || vertices.empty()) return {};
  std::vector<formats::Vec3> vectors(vertices.size() / layout.stride());
  copy_strided(&vertices[element->offset], layout.stride(), vectors.data(), sizeof vectors[0],
               sizeof vectors[0], vectors.size());
  return vectors;
}

void write_vectors(std::span<const formats::Vec3> vectors, const VertexLayout& layout,
                   Attribute use, std::span<std::byte> vertices) {
  if (vectors.empty()) return;
  fill_element(vertices, layout, use, vectors.data(), sizeof vectors[0], sizeof vectors[0]);
}

}  // namespace rast8::d3dx

namespace d3dx = rast8::d3dx;

UINT WINAPI D3DXGetFVFVertexSize(DWORD fvf) { return rast8::FvfLayout(fvf).stride(); }

HRESULT WINAPI D3DXDeclaratorFromFVF(DWORD fvf, DWORD* declaration) {
  return d3dx::guard(__func__,
                     [&] { d3dx::write_declaration(d3dx::VertexLayout(fvf), declaration); });
}

HRESULT WINAPI D3DXFVFFromDeclarator(const DWORD* declaration, DWORD* fvf) {
  return d3dx::guard(__func__, [&] {
    d3dx::require(fvf, "there is nowhere to put the code");
    *fvf = d3dx::fvf_of_declaration(declaration);
  });
}
