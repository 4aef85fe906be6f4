// The workloads of opaque, depth-tested geometry.
#include <cmath>
#include <utility>

#include "tests/bench/common/content.h"

namespace rast8::bench {
namespace {

constexpr unsigned kRoomStripVertices = 544;

void add_room_strip(Mesh& mesh, Vertex (*vertex)(float t, float s)) {
  for (int band = 0; band < 16; ++band) {
    for (int step = 0; step <= 16; ++step) {
      const float s = -4 + static_cast<float>(band) / 4;
      const float t = static_cast<float>(band % 2 == 0 ? step : 16 - step) / 4;
      mesh.add(vertex(t, s));
      mesh.add(vertex(t, s + 0.25f));
    }
  }
}

D3DLIGHT8 room_light(float seconds) {
  const float fast = seconds / 0.35f;
  const float slow = seconds / 0.5f;
  const float r = 2 * std::cos(fast);
  D3DLIGHT8 light{};
  light.Type = D3DLIGHT_POINT;
  light.Diffuse = light.Ambient = {1, 1, 1, 0};
  light.Position = {2 + r * std::sin(slow), 2 - 2 * std::sin(fast), r * std::cos(slow) - 2};
  light.Attenuation2 = 1;
  light.Range = 10;
  return light;
}

// Appends a closed box and returns the draw of it alone.
Draw add_box(Mesh& mesh, const D3DXVECTOR3& low, const D3DXVECTOR3& size) {
  Draw draw{.first = static_cast<unsigned>(mesh.indices.size()), .min_vertex = mesh.vertex_count()};
  const auto face = [&](const D3DXVECTOR3& corner, const D3DXVECTOR3& right,
                        const D3DXVECTOR3& down) {
    constexpr float kTextureSpan = 3;
    const D3DXVECTOR2 extent(D3DXVec3Length(&right), D3DXVec3Length(&down));
    add_panel(mesh, low + corner, right, down, extent / kTextureSpan, 2);
  };
  const D3DXVECTOR3 x(size.x, 0, 0);
  const D3DXVECTOR3 y(0, size.y, 0);
  const D3DXVECTOR3 z(0, 0, size.z);
  face(y, x, -y);
  face(x + y, z, -y);
  face(x + y + z, -x, -y);
  face(y + z, -z, -y);
  face(y + z, x, -z);
  face({0, 0, 0}, x, z);
  draw.triangles = mesh.triangle_count() - draw.first / 3;
  draw.vertices = mesh.vertex_count() - draw.min_vertex;
  return draw;
}

constexpr float kWalkRadius = 18;

// A hall 64 units square, with pillars, crates and partitions that leave a round path free.
std::vector<Draw> add_hall(Mesh& mesh, Random& random) {
  constexpr float kCell = 8;
  constexpr float kHeight = 6;
  const auto edge = [](int cell) { return static_cast<float>(cell - 4) * kCell; };
  std::vector<Draw> boxes;
  for (int i = 0; i < 8; ++i) {
    for (int j = 0; j < 8; ++j) {
      for (const float y : {-1.f, kHeight}) {
        boxes.push_back(add_box(mesh, {edge(i), y, edge(j)}, {kCell, 1, kCell}));
      }
    }
    for (const float wall : {edge(0) - 1, edge(8)}) {
      boxes.push_back(add_box(mesh, {edge(i), 0, wall}, {kCell, kHeight, 1}));
      boxes.push_back(add_box(mesh, {wall, 0, edge(i)}, {1, kHeight, kCell}));
    }
  }
  while (boxes.size() < 300) {
    const D3DXVECTOR3 low{random.between(-31, 27), 0, random.between(-31, 27)};
    const D3DXVECTOR3 size{random.between(0.5f, 4), random.between(1, kHeight + 0.5f),
                           random.between(0.5f, 4)};
    const float from_centre = std::hypot(low.x + size.x / 2, low.z + size.z / 2);
    if (std::abs(from_centre - kWalkRadius) > 3.5f) boxes.push_back(add_box(mesh, low, size));
  }
  return boxes;
}

// Hills on a square of kSide units about the origin.
class Hills {
 public:
  static constexpr float kSide = 250;

  explicit Hills(Random& random) : broad_(random, 6), fine_(random, 32) {}

  D3DXVECTOR3 at(float x, float z) const {
    return {x, 24 * broad_(x / kSide, z / kSide) + 3 * fine_(x / kSide, z / kSide), z};
  }

  Mesh ground() const {
    Mesh mesh{.fvf = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX2};
    add_grid(mesh, 250, 250, [&](float u, float v) {
      const D3DXVECTOR3 p = at((u - 0.5f) * kSide, (0.5f - v) * kSide);
      D3DXVECTOR3 normal(p.y - at(p.x + 1, p.z).y, 1, p.y - at(p.x, p.z + 1).y);
      D3DXVec3Normalize(&normal, &normal);
      return Vertex{
          .position = p, .normal = normal, .base = {4 * u, 4 * v}, .detail = {50 * u, 50 * v}};
    });
    return mesh;
  }

