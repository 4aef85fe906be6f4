// Cases that each lean on one feature of the pipeline.
#include <bit>
#include <cmath>

#include "tests/bench/common/content.h"
#include "tests/bench/wide/cases.h"

namespace rast8::bench {
namespace {

constexpr DWORD kRingAttributes = D3DFVF_NORMAL | D3DFVF_TEX1;
constexpr std::size_t kRings = 48;

// Lit, textured rings of 2,304 triangles that tumble over a floor. The floor is the last draw.
Workload gallery_of(DWORD position, Size size, unsigned seed) {
  Random random(seed);
  Workload gallery{.size = size, .background = 0xFF304050};
  gallery.meshes = {torus(position | kRingAttributes, 48, 24, 0.45f),
                    {.fvf = position | kRingAttributes}};
  add_panel(gallery.meshes[1], {-30, 0, 30}, {60, 0, 0}, {0, 0, -60}, {15, 15}, 16);
  gallery.textures = {bricks(random, 256),
                      mottle(random, 256, {0.3f, 0.3f, 0.3f, 1}, {0.7f, 0.7f, 0.7f, 1})};
  gallery.materials = {material({1, 1, 1, 1})};
  gallery.looks = {{.stages = {{{Combine::kModulate, Filter::kTrilinear}}}, .lit = true}};
  std::vector<Draw> draws(kRings, whole(gallery.meshes[0], 0));
  draws.push_back(whole(gallery.meshes[1], 1));
  gallery.frame_at = [=, start = random.between(0, kTurn)](float seconds) {
    Frame frame = looking({std::sin(seconds), 11, -9}, {0, 1, -1}, size.aspect(), 60);
    frame.lights = {sun({0.2f, -1, 0.4f}, {1.2f, 1.2f, 1.2f, 1})};
    frame.draws = draws;
    for (std::size_t i = 0; i < kRings; ++i) {
      const auto number = static_cast<float>(i);
      const D3DXVECTOR3 place(3 * std::fmod(number, 8.f) - 10.5f, 2,
                              3 * std::floor(number / 8) - 6);
      frame.draws[i].world = tumbled(start + seconds + number, place);
    }
    return frame;
  };
  return gallery;
}

Workload make_gallery(Size size, unsigned seed) { return gallery_of(D3DFVF_XYZ, size, seed); }
Workload make_skinned(Size size, unsigned seed) { return gallery_of(D3DFVF_XYZB1, size, seed); }

// 20,000 slivers about the eye, most of which cross the near plane or the picture's edges.
Workload make_slivers(Size size, unsigned seed) {
  Random random(seed);
  Workload slivers{.size = size, .meshes = {{.fvf = D3DFVF_XYZ | D3DFVF_DIFFUSE}}};
  slivers.looks = {{.cull = false}};
  Mesh& mesh = slivers.meshes[0];
  const auto near_eye = [&](float z) {
    return D3DXVECTOR3{random.between(-8, 8), random.between(-8, 8), z};
  };
  for (int i = 0; i < 20000; ++i) {
    const D3DXVECTOR3 tip = near_eye(random.between(2, 12));
    for (const D3DXVECTOR3& corner : {tip, tip + D3DXVECTOR3(0.02f, 0.02f, 0), near_eye(-5)}) {
      mesh.indices.push_back(mesh.vertex_count());
      mesh.add({.position = corner, .color = random.tint()});
    }
  }
  slivers.frame_at = [=, draw = whole(mesh)](float seconds) {
    Frame frame = looking({0, 0, 0}, {0.3f * std::sin(seconds), 0, 1}, size.aspect(), 10);
    frame.draws = {draw};
    return frame;
  };
  return slivers;
}

// Covers the target with `color`, times the textures that are set.
void cover(IDirect3DDevice8& device, Size size, D3DCOLOR color, float shift = 0) {
  Mesh sheet{.fvf = D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX1};
  add_grid(sheet, 1, 1, [&](float u, float v) {
    return Vertex{.position = {u * static_cast<float>(size.width) - 0.5f,
                               v * static_cast<float>(size.height) - 0.5f, 0},
                  .color = color,
                  .base = {u + shift, v}};
  });
  device.SetVertexShader(sheet.fvf);
  check(device.DrawPrimitiveUP(D3DPT_TRIANGLESTRIP, 2, sheet.words.data(), sheet.stride()));
}

template <D3DRENDERSTATETYPE kState, DWORD kValue>
class WithState : public Direct3dRenderer {
 public:
  WithState(const Workload& workload, const Formats& formats)
      : Direct3dRenderer(workload, formats) {
    device().SetRenderState(kState, kValue);
  }
};

class Anisotropic final : public Direct3dRenderer {
  using Direct3dRenderer::Direct3dRenderer;

