// Runs a program's steps over a batch.
#pragma once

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

  // Where the sampling step `step` looks. Valid until the next call.
  const BatchCoordinates& coordinates(const Step& step, const PixelState& state,
                                      const Batch& batch);

 private:
  void run_texture_step(const Step& step, const PixelState& state, const Batch& batch,
                        BatchColors& out);

  Sampler sampler_;
  BatchCoordinates bumped_;
};

}  // namespace rast8::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
