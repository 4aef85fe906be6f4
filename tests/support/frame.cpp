#include "tests/support/frame.h"

namespace rast8::test {

Stage& Stage::set(const StageStates& changes) {
  for (const auto& [state, value] : changes) states[state] = value;
  return *this;
}

Draw& Draw::set(const RenderStates& changes) {
  for (const auto& [state, value] : changes) states[state] = value;
  return *this;
}

UINT Draw::primitive_count() const {
  const auto count = static_cast<UINT>(indices.empty() ? vertices.size() : indices.size());
  switch (primitive) {
    case D3DPT_POINTLIST: return count;
    case D3DPT_LINELIST: return count / 2;
    case D3DPT_LINESTRIP: return count - 1;
    case D3DPT_TRIANGLELIST: return count / 3;
    default: return count - 2;
  }
}

int Target::depth_bits() const {
  switch (depth_format) {
    case D3DFMT_UNKNOWN: return 0;
    case D3DFMT_D15S1: return 15;
    case D3DFMT_D16:
    case D3DFMT_D16_LOCKABLE: return 16;
    case D3DFMT_D32: return 32;
    default: return 24;
  }
}

int Target::stencil_bits() const {
  switch (depth_format) {
    case D3DFMT_D15S1: return 1;
    case D3DFMT_D24X4S4: return 4;
    case D3DFMT_D24S8: return 8;
    default: return 0;
  }
}

}  // namespace rast8::test
