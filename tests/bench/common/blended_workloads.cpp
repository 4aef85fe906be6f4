// The workloads of alpha-blended surfaces, where no pixel hides another.
#include <cmath>

#include "tests/bench/common/content.h"

namespace rast8::bench {
namespace {

constexpr DWORD kSpriteFvf = D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX1;

// Squares that drift to and fro within the picture.
class Swarm {
 public:
  enum class Placing { kAnywhere, kOnWholePixels };

  Swarm(Random& random, int count, float side, Size size, Placing placing)
      : side_(side),
        room_(static_cast<float>(size.width) - side, static_cast<float>(size.height) - side),
        placing_(placing) {
    for (int i = 0; i < count; ++i) {
      members_.push_back({{random.between(0, 2), random.between(0, 2)},
                          {random.between(-0.2f, 0.2f), random.between(-0.2f, 0.2f)},
                          random.tint(random.between(0.4f, 0.95f))});
    }
  }

  Mesh at(float seconds) const {
    const auto place = [&](float travel, float room) {
      const float pixels = std::abs(std::remainder(travel, 2.f)) * room;
      return placing_ == Placing::kOnWholePixels ? std::floor(pixels) : pixels;
    };
    Mesh mesh{.fvf = kSpriteFvf, .dynamic = true};
    for (const Member& member : members_) {
      const D3DXVECTOR2 travel = member.start + member.velocity * seconds;
      add_sprite(mesh, place(travel.x, room_.x), place(travel.y, room_.y), side_, member.color);
    }
    return mesh;
  }

 private:
  struct Member {
    D3DXVECTOR2 start;
    D3DXVECTOR2 velocity;
    D3DCOLOR color;
  };

  float side_;
  D3DXVECTOR2 room_;
  Placing placing_;
  std::vector<Member> members_;
};

// The swarm in a dynamic buffer, with an equal share and one draw for each texture.
Workload swarm_workload(Size size, const Swarm& swarm, const std::vector<Texture>& textures,
                        Filter filter) {
  Workload workload{
      .size = size, .background = 0xFF102030, .textures = textures, .meshes = {swarm.at(0)}};
  workload.looks = {
      {.stages = {{{Combine::kModulate, filter}}}, .depth = Depth::kOff, .blend = true}};
  const auto count = static_cast<unsigned>(textures.size());
  const unsigned squares = workload.meshes[0].triangle_count() / 2 / count;
  workload.frame_at = [=](float seconds) {
    Frame frame{.dynamic_words = swarm.at(seconds).words};
    for (unsigned i = 0; i < count; ++i) {
      frame.draws.push_back({.textures = {i},
                             .first = 6 * squares * i,
                             .triangles = 2 * squares,
                             .min_vertex = 4 * squares * i,
                             .vertices = 4 * squares});
    }
    return frame;
  };
  return workload;
}

}  // namespace

// 12,000 soft, tinted discs, 28 pixels wide, filtered bilinearly.
Workload make_particles(Size size, unsigned seed) {
  Random random(seed);
  const Swarm swarm(random, 12000, 28, size, Swarm::Placing::kAnywhere);
  return swarm_workload(size, swarm, {disc(random, 32, 0.8f)}, Filter::kBilinear);
}

// 400 tinted sprites, 128 pixels wide, a texel to a pixel.
Workload make_sprites(Size size, unsigned seed) {
  Random random(seed);
  const Swarm swarm(random, 400, 128, size, Swarm::Placing::kOnWholePixels);
  std::vector<Texture> textures(8);
  for (Texture& texture : textures) texture = disc(random, 128, 0.1f);
  return swarm_workload(size, swarm, textures, Filter::kPoint);
}

// Six tilted, turning sheets that each fill the picture, drawn from the back.
Workload make_layers(Size size, unsigned seed) {
  constexpr std::size_t kLayers = 6;
  Random random(seed);
  Workload layers{.size = size, .background = 0xFF102030};
  layers.looks = {{.stages = {{{Combine::kModulate, Filter::kBilinear}}},
                   .depth = Depth::kTest,
                   .blend = true}};
  for (std::size_t i = 0; i < kLayers; ++i) {
    layers.textures.push_back(mottle(random, 256, {0, 0, 0, 0.1f}, random.tint(0.9f) * 1.3f));
    Mesh& sheet = layers.meshes.emplace_back(Mesh{D3DFVF_XYZ | D3DFVF_DIFFUSE | D3DFVF_TEX1});
    add_grid(sheet, 1, 1, [&](float u, float v) {
      return Vertex{.position = {60 * u - 30, 30 - 60 * v, 0},
                    .color = random.tint(random.between(0.5f, 0.9f)),
                    .base = {12 * u, 12 * v}};
    });
  }
  layers.frame_at = [=, sheet = whole(layers.meshes[0])](float seconds) {
    Frame frame = looking({0, 0, 0}, {0, 0, 1}, size.aspect(), 100);
    for (std::size_t i = 0; i < kLayers; ++i) {
      const auto layer = static_cast<float>(i);
      Draw& draw = frame.draws.emplace_back(sheet);
      draw.mesh = draw.textures[0] = i;
      D3DXMatrixRotationYawPitchRoll(&draw.world, 0.3f * std::sin(seconds + layer),
                                     0.4f * std::cos(seconds + layer), 0.1f * seconds + layer);
      draw.world._43 = 10 - layer;
    }
    return frame;
  };
  return layers;
}

}  // namespace rast8::bench