  void set_look(const Look& look) override {
    Direct3dRenderer::set_look(look);
    device().SetTextureStageState(0, D3DTSS_MINFILTER, D3DTEXF_ANISOTROPIC);
    device().SetTextureStageState(0, D3DTSS_MAXANISOTROPY, 8);
  }
};

// Each further stage samples at a scale of its own.
template <DWORD kCount>
class ManyStages final : public Direct3dRenderer {
  using Direct3dRenderer::Direct3dRenderer;

  void set_look(const Look& look) override {
    Direct3dRenderer::set_look(look);
    for (DWORD i = 1; i < kCount; ++i) {
      D3DXMATRIX scale;
      D3DXMatrixScaling(&scale, 1 / static_cast<float>(i), 1 / static_cast<float>(i), 1);
      set_stage(i, {Combine::kModulate2x, Filter::kTrilinear});
      set_texture(i, 1);
      device().SetTextureStageState(i, D3DTSS_TEXCOORDINDEX, 0);
      device().SetTextureStageState(i, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT2);
      device().SetTransform(static_cast<D3DTRANSFORMSTATETYPE>(D3DTS_TEXTURE0 + i), &scale);
    }
  }
};

class Reflective final : public Direct3dRenderer {
 public:
  Reflective(const Workload& workload, const Formats& formats)
      : Direct3dRenderer(workload, formats) {
    const Picture& face = workload.textures[1][0];
    check(device().CreateCubeTexture(static_cast<UINT>(face.width), 1, 0, formats.texture,
                                     D3DPOOL_MANAGED, sky_.put()));
    for (int i = 0; i < 6; ++i) {
      ComPtr<IDirect3DSurface8> surface;
      check(sky_->GetCubeMapSurface(static_cast<D3DCUBEMAP_FACES>(i), 0, surface.put()));
      fill_surface(*surface, face);
    }
  }

 private:
  void set_look(const Look& look) override {
    Direct3dRenderer::set_look(look);
    set_stage(1, {Combine::kModulate2x, Filter::kBilinear});
    device().SetTexture(1, sky_.get());
    device().SetTextureStageState(1, D3DTSS_TEXCOORDINDEX, D3DTSS_TCI_CAMERASPACEREFLECTIONVECTOR);
    device().SetTextureStageState(1, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT3);
  }

  ComPtr<IDirect3DCubeTexture8> sky_;
};

// Each pair of indices is a line.
class Lines final : public Direct3dRenderer {
  using Direct3dRenderer::Direct3dRenderer;

  void draw(const Draw& draw) override {
    check(
        device().DrawIndexedPrimitive(D3DPT_LINELIST, 0, draw.vertices, 0, draw.triangles * 3 / 2));
  }
};

// The first corner of each particle is a point.
class PointSprites final : public WithState<D3DRS_POINTSPRITEENABLE, TRUE> {
  using WithState::WithState;

  void draw(const Draw& draw) override {
    ComPtr<IDirect3DVertexBuffer8> corners;
    UINT stride = 0;
    check(device().GetStreamSource(0, corners.put(), &stride));
    device().SetStreamSource(0, corners.get(), 4 * stride);
    device().SetRenderState(D3DRS_POINTSIZE, std::bit_cast<DWORD>(28.f));
    check(device().DrawPrimitive(D3DPT_POINTLIST, 0, draw.vertices / 4));
  }
};

class Skinned final : public WithState<D3DRS_VERTEXBLEND, D3DVBF_1WEIGHTS> {
  using WithState::WithState;

  void set_world(const D3DXMATRIX& world) override {
    const D3DXMATRIX bent = tumbled(0.6f) * world;
    device().SetTransform(D3DTS_WORLD, &world);
    device().SetTransform(D3DTS_WORLD1, &bent);
  }
};

class Clipped final : public WithState<D3DRS_CLIPPLANEENABLE, 0b111> {
 public:
  Clipped(const Workload& workload, const Formats& formats) : WithState(workload, formats) {
    const std::array<D3DXPLANE, 3> planes{{{1, 1, 0, 3}, {-1, 1, 0, 3}, {0, -1, 0, 3}}};
    for (DWORD i = 0; i < planes.size(); ++i) check(device().SetClipPlane(i, &planes[i].a));
  }
};

// A ring's shadow volume is the ring itself, stretched along the light.
class StencilShadows final : public Direct3dRenderer {
  using Direct3dRenderer::Direct3dRenderer;

