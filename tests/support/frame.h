// A frame as plain data. Tests build one, and a device or the model draws it.
#pragma once

#include <d3d8.h>

#include <array>
#include <bit>
#include <concepts>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tests/support/texture.h"
#include "tests/support/vertex.h"

namespace rast8::test {

// The value of a state: an integer, an enumerator or a float's bits.
struct Value {
  DWORD bits = 0;
  bool is_float = false;

  Value() = default;
  Value(float number) : bits(std::bit_cast<DWORD>(number)), is_float(true) {}
  template <class Integer>
    requires std::integral<Integer> || std::is_enum_v<Integer>
  Value(Integer integer) : bits(static_cast<DWORD>(integer)) {}
};

using RenderStates = std::map<D3DRENDERSTATETYPE, Value>;
using StageStates = std::map<D3DTEXTURESTAGESTATETYPE, Value>;

struct Stage {
  TexturePtr texture{};
  StageStates states{};

  Stage& set(const StageStates& changes);
};

// One draw with all of its state. Whatever it does not name has Direct3D's default.
struct Draw {
  D3DPRIMITIVETYPE primitive = D3DPT_TRIANGLELIST;
  Layout layout{};
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> indices{};  // None: the vertices in order.
  bool from_buffers = false;             // Otherwise from user memory.

  RenderStates states{};
  std::array<Stage, kStageCount> stages{};
  std::map<D3DTRANSFORMSTATETYPE, D3DMATRIX> transforms{};
  std::optional<D3DVIEWPORT8> viewport{};
  D3DMATERIAL8 material{};
  std::vector<D3DLIGHT8> lights{};    // All enabled.
  std::vector<Float4> clip_planes{};  // Enabled by D3DRS_CLIPPLANEENABLE.
  std::vector<D3DCOLOR> palette{};

  Draw& set(const RenderStates& changes);
  UINT primitive_count() const;

  // Gives one member the same value in every vertex: `draw.fill(&Vertex::specular, kRed)`.
  template <class Member>
  Draw& fill(Member Vertex::* member, const std::type_identity_t<Member>& value) {
    for (Vertex& vertex : vertices) vertex.*member = value;
    return *this;
  }
};

// Flags for buffers that the frame lacks are dropped.
struct Clear {
  DWORD flags = D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL;
  D3DCOLOR color = 0;
  float depth = 1;
  DWORD stencil = 0;
  std::vector<D3DRECT> rects{};
  std::optional<D3DVIEWPORT8> viewport{};
};

// Sends later commands to a texture, or with none to the back buffer. The depth buffer stays.
struct SetTarget {
  TexturePtr texture{};
  int face = 0;
  int level = 0;
};

using Command = std::variant<Clear, Draw, SetTarget>;

struct Target {
  int width = 8;
  int height = 8;
  D3DFORMAT format = D3DFMT_A8R8G8B8;
  D3DFORMAT depth_format = D3DFMT_D24S8;  // D3DFMT_UNKNOWN for no depth buffer.

  int depth_bits() const;
  int stencil_bits() const;
};

struct Frame {
  Target target{};
  std::vector<Command> commands{};
};

// Everything in `frame`, for a failure's message. States appear by their numbers in d3d8types.h.
std::string describe(const Frame& frame);

}  // namespace rast8::test
