// Sprinkles a random frame with numbers that no program means to use.
#include <cstring>

#include "tests/generator/random_frame.h"
#include "tests/support/random.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

float bad_number(Random& random) { return kBadNumbers[random.bits() % kBadNumbers.size()]; }

// Replaces one word of `object`, which holds 32-bit values, once in `rarity` calls.
template <class Object>
void spoil(Random& random, int rarity, Object& object) {
  if (!random.one_in(rarity)) return;
  const float number = bad_number(random);
  constexpr std::size_t kObjectBytes = sizeof(Object);
  const std::size_t word = random.bits() % (kObjectBytes / sizeof(number));
  std::memcpy(reinterpret_cast<char*>(&object) + word * sizeof(number), &number, sizeof(number));
}

template <class States>
void spoil_states(Random& random, States& states) {
  for (auto& [state, value] : states) {
    if (value.is_float) spoil(random, 8, value.bits);
  }
}

void spoil_draw(Random& random, Draw& draw) {
  for (Vertex& vertex : draw.vertices) {
    spoil(random, 12, vertex.position);
    spoil(random, 12, vertex.rhw);
    spoil(random, 2, vertex);
  }
  for (auto& [state, transform] : draw.transforms) spoil(random, 20, transform);
  for (Float4& plane : draw.clip_planes) spoil(random, 6, plane);
  spoil(random, 4, draw.material);
  for (D3DLIGHT8& light : draw.lights) {
    spoil(random, 6, light.Diffuse);
    spoil(random, 6, light.Position);
    spoil(random, 6, light.Direction);
    spoil(random, 6, light.Falloff);
  }
  spoil_states(random, draw.states);
  for (Stage& stage : draw.stages) spoil_states(random, stage.states);
}

}  // namespace

Frame spoiled_frame(std::uint64_t seed) {
  Frame frame = small_frame(seed);
  Random random(~seed);
  for (Command& command : frame.commands) {
    if (Draw* draw = std::get_if<Draw>(&command)) spoil_draw(random, *draw);
  }
  return frame;
}

}  // namespace rast8::test
