// Bad numbers and bad indices cost at most their own primitive. The sanitizer builds see the rest.
#include "tests/support/matchers.h"
#include "tests/support/shapes.h"
#include "tests/support/upload.h"

namespace rast8::test {
namespace {

// Draws `bad` in the left half of a target, and expects the right half to be as if it had not.
void expect_harmless(Draw bad) {
  bad.viewport = {0, 0, 8, 8, 0, 1};
  const Picture picture = render({bad, screen_quad(kGreen, 1, {12, 0, 16, 8})}, {16, 8});
  for (const std::string& row : sketch(picture)) {
    ASSERT_EQ(row.substr(8), "....GGGG") << describe({.commands = {bad}});
  }
}

TEST(BadInput, ATriangleWithANonFinitePositionIsSkippedAndItsNeighborsAreNot) {
  for (const float bad : {kNan, kInfinity, -kInfinity}) {
    for (Draw draw : {screen_quad(kGreen), world_quad(kGreen)}) {
      for (std::size_t axis = 0; axis < 2; ++axis) {
        draw.vertices.resize(4);
        draw.vertices.push_back(draw.vertices[0]);
        draw.vertices[4].position[axis] = bad;
        draw.vertices[4].diffuse = kRed;
        draw.primitive = D3DPT_TRIANGLELIST;
        draw.indices = {0, 1, 2, 4, 1, 2, 1, 3, 2, 1, 4, 2};
        draw.set({{D3DRS_CULLMODE, D3DCULL_NONE}});
        EXPECT_THAT(render({draw}).pixels, testing::Each(kGreen)) << bad;
      }
    }
  }
}

TEST(BadInput, AnyPositionStaysInsideTheViewport) {
  for (const float bad : kBadNumbers) {
    for (DWORD primitive = D3DPT_POINTLIST; primitive <= D3DPT_TRIANGLEFAN; ++primitive) {
      for (const Draw& quad : {screen_quad(), world_quad()}) {
        for (std::size_t component = 0; component < 4; ++component) {
          Draw draw = Draw(quad).set({{D3DRS_CULLMODE, D3DCULL_NONE}});
          draw.primitive = static_cast<D3DPRIMITIVETYPE>(primitive);
          (component < 3 ? draw.vertices[1].position[component] : draw.vertices[1].rhw) = bad;
          expect_harmless(draw);
        }
      }
    }
  }
}

TEST(BadInput, AWOfZeroDrawsNothingOrItsVisiblePart) {
  Draw draw = world_quad(kGreen, 0);
  draw.transforms[D3DTS_PROJECTION] = matrix_of({});
  EXPECT_THAT(render({draw}).pixels, testing::Each(0u));

  draw = in_world(D3DPT_TRIANGLELIST, {{-4, 4, 2}, {4, 4, 2}, {0, -4, 0}})
             .fill(&Vertex::diffuse, kGreen);
  draw.transforms[D3DTS_PROJECTION] = perspective(0.5f, 10);
  EXPECT_THAT(center_of({draw}), IsColor(kGreen));
}

TEST(BadInput, AnyCoordinateSamplesInsideTheTexture) {
  const TexturePtr textures[] = {
      share(flat_levels(D3DRTYPE_TEXTURE, {5, 3}, {kGreen, kGreen, kGreen})),
      share(flat_levels(D3DRTYPE_TEXTURE, {4, 4}, {kGreen})),
      share(flat_levels(D3DRTYPE_CUBETEXTURE, {2, 2}, std::vector(12, kGreen))),
      share(flat_levels(D3DRTYPE_VOLUMETEXTURE, {4, 2, 2}, {kGreen, kGreen}))};
  Canvas canvas;
  for (const TexturePtr& texture : textures) {
    for (const float bad : kBadNumbers) {
      for (DWORD mode = D3DTADDRESS_WRAP; mode <= D3DTADDRESS_MIRRORONCE; ++mode) {
        for (DWORD filter = D3DTEXF_POINT; filter <= D3DTEXF_ANISOTROPIC; ++filter) {
          Draw draw = sample_at(texture, {bad, bad, bad});
          draw.vertices[0].coords[0] = {0.5f, 0.5f, 0.5f};
          draw.stages[0].set({{D3DTSS_ADDRESSU, mode},
                              {D3DTSS_ADDRESSV, mode},
                              {D3DTSS_ADDRESSW, mode},
                              {D3DTSS_BORDERCOLOR, kGreen},
                              {D3DTSS_MINFILTER, filter},
                              {D3DTSS_MAGFILTER, filter},
                              {D3DTSS_MAXANISOTROPY, 16},
                              {D3DTSS_MIPFILTER, filter - 1}});
          canvas.run({Clear{}, draw});
          ASSERT_THAT(canvas.picture().pixels, testing::Each(IsNear(kGreen, 2)))
              << describe({.commands = {draw}});
        }
      }
    }
  }
}

TEST(BadInput, AnyNumberInAStateStaysInsideTheViewport) {
  for (const float bad : kBadNumbers) {
    Draw draw = world_quad().fill(&Vertex::normal, {bad, 0, -1});
    draw.stages[0] = {texture_of({}, {0x7F7F}, D3DFMT_V8U8),
                      {{D3DTSS_COLOROP, D3DTOP_BUMPENVMAPLUMINANCE},
                       {D3DTSS_BUMPENVMAT00, bad},
                       {D3DTSS_BUMPENVLSCALE, bad}}};
    draw.stages[1] = {share(flat_levels(D3DRTYPE_TEXTURE, {2, 2}, {kRed, kBlue})),
                      {{D3DTSS_COLOROP, D3DTOP_ADD},
                       {D3DTSS_MIPFILTER, D3DTEXF_LINEAR},
                       {D3DTSS_MIPMAPLODBIAS, bad}}};
    draw.material = {{bad, 1, 1, bad}, {}, {1, 1, 1, 1}, {}, bad};
    draw.lights = {{.Type = D3DLIGHT_SPOT,
                    .Diffuse = {1, bad, 1, 1},
                    .Specular = {1, 1, 1, 1},
                    .Position = {0, 0, -1},
                    .Direction = {0, 0, 1},
                    .Range = 9,
                    .Falloff = bad,
                    .Theta = 1,
                    .Phi = 1}};
    draw.set({{D3DRS_LIGHTING, TRUE},
              {D3DRS_SPECULARENABLE, TRUE},
              {D3DRS_FOGENABLE, TRUE},
              {D3DRS_FOGTABLEMODE, D3DFOG_EXP2},
              {D3DRS_FOGDENSITY, bad}});
    expect_harmless(draw);
    expect_harmless(Draw(draw).set(
        {{D3DRS_FILLMODE, D3DFILL_POINT}, {D3DRS_POINTSIZE, bad}, {D3DRS_POINTSIZE_MAX, bad}}));
    draw.clip_planes = {{bad, 1, 0, 0}};
    expect_harmless(Draw(draw).set({{D3DRS_CLIPPLANEENABLE, 1}}));
    draw.transforms[D3DTS_WORLD] = scaling(bad, 1, 1);
    expect_harmless(draw);
  }
}

TEST(BadInput, IndicesAndCountsPastABuffersEndDrawNothing) {
  Canvas canvas;
  IDirect3DDevice8& device = canvas.device();
  const Draw quad = screen_quad(kGreen);
  const auto stride = static_cast<UINT>(stride_of(quad.layout));
  const Bytes indices = little_endian({0, 1, 4, 0, 0xFFFFFFFF, 2, 0x80000000, 1, 2, 0, 1, 2}, 4);
  const auto index_buffer = upload_indices(device, indices, D3DFMT_INDEX32);
  device.SetVertexShader(quad.layout.fvf);
  device.SetRenderState(D3DRS_CULLMODE, D3DCULL_NONE);
  device.SetStreamSource(0, upload_vertices(device, pack(quad.vertices, quad.layout)).get(),
                         stride);

  device.DrawPrimitive(D3DPT_TRIANGLELIST, 2, 1);
  device.DrawPrimitive(D3DPT_TRIANGLELIST, 0xFFFFFFFF, 2);
  device.DrawPrimitive(D3DPT_TRIANGLELIST, 4, 0x55555556);
  device.SetIndices(index_buffer.get(), 0);
  device.DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 4, 0, 3);
  device.DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0xFFFFFFFF, 0, 3);
  device.DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 4, 10, 1);
  device.DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 4, 0xFFFFFFFF, 1);
  device.SetIndices(index_buffer.get(), 0xFFFFFFFF);
  device.DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 4, 9, 1);
  EXPECT_THAT(canvas.picture().pixels, testing::Each(0u));

  device.SetIndices(index_buffer.get(), 0);
  device.DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 4, 9, 1);
  EXPECT_THAT(canvas.picture().at(1, 1), IsColor(kGreen));
}

TEST(BadInput, ResourcesMayBeReleasedWhileTheirDrawIsQueued) {
  Canvas canvas;
  IDirect3DDevice8& device = canvas.device();
  const Draw quad = screen_quad();
  device.SetVertexShader(quad.layout.fvf);
  device.SetTexture(0, upload(device, *solid_texture(kGreen)).get());
  device.SetStreamSource(0, upload_vertices(device, pack(quad.vertices, quad.layout)).get(),
                         static_cast<UINT>(stride_of(quad.layout)));
  device.DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2);
  device.SetTexture(0, upload(device, *solid_texture(kRed)).get());
  device.SetStreamSource(0, nullptr, 0);
  EXPECT_THAT(canvas.picture().pixels, testing::Each(kGreen));
}

}  // namespace
}  // namespace rast8::test
