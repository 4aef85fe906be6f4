// When to draw: after input and during animation, and otherwise never.
#include "app/viewer/event_loop.h"

#include <algorithm>
#include <memory>

#include "app/viewer/keys.h"
#include "formats/file/path.h"

namespace rast8::viewer {
namespace {

constexpr std::chrono::milliseconds kPollInterval(100);
constexpr std::chrono::milliseconds kFrameInterval(15);  // For displays that do not set the pace.

// The panels see the mouse once a frame, so each of these gets a frame before the next is taken:
// otherwise a quick click would be lost, or a key would overtake it.
bool needs_own_frame(const SDL_Event& event) {
  if (event.type == SDL_MOUSEWHEEL) return !SDL_HasEvent(SDL_MOUSEWHEEL);  // Turns add up.
  return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP ||
         (event.type == SDL_KEYDOWN && event.key.repeat == 0);
}

}  // namespace

bool EventLoop::turn() {
  const Clock::time_point due =
      wants_frame() ? last_frame_ + kFrameInterval : last_poll_ + kPollInterval;
  take_events(due - Clock::now());
  if (Clock::now() >= last_poll_ + kPollInterval) poll();
  if (!wants_frame()) return false;
  draw();
  return true;
}

void EventLoop::take_events(Clock::duration patience) {
  const auto wait = std::chrono::ceil<std::chrono::milliseconds>(patience).count();
  SDL_Event event;
  if (SDL_WaitEventTimeout(&event, std::max(static_cast<int>(wait), 0)) == 0) return;
  frames_owed_ = kFramesToSettle;
  do {
    handle(event);
  } while (!needs_own_frame(event) && SDL_PollEvent(&event) != 0);
}

void EventLoop::handle(const SDL_Event& event) {
  screen_.handle(event);
  if (event.type == SDL_QUIT) viewer_.quit = true;
  if (event.type == SDL_KEYDOWN) press(viewer_, event.key);
  if (event.type == SDL_DROPFILE) {
    const std::unique_ptr<char, Destroyer<SDL_free>> file(event.drop.file);
    viewer_.open(formats::path_from_utf8(file.get()));
  }
}

void EventLoop::poll() {
  last_poll_ = Clock::now();
  const bool expired = viewer_.notice && last_poll_ > viewer_.notice->expiry;
  if (expired) viewer_.notice.reset();
  if (viewer_.session.poll_files() || expired) frames_owed_ = kFramesToSettle;
}

bool EventLoop::wants_frame() const {
  const Session& session = viewer_.session;
  return !window_.minimised() && (frames_owed_ > 0 || session.moving() || session.stale());
}

void EventLoop::draw() {
  const Clock::time_point now = Clock::now();
  const double elapsed = std::chrono::duration<double>(now - last_frame_).count();
  last_frame_ = now;
  // The time spent at rest is not part of an animation that has just begun.
  if (was_moving_) viewer_.session.advance(elapsed * viewer_.speed);
  was_moving_ = viewer_.session.moving();

  screen_.draw(viewer_, elapsed);
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  window_.set_title(viewer_.title() + " - rast8");
}

}  // namespace rast8::viewer
