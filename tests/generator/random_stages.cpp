#include "tests/generator/random_stages.h"

#include <bit>

#include "tests/generator/random_geometry.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

D3DFORMAT random_color_format(Random& random, D3DRESOURCETYPE type) {
  if (random.one_in(2)) return D3DFMT_A8R8G8B8;
  if (type != D3DRTYPE_VOLUMETEXTURE && random.one_in(4)) {
    return random.pick({D3DFMT_DXT1, D3DFMT_DXT2, D3DFMT_DXT3, D3DFMT_DXT4, D3DFMT_DXT5});
  }
  return random.pick({D3DFMT_R8G8B8, D3DFMT_X8R8G8B8, D3DFMT_R5G6B5, D3DFMT_X1R5G5B5,
                      D3DFMT_A1R5G5B5, D3DFMT_A4R4G4B4, D3DFMT_R3G3B2, D3DFMT_A8, D3DFMT_A8R3G3B2,
                      D3DFMT_X4R4G4B4, D3DFMT_A2B10G10R10, D3DFMT_G16R16, D3DFMT_A8P8, D3DFMT_P8,
                      D3DFMT_L8, D3DFMT_A8L8, D3DFMT_A4L4});
}

D3DFORMAT random_bump_format(Random& random, bool with_luminance) {
  if (with_luminance) return random.pick({D3DFMT_L6V5U5, D3DFMT_X8L8V8U8, D3DFMT_V8U8});
  return random.pick({D3DFMT_V8U8, D3DFMT_L6V5U5, D3DFMT_X8L8V8U8, D3DFMT_Q8W8V8U8, D3DFMT_V16U16,
                      D3DFMT_W11V11U10, D3DFMT_A2W10V10U10});
}

TexturePtr random_texture(Random& random, D3DRESOURCETYPE type, D3DFORMAT format) {
  const auto side = [&] {
    return is_compressed(format) ? random.pick({4, 8, 12, 16})
                                 : random.pick({1, 2, 3, 4, 5, 8, 8, 11, 16});
  };
  Texture texture{.type = type, .format = format, .extent = {side(), side()}};
  Extent& extent = texture.extent;
  if (type == D3DRTYPE_CUBETEXTURE) extent.height = extent.width;
  if (type == D3DRTYPE_VOLUMETEXTURE) extent.depth = random.integer(1, 5);
  const auto longest = static_cast<unsigned>(std::max({extent.width, extent.height, extent.depth}));
  const auto full_chain = static_cast<int>(std::bit_width(longest));
  texture.levels = random.one_in(3) ? random.integer(1, full_chain) : full_chain;
  if (random.one_in(8)) texture.lod = static_cast<DWORD>(random.integer(0, texture.levels - 1));
  for (int i = 0; i < texture.faces() * texture.levels; ++i) {
    const Extent blocks = in_blocks(extent.at_level(i % texture.levels), format);
    for (std::uint8_t& byte : texture.images.emplace_back(blocks.count() * block_bytes(format))) {
      byte = static_cast<std::uint8_t>(random.bits());
    }
  }
  return share(std::move(texture));
}

void add_sampler_states(Random& random, Stage& stage) {
  const auto address = [&] {
    return random.one_in(2) ? int{D3DTADDRESS_WRAP}
                            : random.integer(D3DTADDRESS_WRAP, D3DTADDRESS_MIRRORONCE);
  };
  const int filter = random.integer(D3DTEXF_POINT, D3DTEXF_LINEAR);
  stage.set({{D3DTSS_ADDRESSU, address()},
             {D3DTSS_ADDRESSV, address()},
             {D3DTSS_ADDRESSW, address()},
             {D3DTSS_BORDERCOLOR, random.bits()},
             {D3DTSS_MAGFILTER, filter},
             {D3DTSS_MINFILTER,
              random.one_in(3) ? random.integer(D3DTEXF_POINT, D3DTEXF_ANISOTROPIC) : filter},
             {D3DTSS_MIPFILTER, random.integer(D3DTEXF_NONE, D3DTEXF_LINEAR)},
             {D3DTSS_MAXANISOTROPY, random.pick({1, 2, 3, 16})},
             {D3DTSS_MIPMAPLODBIAS, random.one_in(4) ? random.real(-2, 2) : 0.f},
             {D3DTSS_MAXMIPLEVEL, random.one_in(6) ? random.integer(1, 5) : 0}});
}

void add_coordinate_states(Random& random, std::size_t index, Draw& draw) {
  Stage& stage = draw.stages[index];
  const bool transformed = !is_pretransformed(draw.layout.fvf);
  const auto set = static_cast<DWORD>(random.one_in(10) ? 7 : random.integer(0, 2));
  const DWORD source =
      transformed && random.one_in(4) ? static_cast<DWORD>(random.integer(1, 3)) << 16 : 0;
  stage.set({{D3DTSS_TEXCOORDINDEX, source | set}});
  if (random.one_in(10))
    draw.states[static_cast<D3DRENDERSTATETYPE>(D3DRS_WRAP0 + set)] = random.integer(1, 7);

  // Direct3D does not say how a matrix treats a sprite's coordinates.
  const bool sprites =
      draw.states.contains(D3DRS_POINTSPRITEENABLE) && draw.states[D3DRS_POINTSPRITEENABLE].bits;
  if (!transformed || sprites || !random.one_in(3)) return;
  const int needed = stage.texture->type == D3DRTYPE_TEXTURE ? 2 : 3;
  const int count = random.integer(needed, 4);
  const bool projected = count > needed && random.one_in(2);
  stage.set({{D3DTSS_TEXTURETRANSFORMFLAGS, count | (projected ? D3DTTFF_PROJECTED : 0)}});
  D3DMATRIX matrix = random_affine(random, 0.5f);
  for (auto& row : matrix.m) row[3] += random.real(0.1f, 0.3f);
  draw.transforms[texture_matrix(index)] = matrix;
}

