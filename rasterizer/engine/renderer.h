// The engine's front door: state, clears and draws in, pixels out.
#pragma once

#include <rast8/pixel_history.h>
#include <rast8/simd_target.h>

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/depth_buffer.h"
#include "engine/draw_state.h"
#include "engine/processed_vertex.h"
#include "engine/schedule/machine.h"
#include "engine/texture.h"
#include "engine/vertex_input.h"

namespace rast8::engine {

class Recorder;
struct Watch;

// Draws are queued, and run on several threads when their result is needed. One thread at a time
// may call a Renderer; different Renderers are independent. Any call may throw std::bad_alloc,
// which loses the queued drawing and leaves the Renderer usable.
class Renderer {
 public:
  Renderer();
  ~Renderer();

  // What the next draw will use.
  DrawState& state() { return state_; }

  // The colour format is one of A8R8G8B8, X8R8G8B8, R5G6B5, X1R5G5B5, A1R5G5B5, A4R4G4B4 and
  // X4R4G4B4. `depth` may be null; drawing is confined to what both cover. Keeps both alive.
  void set_target(std::shared_ptr<Texture> color, Subresource which,
                  std::shared_ptr<DepthBuffer> depth);

  // `rect` is cut to the target, not to the viewport.
  void clear(const Rect& rect, const ClearValues& values);
  void draw(const DrawCall& call);
  // Runs the vertex stage alone, at once, on as many vertices as `out` holds.
  void process_vertices(std::span<const Source> streams, std::uint32_t first,
                        std::span<ProcessedVertex> out);

  // Waits until no queued draw will read `buffer`. Usually there is nothing to wait for.
  void begin_write(Buffer& buffer);
  // Brings all drawing to `texture` into its memory. Free unless it has been a render target.
  void resolve(Texture& texture);
  // Runs all queued drawing.
  void finish();

  void set_threads(int count);
  int threads() const;
  // `target` is one of available_simd_targets().
  void set_simd_target(SimdTarget target);
  SimdTarget simd_target() const;
  void set_shortcuts(bool enabled);
  // Past this many bytes, the samplers' copies of the textures used longest ago are freed.
  void set_texel_budget(std::uint64_t bytes);

  // `report` is called on the calling thread, from whichever later call runs the draw.
  void on_empty_draw(std::function<void(EmptyDraw)> report);

  // As rast8::Inspector. Overdraw has a count for each pixel of the watched target.
  void watch_pixel(int x, int y);
  const PixelHistory& pixel_history();
  std::vector<std::uint32_t> overdraw();
  void stop_watching();

 private:
  PixelValue watched_value();

  DrawState state_;
  std::unique_ptr<Watch> watch_;
  std::uint32_t draws_watched_ = 0;
  std::unique_ptr<Recorder> recorder_;
};

}  // namespace rast8::engine
