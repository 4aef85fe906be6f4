// Where an FVF code puts each part of a vertex, and vertices in that form.
#pragma once

#include <d3dx8math.h>

#include <cstring>
#include <span>
#include <vector>

#include "formats/file/file.h"
#include "formats/model/model.h"

namespace rast8::d3dx {

struct VertexElement {
  DWORD use;   // D3DVSDE_*.
  DWORD type;  // D3DVSDT_*.
  std::size_t offset, size;
};

class VertexLayout {
 public:
  // Throws unless the code is valid and has a position.
  explicit VertexLayout(DWORD fvf);

  DWORD fvf() const { return fvf_; }
  std::size_t stride() const { return stride_; }
  const std::vector<VertexElement>& elements() const { return elements_; }
  const VertexElement* find(DWORD use) const;

 private:
  void add(DWORD use, DWORD type);

  DWORD fvf_;
  std::size_t stride_ = 0;
  std::vector<VertexElement> elements_;
};

// Throws unless an FVF code has exactly this declaration.
DWORD fvf_of_declaration(const DWORD* declaration);
void write_declaration(const VertexLayout& layout, DWORD* declaration);

// The code for all that the mesh holds.
DWORD fvf_of(const formats::Mesh& mesh);
// Where these have nothing for an element, diffuse colours are white and all else is zero.
formats::Bytes pack_vertices(const formats::Mesh& mesh, const VertexLayout& layout);
formats::Bytes convert_vertices(formats::ByteSpan vertices, const VertexLayout& from,
                                const VertexLayout& to);

// The positions or normals of packed vertices. A layout without them gives none, and takes none.
std::vector<formats::Vec3> read_vectors(formats::ByteSpan vertices, const VertexLayout& layout,
                                        DWORD use);
void write_vectors(std::span<const formats::Vec3> vectors, const VertexLayout& layout, DWORD use,
                   std::span<std::byte> vertices);

}  // namespace rast8::d3dx
