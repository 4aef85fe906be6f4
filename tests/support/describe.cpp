// Writes a frame out, so that a failing random test shows what it drew.
#include <cstring>
#include <sstream>

#include "tests/support/frame.h"

namespace rast8::test {
namespace {

constexpr std::size_t kMostVerticesShown = 12;

// Any struct or array that holds nothing but floats.
template <class Floats>
void put_floats(std::ostream& out, std::string_view label, const Floats& floats,
                std::size_t count = sizeof(Floats) / 4) {
  std::array<float, sizeof(Floats) / 4> values{};
  std::memcpy(values.data(), &floats, sizeof(Floats));
  out << ' ' << label << '(';
  for (std::size_t i = 0; i < count; ++i) out << (i > 0 ? " " : "") << values[i];
  out << ')';
}

void put_hex(std::ostream& out, std::string_view label, DWORD value) {
  out << label << "0x" << std::hex << value << std::dec;
}

template <class States>
void put_states(std::ostream& out, const States& states) {
  for (const auto& [state, value] : states) {
    out << ' ' << state << '=';
    if (value.is_float) {
      out << std::bit_cast<float>(value.bits);
    } else if (value.bits > 256) {
      put_hex(out, "", value.bits);
    } else {
      out << value.bits;
    }
  }
}

void put_texture(std::ostream& out, const TexturePtr& texture) {
  if (!texture) return;
  const Extent extent = texture->extent;
  out << " [" << name_of(texture->format) << ' ' << extent.width << 'x' << extent.height << 'x'
      << extent.depth << ", type " << texture->type << ", " << texture->levels << " levels, LOD "
      << texture->lod << (texture->is_render_target() ? ", target]" : "]");
}

void put_viewport(std::ostream& out, const std::optional<D3DVIEWPORT8>& viewport) {
  if (!viewport) return;
  out << " viewport(" << viewport->X << ' ' << viewport->Y << ' ' << viewport->Width << ' '
      << viewport->Height << ' ' << viewport->MinZ << ' ' << viewport->MaxZ << ')';
}

void put_vertex(std::ostream& out, const Vertex& vertex, const Layout& layout) {
  const DWORD fvf = layout.fvf;
  put_floats(out, "\n    xyz", vertex.position);
  if (is_pretransformed(fvf)) put_floats(out, "rhw", vertex.rhw);
  if ((fvf & D3DFVF_POSITION_MASK) >= D3DFVF_XYZB1) put_floats(out, "weights", vertex.weights);
  if (fvf & D3DFVF_NORMAL) put_floats(out, "normal", vertex.normal);
  if (fvf & D3DFVF_PSIZE) put_floats(out, "size", vertex.point_size);
  if (fvf & D3DFVF_DIFFUSE) put_hex(out, " diffuse ", vertex.diffuse);
  if (fvf & D3DFVF_SPECULAR) put_hex(out, " specular ", vertex.specular);
  for (std::size_t set = 0; coord_size(fvf, set) > 0; ++set) {
    put_floats(out, "uv", vertex.coords[set], coord_size(fvf, set));
  }
  if (layout.tweened) put_floats(out, "xyz2", vertex.position2);
}

void put_lighting(std::ostream& out, const Draw& draw) {
  if (!draw.lights.empty()) put_floats(out, "\n  material", draw.material);
  for (const D3DLIGHT8& light : draw.lights) {
    out << "\n  light type " << light.Type;
    put_floats(out, "colours", std::array{light.Diffuse, light.Specular, light.Ambient});
    put_floats(out, "position", light.Position);
    put_floats(out, "direction", light.Direction);
    put_floats(out, "range", light.Range);
    put_floats(out, "attenuation",
               Float3{light.Attenuation0, light.Attenuation1, light.Attenuation2});
    put_floats(out, "theta, phi, falloff", Float3{light.Theta, light.Phi, light.Falloff});
  }
}

void put_command(std::ostream& out, const Draw& draw) {
  out << "draw " << draw.primitive_count() << " of type " << draw.primitive
      << (draw.indices.empty() ? "" : ", indexed") << (draw.from_buffers ? ", buffers" : "");
  put_hex(out, ", FVF ", draw.layout.fvf);
  put_viewport(out, draw.viewport);
  put_states(out << "\n  render states:", draw.states);
  for (std::size_t i = 0; i < kStageCount; ++i) {
    const Stage& stage = draw.stages[i];
    if (!stage.texture && stage.states.empty()) continue;
    put_states(out << "\n  stage " << i << ':', stage.states);
    put_texture(out, stage.texture);
  }
  for (const auto& [state, transform] : draw.transforms) {
    put_floats(out << "\n  transform " << state, "", transform.m);
  }
  put_lighting(out, draw);
  for (const Float4& plane : draw.clip_planes) put_floats(out, "\n  clip plane", plane);
  for (std::size_t i = 0; i < std::min(draw.vertices.size(), kMostVerticesShown); ++i) {
    put_vertex(out, draw.vertices[i], draw.layout);
  }
}

void put_command(std::ostream& out, const Clear& clear) {
  out << "clear flags " << clear.flags << ", depth " << clear.depth << ", stencil "
      << clear.stencil;
  put_hex(out, ", colour ", clear.color);
  put_viewport(out, clear.viewport);
  for (const D3DRECT& rect : clear.rects) {
    out << " rect(" << rect.x1 << ' ' << rect.y1 << ' ' << rect.x2 << ' ' << rect.y2 << ')';
  }
}

void put_command(std::ostream& out, const SetTarget& target) {
  out << "set target, face " << target.face << ", level " << target.level;
  put_texture(out, target.texture);
}

}  // namespace

std::string describe(const Frame& frame) {
  std::ostringstream out;
  out << frame.target.width << 'x' << frame.target.height << ' ' << name_of(frame.target.format)
      << ", depth format " << frame.target.depth_format << '\n';
  for (const Command& command : frame.commands) {
    std::visit([&](const auto& each) { put_command(out, each); }, command);
    out << '\n';
  }
  return out.str();
}

}  // namespace rast8::test
