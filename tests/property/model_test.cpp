// Holds the device to the double-precision model.
#include "tests/oracle/model.h"

#include <gtest/gtest.h>

#include "tests/generator/random_frame.h"
#include "tests/property/check_frames.h"
#include "tests/support/shapes.h"

namespace rast8::test {
namespace {

// A pixel counts as compared if the model knows each channel to within this many 8-bit levels.
constexpr int kUsefulUncertainty = 10;

class Model : public testing::Test {
 protected:
  void check(const std::function<Frame(std::uint64_t)>& make, std::uint64_t count) {
    check_frames(make, count, [this](const Frame& frame) {
      const oracle::Prediction prediction = oracle::predict(frame);
      for (std::size_t pixel = 0; pixel < prediction.drawn.size(); ++pixel) {
        if (!prediction.drawn[pixel]) continue;
        ++drawn_;
        if (prediction.uncertainty(pixel) <= kUsefulUncertainty) ++compared_;
      }
      Canvas canvas(frame.target);
      canvas.run(frame.commands);
      return prediction.first_violation(canvas.buffers());
    });
    RecordProperty("drawn", drawn_);
    RecordProperty("compared", compared_);
  }

  int drawn_ = 0;
  int compared_ = 0;
};

TEST_F(Model, AgreesOnThousandsOfStateCombinations) {
  check(small_frame, 6000);
  EXPECT_GT(drawn_, 300'000);
  EXPECT_GT(compared_, drawn_ * 0.75);
}

TEST_F(Model, AgreesOnBusyFramesOfSeveralTiles) {
  check(busy_frame, 8);
  EXPECT_GT(compared_, drawn_ * 0.5);
}

TEST_F(Model, RejectsASmallErrorInAnyBuffer) {
  const Frame frame = {
      .commands = {textured_quad(solid_texture(gray(200))).fill(&Vertex::diffuse, gray(100))}};
  const oracle::Prediction prediction = oracle::predict(frame);
  const Buffers right = {std::vector<std::uint32_t>(64, gray(78)), std::vector(64, 0.5), Bytes(64)};
  EXPECT_EQ(prediction.first_violation(right), "");
  std::array wrong = {right, right, right};
  wrong[0].color[63] += 3;
  wrong[1].depth[63] += 1e-5;
  wrong[2].stencil[63] += 1;
  for (const Buffers& buffers : wrong) EXPECT_NE(prediction.first_violation(buffers), "");
}

}  // namespace
}  // namespace rast8::test
