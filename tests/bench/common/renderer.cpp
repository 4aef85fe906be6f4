// Walks a frame's draws for either API.
#include "tests/bench/common/renderer.h"

namespace rast8::bench {

void Renderer::submit(const Frame& frame) {
  begin(frame);
  upload(frame);
  const Draw* last = nullptr;
  for (const Draw& next : frame.draws) {
    const Look& look = workload_.looks[next.look];
    const bool all = last == nullptr || next.look != last->look;
    if (all) set_look(look);
    if (all || next.mesh != last->mesh) set_mesh(next.mesh);
    if (all || next.world != last->world) set_world(next.world);
    if (look.lit && (all || next.material != last->material)) {
      set_material(workload_.materials[next.material]);
    }
    for (std::size_t i = 0; i < kStages && look.stages[i].combine != Combine::kOff; ++i) {
      if (all || next.textures[i] != last->textures[i]) set_texture(i, next.textures[i]);
    }
    draw(next);
    last = &next;
  }
  end(frame);
}

}  // namespace rast8::bench
