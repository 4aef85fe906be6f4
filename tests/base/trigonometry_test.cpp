// Our trigonometry against the C library's, which is accurate but differs between machines.
#include "base/trigonometry.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace rast8 {
namespace {

TEST(Trigonometry, AgreesWithTheCLibrary) {
  for (int i = -5000; i <= 5000; ++i) {
    for (const double angle : {i * 0.0013, i * 1.7}) {
      ASSERT_NEAR(exact_sin(angle), std::sin(angle), 1e-15) << angle;
      ASSERT_NEAR(exact_cos(angle), std::cos(angle), 1e-15) << angle;
    }
    ASSERT_NEAR(exact_tan(i * 0.0003), std::tan(i * 0.0003), 1e-14) << i;
    ASSERT_NEAR(exact_acos(i / 5000.0), std::acos(i / 5000.0), 2e-15) << i;
    const double y = 3 * std::sin(i * 0.001);
    const double x = 3 * std::cos(i * 0.001);
    ASSERT_NEAR(exact_atan2(y, x), std::atan2(y, x), 2e-15) << i;
  }
}

TEST(Trigonometry, IsExactWhereTheAnswerIs) {
  EXPECT_EQ(exact_sin(0), 0);
  EXPECT_EQ(exact_cos(0), 1);
  EXPECT_EQ(exact_sin(kPi / 2), 1);
  EXPECT_EQ(exact_cos(kPi), -1);
  EXPECT_EQ(exact_acos(1), 0);
  EXPECT_EQ(exact_acos(-1), kPi);
  EXPECT_EQ(exact_atan2(0, 0), 0);
}

TEST(Trigonometry, SurvivesWildArguments) {
  EXPECT_EQ(exact_acos(1.0001), 0);
  EXPECT_LE(std::abs(exact_sin(1e300)), 1);
  EXPECT_NEAR(exact_cos(1e9), 0.83788718136390233, 1e-6);
  EXPECT_TRUE(std::isnan(exact_sin(std::numeric_limits<double>::infinity())));
  EXPECT_TRUE(std::isnan(exact_acos(std::numeric_limits<double>::quiet_NaN())));
}

}  // namespace
}  // namespace rast8
