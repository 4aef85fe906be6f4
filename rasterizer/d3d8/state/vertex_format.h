// Vertex formats, from an FVF code or from a declaration.
#pragma once

#include <d3d8.h>

#include <vector>

#include "engine/record/extents.h"

namespace rast8::d3d8 {

struct VertexFormat {
  engine::VertexLayout layout;
  engine::StreamExtents extents;
};

struct Declaration {
  std::vector<DWORD> tokens;  // With the end token.
  VertexFormat format;
};

// SetVertexShader takes an FVF code or a declaration's handle, told apart by this bit.
constexpr bool is_fvf(DWORD shader) { return !(shader & D3DFVF_RESERVED0); }

// Rejects a code that describes no vertex layout.
void check_fvf(DWORD fvf);
// `fvf` has passed check_fvf().
VertexFormat decode_fvf(DWORD fvf);

// Rejects tokens that the fixed-function pipeline cannot take.
Declaration parse_declaration(const DWORD* tokens);

}  // namespace rast8::d3d8
