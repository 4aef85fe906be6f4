// The classic mistakes that Direct3D accepts without a word, and that end in a black screen.
#include "d3d8/device/advice.h"

#include <bit>

namespace rast8::d3d8 {
namespace {

bool is_black(const D3DCOLORVALUE& color) { return color.r == 0 && color.g == 0 && color.b == 0; }

void advise_on_lighting(Boundary& boundary, const engine::DrawState& draw,
                        const D3DMATERIAL8& material) {
  const engine::LightingState& lighting = draw.render_states().lighting;
  const engine::VertexLayout& layout = draw.layout();
  if (!lighting.enabled || layout.pretransformed) return;

  const bool uses_vertex_color = lighting.color_vertex && layout[Attribute::kDiffuse].present();
  const bool glows =
      !is_black(material.Emissive) ||
      (uses_vertex_color && lighting.emissive_source != engine::ColorSource::kMaterial);
  if (draw.lights().empty()) {
    if (glows || (lighting.ambient & 0xFFFFFF)) return;
    boundary.warn(
        "lighting is on with no light enabled and no ambient light, so vertices are black; "
        "enable a light or set D3DRS_LIGHTING to FALSE");
  } else if (!layout[Attribute::kNormal].present()) {
    boundary.warn(
        "lighting is on but the vertices have no normals, so they get only ambient light; "
        "add normals or set D3DRS_LIGHTING to FALSE");
  } else if (!uses_vertex_color && !glows && is_black(material.Diffuse) &&
             is_black(material.Ambient) && is_black(material.Specular)) {
    boundary.warn("lighting is on but the material is black, as it is until SetMaterial is called");
  }
}

void advise_on_textures(Boundary& boundary, const engine::DrawState& draw, bool has_palette) {
  for (DWORD index = 0; index < engine::kStageCount; ++index) {
    const engine::Stage& stage = draw.stage(index);
    if (stage.color.op == engine::StageOp::kDisable) return;
    const engine::Texture* texture = draw.texture(index);
    if (!texture) continue;
    if (!has_palette && format_info(texture->shape().format).kind == FormatKind::kPalette) {
      boundary.warn("stage %u has a palettised texture but no palette is set, so it is white",
                    index);
    }
    if (stage.coordinates.source == engine::CoordinateSource::kVertex &&
        !draw.render_states().points.sprites &&
        !draw.layout()[texture_set(stage.coordinates.set)].present()) {
      boundary.warn(
          "stage %u has a texture but the vertices have no coordinate set %u, so it samples one "
          "texel",
          index, stage.coordinates.set);
    }
  }
}

void advise_on_depth(Boundary& boundary, const engine::RenderStates& states,
                     const DepthSurface* depth) {
  if (states.depth.mode != engine::DepthMode::kOff && !depth) {
    boundary.warn("D3DRS_ZENABLE is on but there is no depth buffer, so nothing is hidden");
  }
  if (states.stencil.enabled && (!depth || depth->storage()->max_stencil() == 0)) {
    boundary.warn(
        "D3DRS_STENCILENABLE is on but there are no stencil bits, so the test always passes");
  }
}

}  // namespace

void advise_on_light(Boundary& boundary, DWORD index, const D3DLIGHT8& light) {
  const auto type = std::bit_cast<engine::Light>(light).type;
  if (type == engine::LightType{}) {
    boundary.warn("light %u has Type 0, which lights as D3DLIGHT_POINT here but may not on Windows",
                  index);
  }
  if (type > engine::LightType::kDirectional) {
    boundary.warn("the Type of light %u is not a D3DLIGHTTYPE, so it adds nothing", index);
  } else if (type != engine::LightType::kDirectional && light.Range <= 0) {
    boundary.warn("light %u has no Range, so it reaches nothing", index);
  } else if (type != engine::LightType::kDirectional && light.Attenuation0 == 0 &&
             light.Attenuation1 == 0 && light.Attenuation2 == 0) {
    boundary.warn("all three attenuations of light %u are 0, so it is infinitely bright", index);
  }
}

void advise_on_draw(Context& context, const DeviceState& state, const Targets& targets,
                    const Definitions& definitions) {
  const engine::DrawState& draw = context.renderer.state();
  advise_on_lighting(context.boundary, draw, state.material());
  advise_on_textures(context.boundary, draw,
                     definitions.palettes.contains(state.current(PaletteSetting{}).palette));
  advise_on_depth(context.boundary, draw.render_states(), targets.depth.get());
}

void advise_on_empty_draw(Boundary& boundary, engine::EmptyDraw cause) {
  switch (cause) {
    case engine::EmptyDraw::kCulled:
      boundary.warn("a draw was wholly culled; check its winding order and D3DRS_CULLMODE");
      break;
    case engine::EmptyDraw::kClipped:
      boundary.warn(
          "a draw was wholly clipped; check the matrices, the viewport and the clip planes");
      break;
    case engine::EmptyDraw::kInvalidVertices:
      boundary.warn(
          "a draw had no usable vertices: they are NaN or infinite, or lie past the end of their "
          "buffer");
      break;
  }
}

}  // namespace rast8::d3d8
