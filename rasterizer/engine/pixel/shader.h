// Runs a program's steps over a batch.
#pragma once

#include <rast8/pixel_history.h>

#include "engine/pixel/batch.h"
#include "engine/record/draw.h"
#include "engine/texture/sampler.h"

HWY_BEFORE_NAMESPACE();
namespace rast8::engine::HWY_NAMESPACE {

class Shader {
 public:
  // Makes room in `batch` for what `pipeline` needs.
  static void prepare(const Pipeline& pipeline, Batch& batch);

  void run(const PixelState& state, Batch& batch);

  // Fills in where the sampling step `index`, which has been run, looked for one fragment.
  void trace_sample(Register index, const PixelState& state, Batch& batch, std::ptrdiff_t fragment,
                    StageTrace& trace);

 private:
  // Valid until the next call.
  const BatchCoordinates& coordinates(const Step& step, const PixelState& state,
                                      const Batch& batch);
  void run_texture_step(const Step& step, const PixelState& state, const Batch& batch,
                        BatchColors& out);

  Sampler sampler_;
  BatchCoordinates bumped_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
