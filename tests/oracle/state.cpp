#include "tests/oracle/state.h"

namespace rast8::test::oracle {
namespace {

// Those that are not zero.
RenderStates default_render_states() {
  return {{D3DRS_ZENABLE, D3DZB_TRUE},
          {D3DRS_ZWRITEENABLE, TRUE},
          {D3DRS_ZFUNC, D3DCMP_LESSEQUAL},
          {D3DRS_FILLMODE, D3DFILL_SOLID},
          {D3DRS_SHADEMODE, D3DSHADE_GOURAUD},
          {D3DRS_CULLMODE, D3DCULL_CCW},
          {D3DRS_LASTPIXEL, TRUE},
          {D3DRS_ALPHAFUNC, D3DCMP_ALWAYS},
          {D3DRS_SRCBLEND, D3DBLEND_ONE},
          {D3DRS_DESTBLEND, D3DBLEND_ZERO},
          {D3DRS_BLENDOP, D3DBLENDOP_ADD},
          {D3DRS_COLORWRITEENABLE, 0xF},
          {D3DRS_STENCILFAIL, D3DSTENCILOP_KEEP},
          {D3DRS_STENCILZFAIL, D3DSTENCILOP_KEEP},
          {D3DRS_STENCILPASS, D3DSTENCILOP_KEEP},
          {D3DRS_STENCILFUNC, D3DCMP_ALWAYS},
          {D3DRS_STENCILMASK, 0xFFFFFFFF},
          {D3DRS_STENCILWRITEMASK, 0xFFFFFFFF},
          {D3DRS_FOGEND, 1.f},
          {D3DRS_FOGDENSITY, 1.f},
          {D3DRS_LIGHTING, TRUE},
          {D3DRS_COLORVERTEX, TRUE},
          {D3DRS_LOCALVIEWER, TRUE},
          {D3DRS_DIFFUSEMATERIALSOURCE, D3DMCS_COLOR1},
          {D3DRS_SPECULARMATERIALSOURCE, D3DMCS_COLOR2},
          {D3DRS_TEXTUREFACTOR, 0xFFFFFFFF},
          {D3DRS_POINTSIZE, 1.f},
          {D3DRS_POINTSIZE_MAX, 256.f},
          {D3DRS_POINTSCALE_A, 1.f}};
}

StageStates default_stage_states(std::size_t stage) {
  return {{D3DTSS_COLOROP, stage == 0 ? D3DTOP_MODULATE : D3DTOP_DISABLE},
          {D3DTSS_ALPHAOP, stage == 0 ? D3DTOP_SELECTARG1 : D3DTOP_DISABLE},
          {D3DTSS_COLORARG0, D3DTA_CURRENT},
          {D3DTSS_COLORARG1, D3DTA_TEXTURE},
          {D3DTSS_COLORARG2, D3DTA_CURRENT},
          {D3DTSS_ALPHAARG0, D3DTA_CURRENT},
          {D3DTSS_ALPHAARG1, D3DTA_TEXTURE},
          {D3DTSS_ALPHAARG2, D3DTA_CURRENT},
          {D3DTSS_RESULTARG, D3DTA_CURRENT},
          {D3DTSS_TEXCOORDINDEX, stage},
          {D3DTSS_ADDRESSU, D3DTADDRESS_WRAP},
          {D3DTSS_ADDRESSV, D3DTADDRESS_WRAP},
          {D3DTSS_ADDRESSW, D3DTADDRESS_WRAP},
          {D3DTSS_MAGFILTER, D3DTEXF_POINT},
          {D3DTSS_MINFILTER, D3DTEXF_POINT},
          {D3DTSS_MAXANISOTROPY, 1}};
}

}  // namespace

State::State(const Draw& source, Extent size)
    : draw(source),
      pretransformed(is_pretransformed(source.layout.fvf)),
      viewport(source.viewport.value_or(whole_viewport(size))),
      view(transform(D3DTS_VIEW)),
      projection(transform(D3DTS_PROJECTION)) {
  set(default_render_states());
  set(draw.states);
  for (; stage_count < kStageCount; ++stage_count) {
    StageTable& stage = stages[stage_count];
    stage.set(default_stage_states(stage_count));
    stage.set(draw.stages[stage_count].states);
    if (stage[D3DTSS_COLOROP] == D3DTOP_DISABLE) break;
    if (stage[D3DTSS_COLORARG1] == D3DTA_TEXTURE && !draw.stages[stage_count].texture) break;
  }
}

Matrix State::transform(D3DTRANSFORMSTATETYPE which) const {
  const auto found = draw.transforms.find(which);
  Matrix matrix;
  for (std::size_t i = 0; i < 4; ++i) {
    matrix[i][i] = 1;
    if (found != draw.transforms.end()) std::ranges::copy(found->second.m[i], matrix[i].begin());
  }
  return matrix;
}

bool State::has_vertex_fog() const {
  return (*this)[D3DRS_FOGENABLE] && (*this)[D3DRS_FOGTABLEMODE] == D3DFOG_NONE &&
         (*this)[D3DRS_FOGVERTEXMODE] != D3DFOG_NONE && !pretransformed;
}

double State::fog_factor(DWORD mode, double distance) const {
  const double thickness = distance * number(D3DRS_FOGDENSITY);
  if (mode == D3DFOG_EXP) return std::min(std::exp(-thickness), 1.0);
  if (mode == D3DFOG_EXP2) return std::exp(-thickness * thickness);
  const double end = number(D3DRS_FOGEND);
  return std::clamp((end - distance) / (end - number(D3DRS_FOGSTART)), 0.0, 1.0);
}

D3DVIEWPORT8 whole_viewport(Extent size) {
  return {0, 0, static_cast<DWORD>(size.width), static_cast<DWORD>(size.height), 0, 1};
}

}  // namespace rast8::test::oracle