  // Each bush is two crossed squares.
  Mesh bushes(Random& random, int count) const {
    Mesh mesh{.fvf = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1};
    for (int i = 0; i < count; ++i) {
      const float x = random.between(-0.5f, 0.5f) * kSide;
      const D3DXVECTOR3 root = at(x, random.between(-0.5f, 0.5f) * kSide);
      const D3DXVECTOR3 up(0, random.between(2, 5), 0);
      const float heading = random.between(0, kTurn);
      for (const float angle : {heading, heading + kTurn / 4}) {
        const D3DXVECTOR3 right(up.y * std::cos(angle), 0, up.y * std::sin(angle));
        add_panel(mesh, root + up - right / 2, right, -up);
      }
    }
    return mesh;
  }

 private:
  Noise broad_;
  Noise fine_;
};

Texture leaves(Random& random) {
  const Noise gaps(random, 16);
  return paint(128, [&](float u, float v) {
    const float leaf = gaps(u, v);
    const float alpha = 2.2f * (1 - std::hypot(2 * u - 1, 2 * v - 1)) + leaf - 0.6f;
    return D3DXCOLOR(0.3f * leaf, 0.4f + 0.5f * leaf, 0.15f, alpha);
  });
}

}  // namespace

// The multitexturing tutorial: three strips under one moving light.
Workload make_room(Size size, unsigned seed) {
  Random random(seed);
  Mesh mesh{.fvf = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX2};
  add_room_strip(mesh, [](float t, float s) {
    return Vertex{.position = {0, t, s}, .normal = {1, t, s}, .base = {s / 4, t / 4}};
  });
  add_room_strip(mesh, [](float t, float s) {
    return Vertex{.position = {-s, t, 0}, .normal = {-s, t, -1}, .base = {-s, t}};
  });
  add_room_strip(mesh, [](float t, float s) {
    return Vertex{
        .position = {t, 0, s}, .normal = {t, 1, s}, .base = {s, t}, .detail = {s / 4, t / 4}};
  });

  constexpr Stage kAdd{Combine::kAdd, Filter::kLinearMagnify};
  Workload room{.size = size, .meshes = {mesh}, .materials = {material({1, 1, 1, 0})}};
  room.textures = {mottle(random, 256, {0, 0, 0, 1}, {0.2f, 0.4f, 0.7f, 1}), bricks(random, 256)};
  room.looks = {{.stages = {kAdd}, .cull = false, .lit = true},
                {.stages = {kAdd, kAdd}, .cull = false, .lit = true}};
  room.frame_at = [start = static_cast<float>(seed)](float seconds) {
    constexpr unsigned kTriangles = kRoomStripVertices - 2;
    Frame frame = looking({10, 10, -10}, {0, 0, 0}, 1, 20, D3DX_PI / 4, 1);
    frame.lights = {room_light(start + seconds)};
    frame.draws = {
        {.textures = {0}, .triangles = kTriangles},
        {.textures = {1}, .first = kRoomStripVertices, .triangles = kTriangles},
        {.look = 1, .textures = {1, 0}, .first = 2 * kRoomStripVertices, .triangles = kTriangles}};
    return frame;
  };
  return room;
}

// A walk through a light-mapped hall: 300 draws in no order, each with two trilinear textures.
Workload make_level(Size size, unsigned seed) {
  constexpr std::size_t kWalls = 16;
  constexpr std::size_t kLightMaps = 32;
  Random random(seed);
  Workload level{.size = size, .meshes = {{.fvf = D3DFVF_XYZ | D3DFVF_TEX2}}};
  for (std::size_t i = 0; i < kWalls; ++i) level.textures.push_back(bricks(random, 256));
  for (std::size_t i = 0; i < kLightMaps; ++i) {
    level.textures.push_back(mottle(random, 64, {0.1f, 0.1f, 0.15f, 1}, {1, 0.95f, 0.8f, 1}));
  }
  level.looks = {{.stages = {{{Combine::kModulate, Filter::kTrilinear},
                              {Combine::kModulate2x, Filter::kTrilinear}}}}};

  std::vector<Draw> draws = add_hall(level.meshes[0], random);
  for (std::size_t i = 0; i < draws.size(); ++i) {
    draws[i].textures = {random.below(kWalls), kWalls + random.below(kLightMaps)};
    std::swap(draws[i], draws[random.below(i + 1)]);
  }
  level.frame_at = [=, start = random.between(0, kTurn)](float seconds) {
    const auto on_path = [&](float lead, float height) {
      const float angle = start + 0.5f * seconds + lead;
      return D3DXVECTOR3(kWalkRadius * std::cos(angle), height, kWalkRadius * std::sin(angle));
    };
    Frame frame = looking(on_path(0, 2.2f), on_path(0.6f, 2), size.aspect(), 100);
    frame.draws = draws;
    return frame;
  };
  return level;
}

// A flight over 125,000 lit, fogged triangles with two textures, and 3,000 alpha-tested bushes.
Workload make_terrain(Size size, unsigned seed) {
  Random random(seed);
  const Hills hills(random);
  Workload terrain{.size = size, .background = 0xFFA8C0D8, .fog_start = 20, .fog_end = 200};
  terrain.meshes = {hills.ground(), hills.bushes(random, 3000)};
  terrain.materials = {material({1, 1, 1, 1})};
  terrain.textures = {mottle(random, 512, {0.1f, 0.45f, 0.1f, 1}, {0.8f, 0.65f, 0.4f, 1}),
                      mottle(random, 256, {0.2f, 0.2f, 0.2f, 1}, {0.8f, 0.8f, 0.8f, 1}),
                      leaves(random)};
  constexpr Stage kBase{Combine::kModulate, Filter::kTrilinear};
  constexpr Stage kDetail{Combine::kModulate2x, Filter::kTrilinear};
  terrain.looks = {
      {.stages = {kBase, kDetail}, .lit = true, .fog = true},
      {.stages = {kBase}, .cull = false, .lit = true, .fog = true, .alpha_test = true}};

  std::vector<Draw> draws{whole(terrain.meshes[0], 0), whole(terrain.meshes[1], 1)};
  draws[0].textures = {0, 1};
  draws[1].look = 1;
  draws[1].textures = {2};
  terrain.frame_at = [=, start = random.between(0, kTurn)](float seconds) {
    const float angle = start + 0.2f * seconds;
    D3DXVECTOR3 eye = hills.at(100 * std::cos(angle), 100 * std::sin(angle));
    eye.y += 14;
    Frame frame = looking(eye, {0, -14, 0}, size.aspect(), 300, D3DX_PI / 3, 1);
    frame.lights = {sun({std::cos(seconds), -1.2f, std::sin(seconds)}, {1, 1, 0.9f, 1})};
    frame.draws = draws;
    return frame;
  };
  return terrain;
}

// One turning mesh of a million triangles, under a sun and two moving lamps, with highlights.
Workload make_million(Size size, unsigned seed) {
  Random random(seed);
  Workload million{.size = size, .background = 0xFF101820};
  const float tube = random.between(0.4f, 0.5f);
  const auto ripples = static_cast<float>(8 + random.below(12));
  million.meshes.push_back(torus(D3DFVF_XYZ | D3DFVF_NORMAL, 1000, 500, tube, ripples));
  million.materials = {material(random.tint())};
  million.looks = {{.lit = true, .specular = true}};
  million.frame_at = [=, draw = whole(million.meshes[0]),
                      start = random.between(0.6f, 1.2f)](float seconds) {
    const float c = 3 * std::cos(2 * seconds);
    const float s = 3 * std::sin(2 * seconds);
    Frame frame = looking({0, 0, -3}, {0, 0, 0}, size.aspect(), 10);
    frame.lights = {sun({1, -1, 1}, {0.5f, 0.5f, 0.5f, 1}), lamp({c, s, -2}, {1, 0.5f, 0.2f, 1}),
                    lamp({-c, -s, -2}, {0.2f, 0.5f, 1, 1})};
    frame.draws = {draw};
    frame.draws[0].world = tumbled(start + 0.4f * seconds);
    return frame;
  };
  return million;
}

// 5,000 tumbling rings of 48 triangles, each with its own matrix and material, and one of 64
// textures.
Workload make_draws(Size size, unsigned seed) {
  constexpr std::size_t kTextures = 64;
  Random random(seed);
  Workload crowd{.size = size, .background = 0xFF202020};
  crowd.meshes = {torus(D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1, 6, 4, 0.5f)};
  crowd.looks = {{.stages = {{{Combine::kModulate, Filter::kBilinear}}}, .lit = true}};
  for (std::size_t i = 0; i < kTextures; ++i) crowd.textures.push_back(bricks(random, 32));

  std::vector<Draw> draws(5000, whole(crowd.meshes[0]));
  std::vector<D3DXVECTOR3> places;
  for (std::size_t i = 0; i < draws.size(); ++i) {
    crowd.materials.push_back(material(random.tint()));
    draws[i].material = i;
    draws[i].textures = {i % kTextures};
    const float z = random.between(70, 130);
    const float reach = 0.58f * z;
    places.push_back(
        {random.between(-reach, reach) * size.aspect(), random.between(-reach, reach), z});
  }
  crowd.frame_at = [=](float seconds) {
    Frame frame = looking({2 * std::sin(seconds), 0, 0}, {0, 0, 100}, size.aspect(), 200);
    frame.lights = {sun({0.4f, -0.6f, 1}, {1.6f, 1.6f, 1.6f, 1})};
    frame.draws = draws;
    for (std::size_t i = 0; i < draws.size(); ++i) {
      frame.draws[i].world = tumbled(seconds + static_cast<float>(i), places[i]);
    }
    return frame;
  };
  return crowd;
}

}  // namespace rast8::bench
