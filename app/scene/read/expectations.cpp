// Reads pixel assertions.
#include <fmt/format.h>

#include <cmath>

#include "app/scene/read/reader.h"

namespace rast8::scene {
namespace {

void place(Expectation& expectation, double x, double y, const Size& target) {
  const Size& size = expectation.size;
  if (x < 0 || y < 0 || x + size.width > target.width || y + size.height > target.height) {
    throw LineError(expectation.line,
                    fmt::format("the assertion at ({}, {}) reaches outside the {}x{} target", x, y,
                                target.width, target.height));
  }
  expectation.x = static_cast<std::uint32_t>(x);
  expectation.y = static_cast<std::uint32_t>(y);
}

}  // namespace

void add_expectation(Reader& reader, const Node& table) {
  table.allow({"pixel", "rect", "color", "tolerance", "time"});
  Expectation expectation;
  expectation.line = table.line;
  expectation.color = read_color(words_of(table.get("color")));
  const Node* time = table.find("time");
  expectation.time = time ? word_of(*time).finite() : reader.scene.time;
  if (const Node* node = table.find("tolerance")) {
    expectation.tolerance = static_cast<int>(word_of(*node).integer(0, kMaxTolerance));
  }

  const Node* rect = table.find("rect");
  if (rect && table.find("pixel")) rect->fail("an assertion has 'pixel' or 'rect', not both");
  const std::vector<Word> words = words_of(rect ? *rect : table.get("pixel"));
  require_length(words, {rect ? 4U : 2U}, rect ? "[x, y, width, height]" : "[x, y]");
  if (rect) expectation.size = {words[2].integer(1, kMaxSide), words[3].integer(1, kMaxSide)};
  place(expectation, words[0].integer(), words[1].integer(), reader.scene.target.size);
  reader.scene.expectations.push_back(expectation);
}

void add_step_expectations(Reader& reader, const Node& rows, const D3DVIEWPORT8& viewport,
                           const std::array<float, 2>& offset, DWORD tolerance) {
  for_each_row(rows, [&](Row row) {
    require_length(row, {1, 3}, "a colour, or rows of x, y and a colour");
    Expectation expectation;
    expectation.line = row[0].line;
    expectation.time = reader.scene.time;
    expectation.color = row.back().color();
    expectation.tolerance = static_cast<int>(tolerance);
    const DWORD middle[] = {viewport.Width / 2, viewport.Height / 2};
    const auto coordinate = [&](std::size_t axis) -> double {
      if (row.size() == 1) return middle[axis];
      return std::floor(double{offset[axis]}) + row[axis].signed_integer();
    };
    place(expectation, viewport.X + coordinate(0), viewport.Y + coordinate(1),
          reader.scene.target.size);
    reader.charge(rows, sizeof expectation);
    reader.scene.expectations.push_back(expectation);
  });
}

}  // namespace rast8::scene
