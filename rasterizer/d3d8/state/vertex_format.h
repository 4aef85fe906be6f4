// Vertex formats, from an FVF code or from a declaration.
#pragma once

#include <d3d8.h>

#include <array>
#include <vector>

#include "engine/vertex_input.h"

namespace rast8::d3d8 {

struct VertexFormat {
  engine::VertexLayout layout;
  std::array<UINT, engine::kStreamCount> vertex_bytes{};  // By stream; 0 if it is not read.
  std::size_t stream_count = 0;                           // Up to the last that is read.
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
