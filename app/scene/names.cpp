// The one table of Direct3D's names. Each is spelt once, and the compiler finds its value.
#include "app/scene/names.h"

#include <d3dx8.h>

#include <vector>

#include "base/pixel_format.h"

namespace rast8::scene {
namespace {

// clang-format off
#define NAME(prefix, name) Name{#name, static_cast<DWORD>(prefix##name)}
#define FLAG(prefix, name) Name{#name, static_cast<DWORD>(prefix##name), true}

constexpr Name kZBufferTypes[] = {NAME(D3DZB_, FALSE), NAME(D3DZB_, TRUE), NAME(D3DZB_, USEW)};
constexpr Name kFillModes[] = {
    NAME(D3DFILL_, POINT), NAME(D3DFILL_, WIREFRAME), NAME(D3DFILL_, SOLID)};
constexpr Name kShadeModes[] = {
    NAME(D3DSHADE_, FLAT), NAME(D3DSHADE_, GOURAUD), NAME(D3DSHADE_, PHONG)};
constexpr Name kBlends[] = {
    NAME(D3DBLEND_, ZERO), NAME(D3DBLEND_, ONE), NAME(D3DBLEND_, SRCCOLOR),
    NAME(D3DBLEND_, INVSRCCOLOR), NAME(D3DBLEND_, SRCALPHA), NAME(D3DBLEND_, INVSRCALPHA),
    NAME(D3DBLEND_, DESTALPHA), NAME(D3DBLEND_, INVDESTALPHA), NAME(D3DBLEND_, DESTCOLOR),
    NAME(D3DBLEND_, INVDESTCOLOR), NAME(D3DBLEND_, SRCALPHASAT), NAME(D3DBLEND_, BOTHSRCALPHA),
    NAME(D3DBLEND_, BOTHINVSRCALPHA)};
constexpr Name kBlendOps[] = {
    NAME(D3DBLENDOP_, ADD), NAME(D3DBLENDOP_, SUBTRACT), NAME(D3DBLENDOP_, REVSUBTRACT),
    NAME(D3DBLENDOP_, MIN), NAME(D3DBLENDOP_, MAX)};
constexpr Name kCullModes[] = {NAME(D3DCULL_, NONE), NAME(D3DCULL_, CW), NAME(D3DCULL_, CCW)};
constexpr Name kCompares[] = {
    NAME(D3DCMP_, NEVER), NAME(D3DCMP_, LESS), NAME(D3DCMP_, EQUAL), NAME(D3DCMP_, LESSEQUAL),
    NAME(D3DCMP_, GREATER), NAME(D3DCMP_, NOTEQUAL), NAME(D3DCMP_, GREATEREQUAL),
    NAME(D3DCMP_, ALWAYS)};
constexpr Name kFogModes[] = {
    NAME(D3DFOG_, NONE), NAME(D3DFOG_, EXP), NAME(D3DFOG_, EXP2), NAME(D3DFOG_, LINEAR)};
constexpr Name kStencilOps[] = {
    NAME(D3DSTENCILOP_, KEEP), NAME(D3DSTENCILOP_, ZERO), NAME(D3DSTENCILOP_, REPLACE),
    NAME(D3DSTENCILOP_, INCRSAT), NAME(D3DSTENCILOP_, DECRSAT), NAME(D3DSTENCILOP_, INVERT),
    NAME(D3DSTENCILOP_, INCR), NAME(D3DSTENCILOP_, DECR)};
constexpr Name kWraps[] = {
    FLAG(D3DWRAP_, U), FLAG(D3DWRAP_, V), FLAG(D3DWRAP_, W), FLAG(D3DWRAP, COORD_0),
    FLAG(D3DWRAP, COORD_1), FLAG(D3DWRAP, COORD_2), FLAG(D3DWRAP, COORD_3)};
constexpr Name kMaterialSources[] = {
    NAME(D3DMCS_, MATERIAL), NAME(D3DMCS_, COLOR1), NAME(D3DMCS_, COLOR2)};
constexpr Name kVertexBlends[] = {
    NAME(D3DVBF_, DISABLE), NAME(D3DVBF_, 0WEIGHTS), NAME(D3DVBF_, 1WEIGHTS),
    NAME(D3DVBF_, 2WEIGHTS), NAME(D3DVBF_, 3WEIGHTS), NAME(D3DVBF_, TWEENING)};
constexpr Name kClipPlanes[] = {
    FLAG(D3D, CLIPPLANE0), FLAG(D3D, CLIPPLANE1), FLAG(D3D, CLIPPLANE2), FLAG(D3D, CLIPPLANE3),
    FLAG(D3D, CLIPPLANE4), FLAG(D3D, CLIPPLANE5)};
constexpr Name kPatchEdges[] = {NAME(D3DPATCHEDGE_, DISCRETE), NAME(D3DPATCHEDGE_, CONTINUOUS)};
constexpr Name kMonitorTokens[] = {NAME(D3DDMT_, ENABLE), NAME(D3DDMT_, DISABLE)};
constexpr Name kChannels[] = {
    FLAG(D3DCOLORWRITEENABLE_, RED), FLAG(D3DCOLORWRITEENABLE_, GREEN),
    FLAG(D3DCOLORWRITEENABLE_, BLUE), FLAG(D3DCOLORWRITEENABLE_, ALPHA)};
constexpr Name kOrders[] = {
    NAME(D3DORDER_, LINEAR), NAME(D3DORDER_, QUADRATIC), NAME(D3DORDER_, CUBIC),
    NAME(D3DORDER_, QUINTIC)};

constexpr Name kTextureOps[] = {
    NAME(D3DTOP_, DISABLE), NAME(D3DTOP_, SELECTARG1), NAME(D3DTOP_, SELECTARG2),
    NAME(D3DTOP_, MODULATE), NAME(D3DTOP_, MODULATE2X), NAME(D3DTOP_, MODULATE4X),
    NAME(D3DTOP_, ADD), NAME(D3DTOP_, ADDSIGNED), NAME(D3DTOP_, ADDSIGNED2X),
    NAME(D3DTOP_, SUBTRACT), NAME(D3DTOP_, ADDSMOOTH), NAME(D3DTOP_, BLENDDIFFUSEALPHA),
    NAME(D3DTOP_, BLENDTEXTUREALPHA), NAME(D3DTOP_, BLENDFACTORALPHA),
    NAME(D3DTOP_, BLENDTEXTUREALPHAPM), NAME(D3DTOP_, BLENDCURRENTALPHA),
    NAME(D3DTOP_, PREMODULATE), NAME(D3DTOP_, MODULATEALPHA_ADDCOLOR),
    NAME(D3DTOP_, MODULATECOLOR_ADDALPHA), NAME(D3DTOP_, MODULATEINVALPHA_ADDCOLOR),
    NAME(D3DTOP_, MODULATEINVCOLOR_ADDALPHA), NAME(D3DTOP_, BUMPENVMAP),
    NAME(D3DTOP_, BUMPENVMAPLUMINANCE), NAME(D3DTOP_, DOTPRODUCT3), NAME(D3DTOP_, MULTIPLYADD),
    NAME(D3DTOP_, LERP)};
constexpr Name kArguments[] = {
    NAME(D3DTA_, DIFFUSE), NAME(D3DTA_, CURRENT), NAME(D3DTA_, TEXTURE), NAME(D3DTA_, TFACTOR),
    NAME(D3DTA_, SPECULAR), NAME(D3DTA_, TEMP), FLAG(D3DTA_, COMPLEMENT),
    FLAG(D3DTA_, ALPHAREPLICATE)};
constexpr Name kResults[] = {NAME(D3DTA_, CURRENT), NAME(D3DTA_, TEMP)};
constexpr Name kCoordinateSources[] = {
    NAME(D3DTSS_TCI_, PASSTHRU), NAME(D3DTSS_TCI_, CAMERASPACENORMAL),
    NAME(D3DTSS_TCI_, CAMERASPACEPOSITION), NAME(D3DTSS_TCI_, CAMERASPACEREFLECTIONVECTOR)};
constexpr Name kAddresses[] = {
    NAME(D3DTADDRESS_, WRAP), NAME(D3DTADDRESS_, MIRROR), NAME(D3DTADDRESS_, CLAMP),
    NAME(D3DTADDRESS_, BORDER), NAME(D3DTADDRESS_, MIRRORONCE)};
constexpr Name kFilters[] = {
    NAME(D3DTEXF_, NONE), NAME(D3DTEXF_, POINT), NAME(D3DTEXF_, LINEAR),
    NAME(D3DTEXF_, ANISOTROPIC), NAME(D3DTEXF_, FLATCUBIC), NAME(D3DTEXF_, GAUSSIANCUBIC)};
constexpr Name kTextureTransforms[] = {
    NAME(D3DTTFF_, DISABLE), NAME(D3DTTFF_, COUNT1), NAME(D3DTTFF_, COUNT2),
    NAME(D3DTTFF_, COUNT3), NAME(D3DTTFF_, COUNT4), FLAG(D3DTTFF_, PROJECTED)};

constexpr Name kPrimitiveTypes[] = {
    NAME(D3DPT_, POINTLIST), NAME(D3DPT_, LINELIST), NAME(D3DPT_, LINESTRIP),
    NAME(D3DPT_, TRIANGLELIST), NAME(D3DPT_, TRIANGLESTRIP), NAME(D3DPT_, TRIANGLEFAN)};
constexpr Name kLightTypes[] = {
    NAME(D3DLIGHT_, POINT), NAME(D3DLIGHT_, SPOT), NAME(D3DLIGHT_, DIRECTIONAL)};
constexpr Name kClearFlags[] = {
    FLAG(D3DCLEAR_, TARGET), FLAG(D3DCLEAR_, ZBUFFER), FLAG(D3DCLEAR_, STENCIL)};
constexpr Name kTextureTypes[] = {
    NAME(D3DRTYPE_, TEXTURE), NAME(D3DRTYPE_, CUBETEXTURE), NAME(D3DRTYPE_, VOLUMETEXTURE)};
constexpr Name kCubeFaces[] = {
    NAME(D3DCUBEMAP_FACE_, POSITIVE_X), NAME(D3DCUBEMAP_FACE_, NEGATIVE_X),
    NAME(D3DCUBEMAP_FACE_, POSITIVE_Y), NAME(D3DCUBEMAP_FACE_, NEGATIVE_Y),
    NAME(D3DCUBEMAP_FACE_, POSITIVE_Z), NAME(D3DCUBEMAP_FACE_, NEGATIVE_Z)};
constexpr Name kImageFilters[] = {
    NAME(D3DX_FILTER_, NONE), NAME(D3DX_FILTER_, POINT), NAME(D3DX_FILTER_, LINEAR),
    NAME(D3DX_FILTER_, TRIANGLE), NAME(D3DX_FILTER_, BOX), FLAG(D3DX_FILTER_, MIRROR),
    FLAG(D3DX_FILTER_, MIRROR_U), FLAG(D3DX_FILTER_, MIRROR_V), FLAG(D3DX_FILTER_, MIRROR_W),
    FLAG(D3DX_FILTER_, DITHER)};

#define SIZES(set) \
    Name{"TEXCOORDSIZE1(" #set ")", D3DFVF_TEXCOORDSIZE1(set), true}, \
    Name{"TEXCOORDSIZE2(" #set ")", D3DFVF_TEXCOORDSIZE2(set), true}, \
    Name{"TEXCOORDSIZE3(" #set ")", D3DFVF_TEXCOORDSIZE3(set), true}, \
    Name{"TEXCOORDSIZE4(" #set ")", DWORD{D3DFVF_TEXTUREFORMAT4} << (16 + 2 * (set)), true}
constexpr Name kFvfFlags[] = {
    NAME(D3DFVF_, XYZ), NAME(D3DFVF_, XYZRHW), NAME(D3DFVF_, XYZB1), NAME(D3DFVF_, XYZB2),
    NAME(D3DFVF_, XYZB3), NAME(D3DFVF_, XYZB4), NAME(D3DFVF_, XYZB5),
    FLAG(D3DFVF_, LASTBETA_UBYTE4), FLAG(D3DFVF_, NORMAL), FLAG(D3DFVF_, PSIZE),
    FLAG(D3DFVF_, DIFFUSE), FLAG(D3DFVF_, SPECULAR), NAME(D3DFVF_, TEX0), NAME(D3DFVF_, TEX1),
    NAME(D3DFVF_, TEX2), NAME(D3DFVF_, TEX3), NAME(D3DFVF_, TEX4), NAME(D3DFVF_, TEX5),
    NAME(D3DFVF_, TEX6), NAME(D3DFVF_, TEX7), NAME(D3DFVF_, TEX8),
    SIZES(0), SIZES(1), SIZES(2), SIZES(3), SIZES(4), SIZES(5), SIZES(6), SIZES(7)};
#undef SIZES
#undef FLAG
#undef NAME

#define STATE(name, kind, ...) StateInfo{#name, D3DRS_##name, ValueKind::kind, {__VA_ARGS__}}
constexpr StateInfo kRenderStates[] = {
    STATE(ZENABLE, kEnum, kZBufferTypes),
    STATE(FILLMODE, kEnum, kFillModes),
    STATE(SHADEMODE, kEnum, kShadeModes),
    STATE(LINEPATTERN, kMask),
    STATE(ZWRITEENABLE, kBool),
    STATE(ALPHATESTENABLE, kBool),
    STATE(LASTPIXEL, kBool),
    STATE(SRCBLEND, kEnum, kBlends),
    STATE(DESTBLEND, kEnum, kBlends),
    STATE(CULLMODE, kEnum, kCullModes),
    STATE(ZFUNC, kEnum, kCompares),
    STATE(ALPHAREF, kInteger),
    STATE(ALPHAFUNC, kEnum, kCompares),
    STATE(DITHERENABLE, kBool),
    STATE(ALPHABLENDENABLE, kBool),
    STATE(FOGENABLE, kBool),
    STATE(SPECULARENABLE, kBool),
    STATE(ZVISIBLE, kBool),
    STATE(FOGCOLOR, kColor),
    STATE(FOGTABLEMODE, kEnum, kFogModes),
    STATE(FOGSTART, kFloat),
    STATE(FOGEND, kFloat),
    STATE(FOGDENSITY, kFloat),
    STATE(EDGEANTIALIAS, kBool),
    STATE(ZBIAS, kInteger),
    STATE(RANGEFOGENABLE, kBool),
    STATE(STENCILENABLE, kBool),
    STATE(STENCILFAIL, kEnum, kStencilOps),
    STATE(STENCILZFAIL, kEnum, kStencilOps),
    STATE(STENCILPASS, kEnum, kStencilOps),
    STATE(STENCILFUNC, kEnum, kCompares),
    STATE(STENCILREF, kInteger),
    STATE(STENCILMASK, kMask),
    STATE(STENCILWRITEMASK, kMask),
    STATE(TEXTUREFACTOR, kColor),
    STATE(WRAP0, kFlags, kWraps), STATE(WRAP1, kFlags, kWraps),
    STATE(WRAP2, kFlags, kWraps), STATE(WRAP3, kFlags, kWraps),
    STATE(WRAP4, kFlags, kWraps), STATE(WRAP5, kFlags, kWraps),
    STATE(WRAP6, kFlags, kWraps), STATE(WRAP7, kFlags, kWraps),
    STATE(CLIPPING, kBool),
    STATE(LIGHTING, kBool),
    STATE(AMBIENT, kColor),
    STATE(FOGVERTEXMODE, kEnum, kFogModes),
    STATE(COLORVERTEX, kBool),
    STATE(LOCALVIEWER, kBool),
    STATE(NORMALIZENORMALS, kBool),
    STATE(DIFFUSEMATERIALSOURCE, kEnum, kMaterialSources),
    STATE(SPECULARMATERIALSOURCE, kEnum, kMaterialSources),
    STATE(AMBIENTMATERIALSOURCE, kEnum, kMaterialSources),
    STATE(EMISSIVEMATERIALSOURCE, kEnum, kMaterialSources),
    STATE(VERTEXBLEND, kEnum, kVertexBlends),
    STATE(CLIPPLANEENABLE, kFlags, kClipPlanes),
    STATE(SOFTWAREVERTEXPROCESSING, kBool),
    STATE(POINTSIZE, kFloat),
    STATE(POINTSIZE_MIN, kFloat),
    STATE(POINTSPRITEENABLE, kBool),
    STATE(POINTSCALEENABLE, kBool),
    STATE(POINTSCALE_A, kFloat),
    STATE(POINTSCALE_B, kFloat),
    STATE(POINTSCALE_C, kFloat),
    STATE(MULTISAMPLEANTIALIAS, kBool),
    STATE(MULTISAMPLEMASK, kMask),
    STATE(PATCHEDGESTYLE, kEnum, kPatchEdges),
    STATE(PATCHSEGMENTS, kFloat),
    STATE(DEBUGMONITORTOKEN, kEnum, kMonitorTokens),
    STATE(POINTSIZE_MAX, kFloat),
    STATE(INDEXEDVERTEXBLENDENABLE, kBool),
    STATE(COLORWRITEENABLE, kFlags, kChannels),
    STATE(TWEENFACTOR, kFloat),
    STATE(BLENDOP, kEnum, kBlendOps),
    STATE(POSITIONORDER, kEnum, kOrders),
    STATE(NORMALORDER, kEnum, kOrders)};
#undef STATE

#define STATE(name, kind, ...) StateInfo{#name, D3DTSS_##name, ValueKind::kind, {__VA_ARGS__}}
constexpr StateInfo kStageStates[] = {
    STATE(COLOROP, kEnum, kTextureOps),
    STATE(COLORARG1, kFlags, kArguments),
    STATE(COLORARG2, kFlags, kArguments),
    STATE(COLORARG0, kFlags, kArguments),
    STATE(ALPHAOP, kEnum, kTextureOps),
    STATE(ALPHAARG1, kFlags, kArguments),
    STATE(ALPHAARG2, kFlags, kArguments),
    STATE(ALPHAARG0, kFlags, kArguments),
    STATE(RESULTARG, kEnum, kResults),
    STATE(TEXCOORDINDEX, kFlags, kCoordinateSources),
    STATE(TEXTURETRANSFORMFLAGS, kFlags, kTextureTransforms),
    STATE(ADDRESSU, kEnum, kAddresses),
    STATE(ADDRESSV, kEnum, kAddresses),
    STATE(ADDRESSW, kEnum, kAddresses),
    STATE(BORDERCOLOR, kColor),
    STATE(MAGFILTER, kEnum, kFilters),
    STATE(MINFILTER, kEnum, kFilters),
    STATE(MIPFILTER, kEnum, kFilters),
    STATE(MIPMAPLODBIAS, kFloat),
    STATE(MAXMIPLEVEL, kInteger),
    STATE(MAXANISOTROPY, kInteger),
    STATE(BUMPENVMAT00, kFloat),
    STATE(BUMPENVMAT01, kFloat),
    STATE(BUMPENVMAT10, kFloat),
    STATE(BUMPENVMAT11, kFloat),
    STATE(BUMPENVLSCALE, kFloat),
    STATE(BUMPENVLOFFSET, kFloat)};
#undef STATE
// clang-format on

std::vector<Name> format_names(bool depth) {
  std::vector<Name> names;
  for (const FormatInfo& info : all_formats()) {
    if ((info.kind == FormatKind::kDepth) == depth) {
      names.push_back({info.name, static_cast<DWORD>(info.format)});
    }
  }
  return names;
}

}  // namespace

std::span<const StateInfo> render_states() { return kRenderStates; }
std::span<const StateInfo> stage_states() { return kStageStates; }
Names primitive_types() { return kPrimitiveTypes; }
Names light_types() { return kLightTypes; }
Names clear_flags() { return kClearFlags; }
Names texture_types() { return kTextureTypes; }
Names cube_faces() { return kCubeFaces; }
Names fvf_flags() { return kFvfFlags; }
Names image_filters() { return kImageFilters; }

Names color_formats() {
  static const std::vector<Name> names = format_names(false);
  return names;
}

Names depth_formats() {
  static const std::vector<Name> names = format_names(true);
  return names;
}

}  // namespace rast8::scene
