#include "tests/generator/random_frame.h"

#include "tests/generator/random_geometry.h"
#include "tests/generator/random_stages.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

int random_comparison(Random& random) { return random.integer(D3DCMP_NEVER, D3DCMP_ALWAYS); }

void add_fog(Random& random, Draw& draw) {
  draw.set({{D3DRS_FOGENABLE, TRUE},
            {D3DRS_FOGCOLOR, random.bits()},
            {D3DRS_FOGVERTEXMODE, random.integer(D3DFOG_NONE, D3DFOG_LINEAR)},
            {D3DRS_FOGTABLEMODE, random.one_in(2) ? 0 : random.integer(D3DFOG_EXP, D3DFOG_LINEAR)},
            {D3DRS_RANGEFOGENABLE, random.one_in(2)},
            {D3DRS_FOGSTART, random.real(0, 1)},
            {D3DRS_FOGEND, random.real(1.5f, 5)},
            {D3DRS_FOGDENSITY, random.real(0, 0.8f)}});
}

void add_stencil(Random& random, Draw& draw) {
  const auto operation = [&] { return random.integer(D3DSTENCILOP_KEEP, D3DSTENCILOP_DECR); };
  draw.set({{D3DRS_STENCILENABLE, TRUE},
            {D3DRS_STENCILFUNC, random.one_in(3) ? D3DCMP_ALWAYS : random_comparison(random)},
            {D3DRS_STENCILREF, random.pick({0, 1, 2, 200})},
            {D3DRS_STENCILMASK, random.pick({0xFFFFFFFFu, random.bits()})},
            {D3DRS_STENCILWRITEMASK, random.pick({0xFFFFFFFFu, random.bits()})},
            {D3DRS_STENCILFAIL, operation()},
            {D3DRS_STENCILZFAIL, operation()},
            {D3DRS_STENCILPASS, operation()}});
}

void add_blending(Random& random, Draw& draw) {
  draw.set({{D3DRS_ALPHABLENDENABLE, TRUE},
            {D3DRS_SRCBLEND, D3DBLEND_SRCALPHA},
            {D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA}});
  if (random.one_in(4)) return;
  draw.set({{D3DRS_SRCBLEND, random.integer(D3DBLEND_ZERO, D3DBLEND_BOTHINVSRCALPHA)},
            {D3DRS_DESTBLEND, random.integer(D3DBLEND_ZERO, D3DBLEND_SRCALPHASAT)},
            {D3DRS_BLENDOP,
             random.one_in(2) ? D3DBLENDOP_ADD : random.integer(D3DBLENDOP_ADD, D3DBLENDOP_MAX)}});
}

void add_depth_states(Random& random, Draw& draw) {
  const auto projection = draw.transforms.find(D3DTS_PROJECTION);
  const bool has_w = projection != draw.transforms.end() && projection->second.m[2][3] == 1;
  draw.set({{D3DRS_ZENABLE,
             random.pick({D3DZB_FALSE, D3DZB_TRUE, D3DZB_TRUE, has_w ? D3DZB_USEW : D3DZB_TRUE})},
            {D3DRS_ZWRITEENABLE, !random.one_in(3)},
            {D3DRS_ZFUNC, random_comparison(random)},
            {D3DRS_ZBIAS, random.one_in(3) ? random.integer(1, 16) : 0}});
}

// An opaque draw keeps the default tests and blending, where most shortcuts apply.
Draw random_draw(Random& random, const GeometryLimits& limits, std::span<const TexturePtr> rendered,
                 bool opaque) {
  Draw draw = random_geometry(random, limits);
  add_random_stages(random, rendered, draw);
  if (random.one_in(3)) draw.set({{D3DRS_SPECULARENABLE, TRUE}});
  if (random.one_in(4)) add_fog(random, draw);
  if (random.one_in(5)) draw.set({{D3DRS_DITHERENABLE, TRUE}});
  if (opaque) return draw;
  if (random.one_in(3)) add_depth_states(random, draw);
  if (random.one_in(3)) add_stencil(random, draw);
  if (random.one_in(2)) add_blending(random, draw);
  if (random.one_in(6)) draw.set({{D3DRS_COLORWRITEENABLE, random.integer(0, 15)}});
  if (random.one_in(4)) {
    draw.set({{D3DRS_ALPHATESTENABLE, TRUE},
              {D3DRS_ALPHAFUNC, random_comparison(random)},
              {D3DRS_ALPHAREF, random.integer(0, 255)}});
  }
  return draw;
}

Clear whole_clear(Random& random) {
  return {.color = random.bits(),
          .depth = random.pick({1.f, 1.f, 0.8f}),
          .stencil = random.pick({0u, 1u, 255u})};
}

