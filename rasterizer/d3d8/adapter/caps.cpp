// What the device can do. Programs choose their code paths by these, so each must be true.
#include "d3d8/adapter/caps.h"

#include "d3d8/object/rejection.h"
#include "d3d8/platform/platform.h"
#include "engine/vertex_input.h"

namespace rast8::d3d8 {
namespace {

// Where a cap has one bit for each value of an enumeration, in order: every value up to `last`.
constexpr DWORD all_caps_through(DWORD last) { return last * 2 - 1; }

void describe_driver(D3DCAPS8& caps) {
  caps.Caps = D3DCAPS_READ_SCANLINE;
  caps.Caps2 = D3DCAPS2_CANRENDERWINDOWED | D3DCAPS2_DYNAMICTEXTURES | D3DCAPS2_FULLSCREENGAMMA;
  caps.Caps3 = D3DCAPS3_ALPHA_FULLSCREEN_FLIP_OR_DISCARD;
  caps.PresentationIntervals =
      all_caps_through(D3DPRESENT_INTERVAL_FOUR) | D3DPRESENT_INTERVAL_IMMEDIATE;
  caps.CursorCaps = platform::native_presenter() ? D3DCURSORCAPS_COLOR | D3DCURSORCAPS_LOWRES : 0;
  caps.DevCaps =
      D3DDEVCAPS_EXECUTESYSTEMMEMORY | D3DDEVCAPS_EXECUTEVIDEOMEMORY |
      D3DDEVCAPS_TLVERTEXSYSTEMMEMORY | D3DDEVCAPS_TLVERTEXVIDEOMEMORY |
      D3DDEVCAPS_TEXTURESYSTEMMEMORY | D3DDEVCAPS_TEXTUREVIDEOMEMORY | D3DDEVCAPS_DRAWPRIMTLVERTEX |
      D3DDEVCAPS_CANRENDERAFTERFLIP | D3DDEVCAPS_DRAWPRIMITIVES2 | D3DDEVCAPS_DRAWPRIMITIVES2EX |
      D3DDEVCAPS_HWTRANSFORMANDLIGHT | D3DDEVCAPS_HWRASTERIZATION | D3DDEVCAPS_PUREDEVICE;
}

void describe_vertex_processing(D3DCAPS8& caps) {
  caps.FVFCaps = engine::kStageCount | D3DFVFCAPS_PSIZE;
  caps.VertexProcessingCaps = D3DVTXPCAPS_TEXGEN | D3DVTXPCAPS_MATERIALSOURCE7 |
                              D3DVTXPCAPS_DIRECTIONALLIGHTS | D3DVTXPCAPS_POSITIONALLIGHTS |
                              D3DVTXPCAPS_LOCALVIEWER | D3DVTXPCAPS_TWEENING;
  caps.MaxActiveLights = 8;  // More do shine, but programs size arrays and loops by this.
  caps.MaxUserClipPlanes = engine::kClipPlaneCount;
  caps.MaxVertexBlendMatrices = 4;
  caps.MaxVertexBlendMatrixIndex = engine::kWorldMatrixCount - 1;
  caps.MaxPointSize = engine::kMaxPointSize;
  caps.MaxPrimitiveCount = kMaxPrimitiveCount;
  caps.MaxVertexIndex = 0x7FFFFFFF;
  caps.MaxStreams = engine::kStreamCount;
  caps.MaxStreamStride = 0xFFFF;
  caps.MaxVertexW = 1e10F;
  caps.GuardBandLeft = caps.GuardBandTop = -engine::kGuardBand;
  caps.GuardBandRight = caps.GuardBandBottom = engine::kGuardBand;
}

void describe_rasterization(D3DCAPS8& caps) {
  caps.PrimitiveMiscCaps = D3DPMISCCAPS_MASKZ | D3DPMISCCAPS_LINEPATTERNREP |
                           D3DPMISCCAPS_CULLNONE | D3DPMISCCAPS_CULLCW | D3DPMISCCAPS_CULLCCW |
                           D3DPMISCCAPS_COLORWRITEENABLE | D3DPMISCCAPS_TSSARGTEMP |
                           D3DPMISCCAPS_BLENDOP;
  caps.RasterCaps = D3DPRASTERCAPS_DITHER | D3DPRASTERCAPS_PAT | D3DPRASTERCAPS_ZTEST |
                    D3DPRASTERCAPS_FOGVERTEX | D3DPRASTERCAPS_FOGTABLE | D3DPRASTERCAPS_FOGRANGE |
                    D3DPRASTERCAPS_WFOG | D3DPRASTERCAPS_ZFOG | D3DPRASTERCAPS_MIPMAPLODBIAS |
                    D3DPRASTERCAPS_ZBIAS | D3DPRASTERCAPS_ANISOTROPY | D3DPRASTERCAPS_WBUFFER |
                    D3DPRASTERCAPS_COLORPERSPECTIVE;
  caps.ShadeCaps = D3DPSHADECAPS_COLORGOURAUDRGB | D3DPSHADECAPS_SPECULARGOURAUDRGB |
                   D3DPSHADECAPS_ALPHAGOURAUDBLEND | D3DPSHADECAPS_FOGGOURAUD;
  caps.LineCaps = all_caps_through(D3DLINECAPS_FOG);
  caps.ZCmpCaps = caps.AlphaCmpCaps = all_caps_through(D3DPCMPCAPS_ALWAYS);
  caps.StencilCaps = all_caps_through(D3DSTENCILCAPS_DECR);
  caps.SrcBlendCaps = all_caps_through(D3DPBLENDCAPS_BOTHINVSRCALPHA);
  caps.DestBlendCaps = all_caps_through(D3DPBLENDCAPS_SRCALPHASAT);
}

void describe_texturing(D3DCAPS8& caps) {
  caps.TextureCaps = D3DPTEXTURECAPS_PERSPECTIVE | D3DPTEXTURECAPS_ALPHA |
                     D3DPTEXTURECAPS_ALPHAPALETTE | D3DPTEXTURECAPS_PROJECTED |
                     D3DPTEXTURECAPS_MIPMAP | D3DPTEXTURECAPS_CUBEMAP | D3DPTEXTURECAPS_MIPCUBEMAP |
                     D3DPTEXTURECAPS_VOLUMEMAP | D3DPTEXTURECAPS_MIPVOLUMEMAP;
  caps.CubeTextureFilterCaps = caps.VolumeTextureFilterCaps =
      D3DPTFILTERCAPS_MINFPOINT | D3DPTFILTERCAPS_MINFLINEAR | D3DPTFILTERCAPS_MIPFPOINT |
      D3DPTFILTERCAPS_MIPFLINEAR | D3DPTFILTERCAPS_MAGFPOINT | D3DPTFILTERCAPS_MAGFLINEAR;
  caps.TextureFilterCaps = caps.CubeTextureFilterCaps | D3DPTFILTERCAPS_MINFANISOTROPIC;
  caps.TextureAddressCaps = caps.VolumeTextureAddressCaps =
      all_caps_through(D3DPTADDRESSCAPS_MIRRORONCE);
  caps.TextureOpCaps = all_caps_through(D3DTEXOPCAPS_LERP);
  caps.MaxTextureWidth = caps.MaxTextureHeight = caps.MaxTextureAspectRatio = kMaxSurfaceSide;
  caps.MaxVolumeExtent = kMaxVolumeSide;
  caps.MaxTextureRepeat = 8192;
  caps.MaxAnisotropy = engine::kMaxAnisotropy;
  caps.MaxTextureBlendStages = caps.MaxSimultaneousTextures = engine::kStageCount;
}

}  // namespace

D3DCAPS8 device_caps(D3DDEVTYPE type) {
  D3DCAPS8 caps{};
  caps.DeviceType = type;
  caps.VertexShaderVersion = D3DVS_VERSION(0, 0);
  caps.PixelShaderVersion = D3DPS_VERSION(0, 0);
  describe_driver(caps);
  describe_vertex_processing(caps);
  describe_rasterization(caps);
  describe_texturing(caps);
  return caps;
}

void require_no_multisampling(D3DMULTISAMPLE_TYPE samples) {
  if (samples != D3DMULTISAMPLE_NONE) reject(D3DERR_NOTAVAILABLE, "multisampling is not supported");
}

}  // namespace rast8::d3d8
