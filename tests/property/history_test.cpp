// A pixel's history is an unbroken chain that ends in what was rendered.
#include <gtest/gtest.h>

#include "tests/generator/random_frame.h"
#include "tests/property/check_frames.h"
#include "tests/support/canvas.h"

namespace rast8::test {
namespace {

bool operator==(const PixelValue& a, const PixelValue& b) {
  return a.color == b.color && a.depth == b.depth && a.stencil == b.stencil;
}

PixelValue value_at(const Buffers& buffers, std::size_t pixel) {
  return {buffers.color[pixel], buffers.depth.empty() ? 0 : buffers.depth[pixel],
          buffers.stencil.empty() ? std::uint8_t{0} : buffers.stencil[pixel]};
}

// `shared_depth`: drawing to other targets, which is not recorded, changes depth and stencil too.
std::string check_chain(const PixelHistory& history, PixelValue value, const PixelValue& rendered,
                        bool shared_depth) {
  const auto follows = [&](const PixelValue& next) {
    return shared_depth ? next.color == value.color : next == value;
  };
  for (const PixelEvent& event : history) {
    if (!follows(event.before)) return "an event starts from another value than the last one left";
    if (event.outcome != PixelEvent::Outcome::kWritten &&
        (event.after.color != event.before.color || event.after.depth != event.before.depth)) {
      return "a rejected fragment changed the pixel";
    }
    value = event.after;
  }
  return follows(rendered) ? "" : "the history does not end in what was rendered";
}

std::string check_history(const Frame& frame) {
  const int x = frame.target.width / 2;
  const int y = frame.target.height / 2 - 1;
  const int index = y * frame.target.width + x;
  const auto pixel = static_cast<std::size_t>(index);
  Canvas unwatched(frame.target);
  const PixelValue first = value_at(unwatched.buffers(), pixel);
  unwatched.run(frame.commands);
  const Buffers rendered = unwatched.buffers();

  Canvas watched(frame.target);
  watched.inspector().watch_pixel(x, y);
  watched.run(frame.commands);
  const PixelHistory history = watched.inspector().pixel_history();
  if (watched.buffers().color != rendered.color) return "watching changed the picture";
  const auto writes = std::ranges::count_if(history, [](const PixelEvent& event) {
    return event.kind == PixelEvent::Kind::kFragment &&
           event.outcome == PixelEvent::Outcome::kWritten;
  });
  if (std::cmp_not_equal(watched.inspector().read_overdraw().values.at(pixel), writes)) {
    return "overdraw is not the number of fragments written";
  }
  const auto sets_target = [](const Command& command) {
    return std::holds_alternative<SetTarget>(command);
  };
  return check_chain(history, first, value_at(rendered, pixel),
                     std::ranges::any_of(frame.commands, sets_target));
}

TEST(History, EndsInWhatWasRendered) {
  check_frames(small_frame, 1000, check_history);
  check_frames(busy_frame, 10, check_history);
}

}  // namespace
}  // namespace rast8::test