DWORD random_argument(Random& random) {
  const DWORD source =
      random.pick<DWORD>({D3DTA_DIFFUSE, D3DTA_CURRENT, D3DTA_CURRENT, D3DTA_TEXTURE, D3DTA_TFACTOR,
                          D3DTA_SPECULAR, D3DTA_TEMP});
  const DWORD complement = random.one_in(6) ? D3DTA_COMPLEMENT : 0;
  return source | complement | (random.one_in(6) ? D3DTA_ALPHAREPLICATE : 0);
}

int random_operation(Random& random) {
  if (random.one_in(4)) return D3DTOP_MODULATE;
  const int op = random.integer(D3DTOP_SELECTARG1, D3DTOP_LERP);
  return op == D3DTOP_BUMPENVMAP || op == D3DTOP_BUMPENVMAPLUMINANCE ? D3DTOP_SELECTARG1 : op;
}

void add_operations(Random& random, bool is_last, Stage& stage) {
  stage.set({{D3DTSS_COLOROP, random_operation(random)}});
  if (!stage.texture) stage.set({{D3DTSS_COLORARG1, D3DTA_DIFFUSE}});
  if (random.one_in(4)) return;
  if (!random.one_in(8)) stage.set({{D3DTSS_ALPHAOP, random_operation(random)}});
  for (const D3DTEXTURESTAGESTATETYPE argument :
       {D3DTSS_COLORARG0, D3DTSS_COLORARG1, D3DTSS_COLORARG2, D3DTSS_ALPHAARG0, D3DTSS_ALPHAARG1,
        D3DTSS_ALPHAARG2}) {
    if (random.one_in(2)) stage.states[argument] = random_argument(random);
  }
  if (random.one_in(is_last ? 30 : 4)) stage.set({{D3DTSS_RESULTARG, D3DTA_TEMP}});
}

void add_bump_map(Random& random, Stage& stage) {
  const bool luminance = random.one_in(2);
  stage.texture = random_texture(random, D3DRTYPE_TEXTURE, random_bump_format(random, luminance));
  stage.set({{D3DTSS_COLOROP, luminance ? D3DTOP_BUMPENVMAPLUMINANCE : D3DTOP_BUMPENVMAP},
             {D3DTSS_BUMPENVMAT00, random.real(-0.1f, 0.1f)},
             {D3DTSS_BUMPENVMAT01, random.real(-0.1f, 0.1f)},
             {D3DTSS_BUMPENVMAT10, random.real(-0.1f, 0.1f)},
             {D3DTSS_BUMPENVMAT11, random.real(-0.1f, 0.1f)},
             {D3DTSS_BUMPENVLSCALE, random.real(0, 1.5f)},
             {D3DTSS_BUMPENVLOFFSET, random.real(-0.2f, 0.5f)}});
}

TexturePtr random_color_texture(Random& random, std::span<const TexturePtr> rendered, bool flat) {
  if (!rendered.empty() && !flat && random.one_in(3))
    return rendered[random.bits() % rendered.size()];
  const D3DRESOURCETYPE type = flat || !random.one_in(4)
                                   ? D3DRTYPE_TEXTURE
                                   : random.pick({D3DRTYPE_CUBETEXTURE, D3DRTYPE_VOLUMETEXTURE});
  return random_texture(random, type, random_color_format(random, type));
}

}  // namespace

void add_random_stages(Random& random, std::span<const TexturePtr> rendered, Draw& draw) {
  std::vector<int> sizes(random.pick({1u, 3u, 3u, 3u, 8u}));
  for (int& size : sizes) size = random.pick({1, 2, 2, 2, 3, 3, 4});
  draw.layout.fvf |= coord_sets(sizes);
  draw.set({{D3DRS_TEXTUREFACTOR, random.bits()}});

  const std::size_t count = random.pick({0u, 1u, 1u, 1u, 1u, 2u, 2u, 2u, 3u, 4u, 8u});
  bool bumped = false;
  for (std::size_t i = 0; i < count; ++i) {
    Stage& stage = draw.stages[i];
    const bool is_bump = !bumped && i + 1 < count && random.one_in(6);
    if (is_bump) {
      add_bump_map(random, stage);
    } else {
      if (bumped || !random.one_in(6))
        stage.texture = random_color_texture(random, rendered, bumped);
      add_operations(random, i + 1 == count, stage);
    }
    bumped = is_bump;
    if (!stage.texture) continue;
    add_sampler_states(random, stage);
    add_coordinate_states(random, i, draw);
    if (!name_of(stage.texture->format).ends_with("P8")) continue;
    draw.palette.resize(256);
    for (D3DCOLOR& entry : draw.palette) entry = random.bits();
  }
}

}  // namespace rast8::test