  void end(const Frame& frame) override {
    set_look({.depth = Depth::kTest});
    set_mesh(0);
    device().SetRenderState(D3DRS_STENCILENABLE, TRUE);
    device().SetRenderState(D3DRS_STENCILFUNC, D3DCMP_ALWAYS);
    device().SetRenderState(D3DRS_COLORWRITEENABLE, 0);
    count_crossings(frame, D3DCULL_CCW, D3DSTENCILOP_INCR);
    count_crossings(frame, D3DCULL_CW, D3DSTENCILOP_DECR);

    set_look({.depth = Depth::kOff, .blend = true});
    device().SetRenderState(D3DRS_COLORWRITEENABLE, 0xF);
    device().SetRenderState(D3DRS_STENCILFUNC, D3DCMP_NOTEQUAL);
    device().SetRenderState(D3DRS_STENCILPASS, D3DSTENCILOP_KEEP);
    device().SetTexture(0, nullptr);
    cover(device(), workload().size, 0x90000000);
    device().SetRenderState(D3DRS_STENCILENABLE, FALSE);
    Direct3dRenderer::end(frame);
  }

  void count_crossings(const Frame& frame, D3DCULL cull, D3DSTENCILOP operation) {
    device().SetRenderState(D3DRS_CULLMODE, cull);
    device().SetRenderState(D3DRS_STENCILPASS, operation);
    for (std::size_t i = 0; i < kRings; ++i) {
      const D3DXMATRIX& ring = frame.draws[i].world;
      set_world({1, 0, 0, 0, 0, 5, 0, 0, 0, 0, 1, 0, ring._41, 0, ring._43, 1});
      draw(frame.draws[i]);
    }
  }
};

// Draws into a texture, and blurs that onto the back buffer in three passes.
class RenderToTexture final : public Direct3dRenderer {
 public:
  RenderToTexture(const Workload& workload, const Formats& formats)
      : Direct3dRenderer(workload, formats) {
    check(device().CreateTexture(static_cast<UINT>(workload.size.width),
                                 static_cast<UINT>(workload.size.height), 1, D3DUSAGE_RENDERTARGET,
                                 formats.color, D3DPOOL_DEFAULT, texture_.put()));
    check(texture_->GetSurfaceLevel(0, offscreen_.put()));
    check(device().GetRenderTarget(screen_.put()));
    check(device().GetDepthStencilSurface(depth_.put()));
  }

 private:
  void begin(const Frame& frame) override {
    check(device().SetRenderTarget(offscreen_.get(), depth_.get()));
    Direct3dRenderer::begin(frame);
  }

  void end(const Frame& frame) override {
    check(device().SetRenderTarget(screen_.get(), depth_.get()));
    set_look({.stages = {{{Combine::kModulate}}}, .depth = Depth::kOff, .blend = true});
    device().SetTexture(0, texture_.get());
    cover(device(), workload().size, 0xFFFFFFFF);
    cover(device(), workload().size, 0x80FFFFFF, 0.002f);
    cover(device(), workload().size, 0x55FFFFFF, -0.002f);
    device().SetTexture(0, nullptr);
    Direct3dRenderer::end(frame);
  }

  ComPtr<IDirect3DTexture8> texture_;
  ComPtr<IDirect3DSurface8> offscreen_;
  ComPtr<IDirect3DSurface8> screen_;
  ComPtr<IDirect3DSurface8> depth_;
};

}  // namespace

std::vector<Case> feature_cases() {
  return {
      {{"stencil-shadows", make_gallery}, make_renderer<StencilShadows>},
      {{"cube-map", make_gallery}, make_renderer<Reflective>},
      {.recipe = {"dxt1", make_level}, .formats = {.texture = D3DFMT_DXT1}},
      {.recipe = {"dxt5", make_particles}, .formats = {.texture = D3DFMT_DXT5}},
      {.recipe = {"texture-565", make_level}, .formats = {.texture = D3DFMT_R5G6B5}},
      {.recipe = {"texture-4444", make_sprites}, .formats = {.texture = D3DFMT_A4R4G4B4}},
      {.recipe = {"target-565", make_level},
       .formats = {.color = D3DFMT_R5G6B5, .depth = D3DFMT_D16}},
      {.recipe = {"target-565-blend", make_particles}, .formats = {.color = D3DFMT_R5G6B5}},
      {{"anisotropy", make_level}, make_renderer<Anisotropic>},
      {{"4-stages", make_gallery}, make_renderer<ManyStages<4>>},
      {{"8-stages", make_gallery}, make_renderer<ManyStages<8>>},
      {{"lines", make_gallery}, make_renderer<Lines>},
      {{"wireframe", make_gallery}, make_renderer<WithState<D3DRS_FILLMODE, D3DFILL_WIREFRAME>>},
      {{"point-sprites", make_particles}, make_renderer<PointSprites>},
      {{"skinning", make_skinned}, make_renderer<Skinned>},
      {{"clipping", make_slivers}, make_renderer<Clipped>},
      {{"render-to-texture", make_gallery}, make_renderer<RenderToTexture>},
      {{"room-64", make_room, {64, 64}}},
      {{"level-64", make_level, {64, 64}}},
      {{"level-4k", make_level, {3840, 2160}}},
      {{"layers-4k", make_layers, {3840, 2160}}},
  };
}

}  // namespace rast8::bench
