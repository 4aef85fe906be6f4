#include "tests/property/check_frames.h"

#include <gtest/gtest.h>

namespace rast8::test {
namespace {

constexpr int kMostFailuresShown = 3;

class Reducer {
 public:
  Reducer(Frame frame, const FrameCheck& check) : frame_(std::move(frame)), check_(check) {}

  Frame reduce() {
    std::vector<Command>& commands = frame_.commands;
    for (std::size_t i = commands.size(); i-- > 0;) {
      // Other commands were made for the size of the target that these set.
      if (std::holds_alternative<SetTarget>(commands[i])) continue;
      attempt(commands, [&] { commands.erase(commands.begin() + static_cast<std::ptrdiff_t>(i)); });
    }
    for (Command& command : commands) {
      if (Draw* draw = std::get_if<Draw>(&command)) reduce_draw(*draw);
    }
    return frame_;
  }

 private:
  // Keeps `change` to `part` if the frame still fails.
  template <class Part>
  bool attempt(Part& part, const std::function<void()>& change) {
    const Part before = part;
    change();
    if (!check_(frame_).empty()) return true;
    part = before;
    return false;
  }

  template <class Map>
  void drop_entries(Map& map) {
    for (const auto& entry : Map(map)) attempt(map, [&] { map.erase(entry.first); });
  }

  void reduce_draw(Draw& draw) {
    std::vector<Vertex>& vertices = draw.vertices;
    attempt(draw.indices, [&] { draw.indices.clear(); });
    while (draw.indices.empty() && vertices.size() >= 6) {
      const auto half = static_cast<std::ptrdiff_t>(vertices.size() / 6 * 3);
      if (!attempt(vertices, [&] { vertices.erase(vertices.end() - half, vertices.end()); }) &&
          !attempt(vertices, [&] { vertices.erase(vertices.begin(), vertices.begin() + half); })) {
        break;
      }
    }
    for (std::size_t i = kStageCount; i-- > 0;) {
      attempt(draw.stages[i], [&] { draw.stages[i] = {}; });
      drop_entries(draw.stages[i].states);
    }
    drop_entries(draw.states);
    attempt(draw.lights, [&] { draw.lights.clear(); });
    attempt(draw.clip_planes, [&] { draw.clip_planes.clear(); });
    attempt(draw.viewport, [&] { draw.viewport.reset(); });
    for (const auto& entry : std::map(draw.transforms)) {
      // The model needs the projection to keep vertices inside the guard band.
      if (entry.first != D3DTS_PROJECTION)
        attempt(draw.transforms, [&] { draw.transforms.erase(entry.first); });
    }
  }

  Frame frame_;
  const FrameCheck& check_;
};

}  // namespace

void check_frames(const std::function<Frame(std::uint64_t)>& make, std::uint64_t count,
                  const FrameCheck& check) {
  const std::uint64_t first = static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)) * count;
  int failures = 0;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const Frame frame = make(seed);
    const std::string problem = check(frame);
    if (problem.empty() || ++failures > kMostFailuresShown) continue;
    const Frame reduced = Reducer(frame, check).reduce();
    ADD_FAILURE() << problem << "\nReduced: " << check(reduced) << '\n' << describe(reduced);
  }
  EXPECT_EQ(failures, 0) << "of " << count << " frames";
}

}  // namespace rast8::test