Clear partial_clear(Random& random, Extent target) {
  Clear clear = whole_clear(random);
  clear.flags = static_cast<DWORD>(random.integer(1, 7));
  clear.depth = random.real(0.3f, 1);
  if (random.one_in(3)) clear.viewport = random_viewport(random, target);
  clear.rects.resize(random.pick({0u, 1u, 3u}));
  for (D3DRECT& rect : clear.rects) {
    rect = {random.integer(0, target.width / 2), random.integer(0, target.height / 2),
            random.integer(1, target.width + 9), random.integer(1, target.height + 9)};
  }
  return clear;
}

D3DFORMAT random_target_format(Random& random) {
  return random.pick({D3DFMT_A8R8G8B8, D3DFMT_A8R8G8B8, D3DFMT_A8R8G8B8, D3DFMT_X8R8G8B8,
                      D3DFMT_X8R8G8B8, D3DFMT_R5G6B5, D3DFMT_X1R5G5B5, D3DFMT_A1R5G5B5});
}

class FrameMaker {
 public:
  FrameMaker(std::uint64_t seed, int least_side, int most_side) : random_(seed) {
    frame_.target = {
        random_.integer(least_side, most_side), random_.integer(least_side, most_side),
        random_target_format(random_),
        random_.pick({D3DFMT_D24S8, D3DFMT_D24S8, D3DFMT_D24S8, D3DFMT_D16, D3DFMT_D16_LOCKABLE,
                      D3DFMT_D15S1, D3DFMT_D24X8, D3DFMT_D24X4S4, D3DFMT_D32, D3DFMT_UNKNOWN})};
    size_ = {frame_.target.width, frame_.target.height};
    add(whole_clear(random_));
  }

  Frame make_small() {
    if (random_.one_in(10)) render_to_texture(1);
    for (int draws = random_.integer(1, 3); draws > 0; --draws) {
      const GeometryLimits limits = {size_, 2, random_.real(1, 4)};
      add(random_draw(random_, limits, rendered_, random_.one_in(4)));
      if (random_.one_in(12)) add(partial_clear(random_, size_));
    }
    return std::move(frame_);
  }

  Frame make_busy() {
    for (int steps = 14; steps > 0; --steps) {
      switch (random_.integer(0, 11)) {
        case 0: render_to_texture(3); break;
        case 1: add(partial_clear(random_, size_)); break;
        case 2:
          add(random_draw(random_, {size_, 4000, 0.03f}, rendered_, random_.one_in(2)));
          break;
        case 3: add(random_draw(random_, {size_, 100, 0.3f}, rendered_, random_.one_in(2))); break;
        case 4: add(random_draw(random_, {size_, 2, 6}, rendered_, random_.one_in(2))); break;
        case 5: add_second_pass(); break;
        default: add(random_draw(random_, {size_}, rendered_, random_.one_in(2)));
      }
    }
    return std::move(frame_);
  }

 private:
  void add(auto command) { frame_.commands.emplace_back(std::move(command)); }

  // To a new texture, or to one that earlier draws may have sampled.
  void render_to_texture(int draws) {
    if (rendered_.empty() || random_.one_in(2)) {
      Texture texture{.format = random_target_format(random_),
                      .extent = {random_.integer(4, size_.width), random_.integer(4, size_.height)},
                      .levels = random_.integer(1, 2)};
      if (random_.one_in(4)) {
        texture.type = D3DRTYPE_CUBETEXTURE;
        texture.extent.width = texture.extent.height =
            std::min(texture.extent.width, texture.extent.height);
      }
      rendered_.push_back(share(texture));
    }
    const TexturePtr target = rendered_.back();
    const SetTarget command{target, random_.integer(0, target->faces() - 1),
                            random_.integer(0, target->levels - 1)};
    add(command);
    if (!random_.one_in(4)) add(whole_clear(random_));
    const auto others = std::span(rendered_).first(rendered_.size() - 1);
    for (; draws > 0; --draws) {
      add(random_draw(random_, {target->extent.at_level(command.level)}, others,
                      random_.one_in(2)));
    }
    add(SetTarget{});
  }

  // The last draw again, in other colours, so that every fragment ties in depth.
  void add_second_pass() {
    const Draw* last = std::get_if<Draw>(&frame_.commands.back());
    if (!last) return;
    Draw again = *last;
    again.fill(&Vertex::diffuse, random_.bits());
    add(again.set({{D3DRS_ZFUNC, random_.pick({D3DCMP_LESS, D3DCMP_EQUAL, D3DCMP_LESSEQUAL})}}));
  }

  Random random_;
  Frame frame_;
  Extent size_;
  std::vector<TexturePtr> rendered_;
};

}  // namespace

Frame small_frame(std::uint64_t seed) { return FrameMaker(seed, 11, 21).make_small(); }

Frame busy_frame(std::uint64_t seed) { return FrameMaker(seed, 65, 210).make_busy(); }

}  // namespace rast8::test
