// FVF codes and their declarations, and vertices in the form that a code gives.
#pragma once

#include <d3dx8math.h>

#include <span>
#include <vector>

#include "base/fvf.h"
#include "formats/file/file.h"
#include "formats/model/model.h"

namespace rast8::d3dx {

class VertexLayout : public FvfLayout {
 public:
  // Throws unless the code is valid and has a position.
  explicit VertexLayout(DWORD fvf);

  DWORD fvf() const { return fvf_; }

 private:
  DWORD fvf_;
};

// The code for all that the mesh holds.
DWORD fvf_of(const formats::Mesh& mesh);
// Where these have nothing for an element, diffuse colours are white and all else is zero.
formats::Bytes pack_vertices(const formats::Mesh& mesh, const VertexLayout& layout);
formats::Bytes convert_vertices(formats::ByteSpan vertices, const VertexLayout& from,
                                const VertexLayout& to);

// The positions or normals of packed vertices. A layout without them gives none, and takes none.
std::vector<formats::Vec3> read_vectors(formats::ByteSpan vertices, const VertexLayout& layout,
                                        Attribute use);
void write_vectors(std::span<const formats::Vec3> vectors, const VertexLayout& layout,
                   Attribute use, std::span<std::byte> vertices);

}  // namespace rast8::d3dx
