// The least that a program must do to get a PNG of the room from llvmpipe.
#include <cstdio>

#include "tests/bench/common/measure.h"
#include "tests/bench/opengl/opengl_renderer.h"

int main(int argc, char** argv) try {
  using namespace rast8::bench;
  const Workload room = make_room({640, 480}, 0);
  const auto renderer = make_opengl_renderer(room);
  renderer->submit(room.frame_at(0));
  write_png(renderer->picture(), argc > 1 ? argv[1] : "room.png");
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 2;
}
