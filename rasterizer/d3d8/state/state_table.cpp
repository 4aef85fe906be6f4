// The render states and texture stage states: each one's default, range, block and meaning.
#include "d3d8/state/state_table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <type_traits>

namespace rast8::d3d8 {
namespace {

constexpr DWORD float_bits(float value) { return std::bit_cast<DWORD>(value); }

// Every value is valid. A narrower integer takes the low bits.
template <class Field>
bool store_any(Field& field, DWORD value) {
  if constexpr (std::is_same_v<Field, float>) {
    field = std::bit_cast<float>(value);
  } else {
    field = static_cast<Field>(value);
  }
  return true;
}

template <class Field>
bool store_within(Field& field, DWORD value, DWORD first, DWORD last, DWORD otherwise) {
  const bool valid = value >= first && value <= last;
  field = static_cast<Field>(valid ? value : otherwise);
  return valid;
}

bool store_shade_mode(engine::RenderStates& states, DWORD value) {
  states.raster.flat_shading = value == D3DSHADE_FLAT;
  return value == D3DSHADE_FLAT || value == D3DSHADE_GOURAUD;
}

bool store_line_pattern(engine::RenderStates& states, DWORD value) {
  const auto pattern = std::bit_cast<D3DLINEPATTERN>(value);
  states.raster.line_repeat = pattern.wRepeatFactor;
  states.raster.line_pattern = pattern.wLinePattern;
  return true;
}

bool store_vertex_blend(engine::RenderStates& states, DWORD value) {
  return store_within(states.skinning.blend, value, D3DVBF_TWEENING, D3DVBF_0WEIGHTS, 0) ||
         store_within(states.skinning.blend, value, D3DVBF_DISABLE, D3DVBF_3WEIGHTS,
                      D3DVBF_DISABLE);
}

bool store_argument(engine::Argument& argument, DWORD value) {
  argument.complement = value & D3DTA_COMPLEMENT;
  argument.replicate_alpha = value & D3DTA_ALPHAREPLICATE;
  const DWORD source = value & ~DWORD{D3DTA_COMPLEMENT | D3DTA_ALPHAREPLICATE};
  return store_within(argument.source, source, D3DTA_DIFFUSE, D3DTA_TEMP, D3DTA_CURRENT);
}

bool store_result_argument(engine::Stage& stage, DWORD value) {
  stage.writes_temp = value == D3DTA_TEMP;
  return value == D3DTA_TEMP || value == D3DTA_CURRENT;
}

bool store_coordinate_index(engine::Stage& stage, DWORD value) {
  const bool has_set =
      store_within(stage.coordinates.set, value & 0xFFFF, 0, engine::kStageCount - 1, 0);
  constexpr DWORD kLastSource = D3DTSS_TCI_CAMERASPACEREFLECTIONVECTOR >> 16;
  return store_within(stage.coordinates.source, value >> 16, 0, kLastSource, 0) && has_set;
}

bool store_transform_flags(engine::Stage& stage, DWORD value) {
  stage.coordinates.projected = value & D3DTTFF_PROJECTED;
  return store_within(stage.coordinates.transform_count, value & ~DWORD{D3DTTFF_PROJECTED},
                      D3DTTFF_DISABLE, D3DTTFF_COUNT4, D3DTTFF_DISABLE);
}

// NONE samples as POINT, and the cubic filters as LINEAR.
bool store_filter(engine::Filter& filter, DWORD value) {
  return store_within(filter, std::max<DWORD>(value, D3DTEXF_POINT), D3DTEXF_POINT,
                      D3DTEXF_ANISOTROPIC, D3DTEXF_LINEAR);
}

constexpr BlockGroup kPixel = BlockGroup::kPixel, kVertex = BlockGroup::kVertex,
                     kBoth = BlockGroup::kBoth, kNeither = BlockGroup::kNeither;

// The rows of the tables. In a row, `s` is the engine's block and `v` the value.
#define RS(name) D3DRS_##name, "D3DRS_" #name
#define TSS(name) D3DTSS_##name, "D3DTSS_" #name
#define WITH(expression) \
  []([[maybe_unused]] auto& s, [[maybe_unused]] DWORD v) -> bool { return expression; }
#define ANY(initial, group, field) initial, group, WITH(store_any(s.field, v))
#define ONE_OF(first, last, initial, group, field) \
  initial, group, WITH(store_within(s.field, v, first, last, initial))
#define COMPARE(initial, field) ONE_OF(D3DCMP_NEVER, D3DCMP_ALWAYS, initial, kPixel, field)
#define STENCIL_OP(field) \
  ONE_OF(D3DSTENCILOP_KEEP, D3DSTENCILOP_DECR, D3DSTENCILOP_KEEP, kPixel, field)
#define FOG_MODE(field) ONE_OF(D3DFOG_NONE, D3DFOG_LINEAR, D3DFOG_NONE, kVertex, field)
#define COLOR_SOURCE(initial, field) ONE_OF(D3DMCS_MATERIAL, D3DMCS_COLOR2, initial, kVertex, field)
#define ADDRESS(axis) \
  ONE_OF(D3DTADDRESS_WRAP, D3DTADDRESS_MIRRORONCE, D3DTADDRESS_WRAP, kPixel, sampler.address[axis])
#define ARGUMENT(initial, field) initial, kPixel, WITH(store_argument(s.field, v))

constexpr auto kRenderStates = std::to_array<RenderStateInfo>({
    {RS(LIGHTING), ANY(TRUE, kVertex, lighting.enabled)},
    {RS(AMBIENT), ANY(0, kVertex, lighting.ambient)},
    {RS(SPECULARENABLE), ANY(FALSE, kVertex, specular)},
    {RS(COLORVERTEX), ANY(TRUE, kVertex, lighting.color_vertex)},
    {RS(LOCALVIEWER), ANY(TRUE, kVertex, lighting.local_viewer)},
    {RS(NORMALIZENORMALS), ANY(FALSE, kVertex, lighting.normalize_normals)},
    {RS(DIFFUSEMATERIALSOURCE), COLOR_SOURCE(D3DMCS_COLOR1, lighting.diffuse_source)},
    {RS(SPECULARMATERIALSOURCE), COLOR_SOURCE(D3DMCS_COLOR2, lighting.specular_source)},
    {RS(AMBIENTMATERIALSOURCE), COLOR_SOURCE(D3DMCS_MATERIAL, lighting.ambient_source)},
    {RS(EMISSIVEMATERIALSOURCE), COLOR_SOURCE(D3DMCS_MATERIAL, lighting.emissive_source)},

    {RS(VERTEXBLEND), D3DVBF_DISABLE, kVertex, store_vertex_blend},
    {RS(INDEXEDVERTEXBLENDENABLE), ANY(FALSE, kVertex, skinning.indexed)},
    {RS(TWEENFACTOR), ANY(0, kVertex, skinning.tween_factor)},

    {RS(FOGENABLE), ANY(FALSE, kVertex, fog.enabled)},
    {RS(FOGCOLOR), ANY(0, kVertex, fog.color)},
    {RS(FOGTABLEMODE), FOG_MODE(fog.table_mode)},
    {RS(FOGVERTEXMODE), FOG_MODE(fog.vertex_mode)},
    {RS(FOGSTART), ANY(0, kBoth, fog.start)},
    {RS(FOGEND), ANY(float_bits(1), kBoth, fog.end)},
    {RS(FOGDENSITY), ANY(float_bits(1), kBoth, fog.density)},
    {RS(RANGEFOGENABLE), ANY(FALSE, kVertex, fog.range_based)},

    {RS(CULLMODE), ONE_OF(D3DCULL_NONE, D3DCULL_CCW, D3DCULL_CCW, kVertex, raster.cull)},
    {RS(FILLMODE), ONE_OF(D3DFILL_POINT, D3DFILL_SOLID, D3DFILL_SOLID, kPixel, raster.fill)},
    {RS(SHADEMODE), D3DSHADE_GOURAUD, kBoth, store_shade_mode},
    {RS(LASTPIXEL), ANY(TRUE, kPixel, raster.last_pixel)},
    {RS(LINEPATTERN), 0, kPixel, store_line_pattern},
    {RS(CLIPPLANEENABLE), 0, kVertex,
     WITH(store_within(s.raster.clip_plane_mask, v, 0, 0x3F, v & 0x3F))},
    {RS(WRAP0), ANY(0, kPixel, raster.wrap[0])},
    {RS(WRAP1), ANY(0, kPixel, raster.wrap[1])},
    {RS(WRAP2), ANY(0, kPixel, raster.wrap[2])},
    {RS(WRAP3), ANY(0, kPixel, raster.wrap[3])},
    {RS(WRAP4), ANY(0, kPixel, raster.wrap[4])},
    {RS(WRAP5), ANY(0, kPixel, raster.wrap[5])},
    {RS(WRAP6), ANY(0, kPixel, raster.wrap[6])},
    {RS(WRAP7), ANY(0, kPixel, raster.wrap[7])},

    {RS(POINTSIZE), ANY(float_bits(1), kVertex, points.size)},
    {RS(POINTSIZE_MIN), ANY(0, kVertex, points.min_size)},
    {RS(POINTSIZE_MAX), ANY(float_bits(engine::kMaxPointSize), kVertex, points.max_size)},
    {RS(POINTSPRITEENABLE), ANY(FALSE, kVertex, points.sprites)},
    {RS(POINTSCALEENABLE), ANY(FALSE, kVertex, points.scaled)},
    {RS(POINTSCALE_A), ANY(float_bits(1), kVertex, points.scale[0])},
    {RS(POINTSCALE_B), ANY(0, kVertex, points.scale[1])},
    {RS(POINTSCALE_C), ANY(0, kVertex, points.scale[2])},

    {RS(TEXTUREFACTOR), ANY(0xFFFFFFFF, kPixel, texture_factor)},
    {RS(ALPHATESTENABLE), ANY(FALSE, kPixel, alpha_test.enabled)},
    {RS(ALPHAFUNC), COMPARE(D3DCMP_ALWAYS, alpha_test.compare)},
    {RS(ALPHAREF), ANY(0, kPixel, alpha_test.reference)},

    {RS(ZENABLE), D3DZB_FALSE, kPixel,
     WITH(store_within(s.depth.mode, v, D3DZB_FALSE, D3DZB_USEW, D3DZB_TRUE))},
    {RS(ZWRITEENABLE), ANY(TRUE, kPixel, depth.write)},
    {RS(ZFUNC), COMPARE(D3DCMP_LESSEQUAL, depth.compare)},
    {RS(ZBIAS), 0, kPixel, WITH(store_within(s.depth.bias, v, 0, 16, 16))},

    {RS(STENCILENABLE), ANY(FALSE, kPixel, stencil.enabled)},
    {RS(STENCILFUNC), COMPARE(D3DCMP_ALWAYS, stencil.compare)},
    {RS(STENCILFAIL), STENCIL_OP(stencil.fail)},
    {RS(STENCILZFAIL), STENCIL_OP(stencil.depth_fail)},
    {RS(STENCILPASS), STENCIL_OP(stencil.pass)},
    {RS(STENCILREF), ANY(0, kPixel, stencil.reference)},
    {RS(STENCILMASK), ANY(0xFFFFFFFF, kPixel, stencil.mask)},
    {RS(STENCILWRITEMASK), ANY(0xFFFFFFFF, kPixel, stencil.write_mask)},

    {RS(ALPHABLENDENABLE), ANY(FALSE, kPixel, blend.enabled)},
    {RS(SRCBLEND),
     ONE_OF(D3DBLEND_ZERO, D3DBLEND_BOTHINVSRCALPHA, D3DBLEND_ONE, kPixel, blend.source)},
    {RS(DESTBLEND),
     ONE_OF(D3DBLEND_ZERO, D3DBLEND_SRCALPHASAT, D3DBLEND_ZERO, kPixel, blend.destination)},
    {RS(BLENDOP), ONE_OF(D3DBLENDOP_ADD, D3DBLENDOP_MAX, D3DBLENDOP_ADD, kPixel, blend.op)},
    {RS(COLORWRITEENABLE), 0xF, kPixel, WITH(store_any(s.blend.write_mask, v & 0xF))},
    {RS(DITHERENABLE), ANY(FALSE, kPixel, blend.dither)},

    // Whatever these say, this device draws the same, and rightly.
    {RS(CLIPPING), TRUE, kVertex, WITH(true)},
    {RS(SOFTWAREVERTEXPROCESSING), FALSE, kVertex, WITH(true)},
    {RS(MULTISAMPLEANTIALIAS), TRUE, kVertex, WITH(true)},
    {RS(MULTISAMPLEMASK), 0xFFFFFFFF, kVertex, WITH(true)},
    {RS(PATCHEDGESTYLE), D3DPATCHEDGE_DISCRETE, kVertex, WITH(true)},
    {RS(POSITIONORDER), D3DORDER_CUBIC, kVertex, WITH(true)},
    {RS(NORMALORDER), D3DORDER_LINEAR, kVertex, WITH(true)},
    {RS(DEBUGMONITORTOKEN), 0xBAADCAFE, kNeither, WITH(true)},

    // These ask for what the caps do not offer.
    {RS(ZVISIBLE), FALSE, kNeither, WITH(!v)},
    {RS(EDGEANTIALIAS), FALSE, kPixel, WITH(!v)},
    {RS(PATCHSEGMENTS), float_bits(1), kVertex, WITH(std::bit_cast<float>(v) <= 1)},
});

constexpr auto kStageStates = std::to_array<StageStateInfo>({
    {TSS(COLOROP), ONE_OF(D3DTOP_DISABLE, D3DTOP_LERP, D3DTOP_DISABLE, kPixel, color.op)},
    {TSS(COLORARG0), ARGUMENT(D3DTA_CURRENT, color.arguments[0])},
    {TSS(COLORARG1), ARGUMENT(D3DTA_TEXTURE, color.arguments[1])},
    {TSS(COLORARG2), ARGUMENT(D3DTA_CURRENT, color.arguments[2])},
    {TSS(ALPHAOP), ONE_OF(D3DTOP_DISABLE, D3DTOP_LERP, D3DTOP_DISABLE, kPixel, alpha.op)},
    {TSS(ALPHAARG0), ARGUMENT(D3DTA_CURRENT, alpha.arguments[0])},
    {TSS(ALPHAARG1), ARGUMENT(D3DTA_TEXTURE, alpha.arguments[1])},
    {TSS(ALPHAARG2), ARGUMENT(D3DTA_CURRENT, alpha.arguments[2])},
    {TSS(RESULTARG), D3DTA_CURRENT, kPixel, store_result_argument},

    {TSS(TEXCOORDINDEX), 0, kBoth, store_coordinate_index},
    {TSS(TEXTURETRANSFORMFLAGS), D3DTTFF_DISABLE, kBoth, store_transform_flags},

    {TSS(ADDRESSU), ADDRESS(0)},
    {TSS(ADDRESSV), ADDRESS(1)},
    {TSS(ADDRESSW), ADDRESS(2)},
    {TSS(BORDERCOLOR), ANY(0, kPixel, sampler.border)},
    {TSS(MAGFILTER), D3DTEXF_POINT, kPixel, WITH(store_filter(s.sampler.mag_filter, v))},
    {TSS(MINFILTER), D3DTEXF_POINT, kPixel, WITH(store_filter(s.sampler.min_filter, v))},
    {TSS(MIPFILTER), D3DTEXF_NONE, kPixel,
     WITH(store_within(s.sampler.mip_filter, v, D3DTEXF_NONE, D3DTEXF_LINEAR, D3DTEXF_LINEAR))},
    {TSS(MIPMAPLODBIAS), ANY(0, kPixel, sampler.lod_bias)},
    {TSS(MAXMIPLEVEL), 0, kPixel,
     WITH(store_any(s.sampler.max_mip_level, std::min<DWORD>(v, 0xFF)))},
    {TSS(MAXANISOTROPY), 1, kPixel,
     WITH(store_within(s.sampler.max_anisotropy, v, 1, engine::kMaxAnisotropy,
                       v ? engine::kMaxAnisotropy : 1))},

    {TSS(BUMPENVMAT00), ANY(0, kPixel, bump.matrix[0])},
    {TSS(BUMPENVMAT01), ANY(0, kPixel, bump.matrix[1])},
    {TSS(BUMPENVMAT10), ANY(0, kPixel, bump.matrix[2])},
    {TSS(BUMPENVMAT11), ANY(0, kPixel, bump.matrix[3])},
    {TSS(BUMPENVLSCALE), ANY(0, kPixel, bump.luminance_scale)},
    {TSS(BUMPENVLOFFSET), ANY(0, kPixel, bump.luminance_offset)},
});

#undef RS
#undef TSS
#undef WITH
#undef ANY
#undef ONE_OF
#undef COMPARE
#undef STENCIL_OP
#undef FOG_MODE
#undef COLOR_SOURCE
#undef ADDRESS
#undef ARGUMENT

template <std::size_t kLimit, class Info, std::size_t kCount>
constexpr std::array<const Info*, kLimit> index_by_type(const std::array<Info, kCount>& table) {
  std::array<const Info*, kLimit> index{};
  for (const Info& info : table) index[info.type] = &info;
  return index;
}

}  // namespace

std::span<const RenderStateInfo> render_state_table() { return kRenderStates; }
std::span<const StageStateInfo> stage_state_table() { return kStageStates; }

const RenderStateInfo* find_render_state(DWORD type) {
  static constexpr auto kIndex = index_by_type<kRenderStateLimit>(kRenderStates);
  return type < kIndex.size() ? kIndex[type] : nullptr;
}

const StageStateInfo* find_stage_state(DWORD type) {
  static constexpr auto kIndex = index_by_type<kStageStateLimit>(kStageStates);
  return type < kIndex.size() ? kIndex[type] : nullptr;
}

}  // namespace rast8::d3d8
