// Triangles that share edges cover each pixel exactly once.
#include <gtest/gtest.h>

#include <cmath>

#include "tests/generator/random_geometry.h"
#include "tests/support/canvas.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

constexpr Target kOddTarget = {139, 75};

// Each pixel's value is the number of triangles that cover it.
Picture count_hits(Draw mesh, const Target& target = kOddTarget) {
  mesh.fill(&Vertex::diffuse, 1)
      .set({{D3DRS_ZENABLE, FALSE},
            {D3DRS_CULLMODE, D3DCULL_NONE},
            {D3DRS_ALPHABLENDENABLE, TRUE},
            {D3DRS_DESTBLEND, D3DBLEND_ONE}});
  return render({mesh}, target);
}

// `may_miss` says where no hit is right too.
testing::AssertionResult hit_once(const Picture& hits,
                                  const std::function<bool(int, int)>& may_miss = {}) {
  for (int y = 0; y < hits.height; ++y) {
    for (int x = 0; x < hits.width; ++x) {
      if (hits.at(x, y) == 1 || (hits.at(x, y) == 0 && may_miss && may_miss(x, y))) continue;
      return testing::AssertionFailure() << hits.at(x, y) << " hits at (" << x << ", " << y << ")";
    }
  }
  return testing::AssertionSuccess();
}

// Fills `mesh` with square cells that reach `radius` from `center`, cut by random diagonals. Each
// vertex strays by a multiple of `step`, too little to fold a triangle over.
void add_grid(Random& random, const Float3& center, float radius, float cell, float step,
              Draw& mesh) {
  const int half = static_cast<int>(radius / cell) + 2;
  const int most_steps = static_cast<int>(cell / 5 / step);
  const auto place = [&](int index, float origin) {
    return origin + static_cast<float>(index) * cell +
           static_cast<float>(random.integer(-most_steps, most_steps)) * step;
  };
  const auto side = static_cast<std::uint32_t>(2 * half + 1);
  for (int row = -half; row <= half; ++row) {
    for (int column = -half; column <= half; ++column) {
      const auto i = static_cast<std::uint32_t>(mesh.vertices.size());
      const bool is_center = row == 0 && column == 0;
      mesh.vertices.push_back({.position = is_center ? center
                                                     : Float3{place(column, center[0]),
                                                              place(row, center[1]), center[2]}});
      if (row == half || column == half) continue;
      const std::uint32_t below = i + side;
      const auto cut = random.one_in(2) ? std::array{i, i + 1, below, below, i + 1, below + 1}
                                        : std::array{i, i + 1, below + 1, below, i, below + 1};
      mesh.indices.insert(mesh.indices.end(), cut.begin(), cut.end());
    }
  }
}

TEST(Watertight, OnScreenFromTinyTrianglesToHugeOnes) {
  std::uint64_t seed = 0;
  for (const float cell : {0.625f, 2.f, 5.f, 16.f, 64.f, 1e3f, 3e4f, 1e6f}) {
    for (int round = 0; round < (cell < 3 ? 2 : 30); ++round) {
      Random random(++seed);
      Draw mesh = on_screen(D3DPT_TRIANGLELIST, {});
      // Whole steps put edges through pixel centres.
      add_grid(random, {70, 37, 0}, 75, cell, round % 2 ? 1 : 1.f / 16, mesh);
      EXPECT_TRUE(hit_once(count_hits(mesh))) << "seed " << seed << ", cell " << cell;
    }
  }
}

TEST(Watertight, AcrossTheLargestTargetSide) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Random random(seed);
    Draw mesh = on_screen(D3DPT_TRIANGLELIST, {});
    add_grid(random, {0, 0, 0}, 8192, seed < 4 ? 5000 : 20000, 1.f / 16, mesh);
    EXPECT_TRUE(hit_once(count_hits(mesh, seed % 2 ? Target{8192, 9} : Target{9, 8192})))
        << "seed " << seed;
  }
}

// Splits a triangle of directions `depth` times, and puts each corner at a distance of its own.
void add_dome(const std::array<Float3, 3>& corners, int depth, Draw& mesh) {
  const auto [a, b, c] = corners;
  if (depth == 0) {
    for (const auto& [x, y, z] : corners) {
      const float distance = 2 + 400 * std::abs(x * y * z) + 9 * std::abs(x - z);
      mesh.vertices.push_back({.position = {x * distance, y * distance, z * distance}});
    }
    return;
  }
  const auto middle = [](const Float3& p, const Float3& q) {
    return Float3{(p[0] + q[0]) / 2, (p[1] + q[1]) / 2, (p[2] + q[2]) / 2};
  };
  add_dome({a, middle(a, b), middle(a, c)}, depth - 1, mesh);
  add_dome({b, middle(b, c), middle(a, b)}, depth - 1, mesh);
  add_dome({c, middle(a, c), middle(b, c)}, depth - 1, mesh);
  add_dome({middle(a, b), middle(b, c), middle(a, c)}, depth - 1, mesh);
}

TEST(Watertight, InsideAClosedSurfaceThatPassesBehindTheEye) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    Draw mesh = in_world(D3DPT_TRIANGLELIST, {});
    for (int octant = 0; octant < 8; ++octant) {
      const auto sign = [octant](int axis) { return octant >> axis & 1 ? 1.f : -1.f; };
      add_dome({Float3{sign(0), 0, 0}, {0, sign(1), 0}, {0, 0, sign(2)}},
               static_cast<int>(seed % 4), mesh);
    }
    D3DMATRIX world = random_affine(random, 0.3f);
    std::fill_n(world.m[3], 3, 0.f);
    mesh.transforms = {{D3DTS_WORLD, world},
                       {D3DTS_PROJECTION, perspective(random.pick({1e-3f, 0.05f}), 1000)}};
    EXPECT_TRUE(hit_once(count_hits(mesh))) << "seed " << seed;
  }
}

TEST(Watertight, WhereAPlaneCutsTheMeshInView) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    Draw mesh = in_world(D3DPT_TRIANGLELIST, {});
    add_grid(random, {0, 0, 0.5f}, 1, random.pick({0.1f, 0.4f, 3.f}), 1e-4f, mesh);
    const Float4 plane = {random.real(-1, 1), random.real(-1, 1), 0, random.real(0, 0.5f)};
    if (seed % 2) {
      mesh.clip_planes = {plane};
      mesh.set({{D3DRS_CLIPPLANEENABLE, 1}});
    } else {
      // Shears z so that the near plane cuts in the same place.
      mesh.transforms[D3DTS_PROJECTION] = matrix_of(
          {1, 0, plane[0] / 4, 0, 0, 1, plane[1] / 4, 0, 0, 0, 0, 0, 0, 0, plane[3] / 4, 1});
    }
    const auto near_the_cut = [&](int x, int y) {
      const double clip_x = 2.0 * x / kOddTarget.width - 1;
      const double clip_y = 1 - 2.0 * y / kOddTarget.height;
      return plane[0] * clip_x + plane[1] * clip_y + plane[3] < 0.002;
    };
    EXPECT_TRUE(hit_once(count_hits(mesh), near_the_cut)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace rast8::test
