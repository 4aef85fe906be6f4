// The fields of a scene's vertex, in memory order.
#pragma once

#include <d3d8.h>

#include <string>
#include <vector>

namespace rast8::scene {

struct VertexField {
  std::string name;
  DWORD input;          // Its D3DVSDE_ register.
  DWORD words;          // Of 32 bits.
  bool packed = false;  // Four bytes in place of a float.
};

std::vector<VertexField> vertex_fields(DWORD fvf, bool tween);

}  // namespace rast8::scene
