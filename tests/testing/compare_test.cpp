// What a comparison counts, forgives and says.
#include <gmock/gmock.h>
#include <rast8/testing/gtest.h>

#include <climits>
#include <cmath>

namespace rast8 {
namespace {

using ::testing::HasSubstr;

constexpr std::uint32_t kGrey = 0xFF808080;
constexpr std::uint32_t kWhite = 0xFFFFFFFF;

Picture painted(Picture picture, const PixelRect& rect, std::uint32_t color) {
  for (int y = rect.y; y < rect.y + rect.height; ++y) {
    std::fill_n(&picture.at(rect.x, y), rect.width, color);
  }
  return picture;
}

Picture grey() { return {20, 10, kGrey}; }

Verdict verdict(const Picture& reference, const Picture& result, const Tolerance& tolerance) {
  return compare_pictures(reference, result, {tolerance}).verdict;
}

TEST(Compare, EqualPicturesPassWithInfinitePsnr) {
  const Comparison comparison = compare_pictures(grey(), grey());
  EXPECT_TRUE(comparison.passed());
  EXPECT_EQ(comparison.compared, 200U);
  EXPECT_FALSE(comparison.worst);
  EXPECT_TRUE(std::isinf(comparison.psnr));
}

TEST(Compare, IsExactInEveryChannelByDefault) {
  for (const int shift : {0, 8, 16, 24}) {
    const Picture result = painted(grey(), {19, 9, 1, 1}, kGrey ^ (1U << shift));
    EXPECT_EQ(verdict(grey(), result, {}), Verdict::kOverBudget) << shift;
  }
}

TEST(Compare, GivesTheCountTheWorstPixelAndThePsnr) {
  const Picture result =
      painted(painted(grey(), {1, 1, 2, 1}, 0xFF838080), {7, 4, 1, 1}, 0xFF807684);
  const Comparison comparison = compare_pictures(grey(), result);
  EXPECT_EQ(comparison.different, 3U);
  EXPECT_DOUBLE_EQ(comparison.psnr, 10 * std::log10(255.0 * 255.0 * 600 / (9 + 9 + 100 + 16)));
  EXPECT_EQ(comparison.summary,
            "3 of 200 pixels differ; worst pixel (7, 4) is 0xFF807684, not 0xFF808080 (error 10); "
            "PSNR 54.6 dB");
}

TEST(Compare, EachLimitHoldsAtItsValueAndFailsOnePast) {
  const Picture result = painted(grey(), {2, 2, 4, 1}, 0xFF8A8080);
  const std::pair<Tolerance, Verdict> cases[] = {
      {{.channel = 10}, Verdict::kPass},
      {{.channel = 9}, Verdict::kOverBudget},
      {{.budget = 4}, Verdict::kPass},
      {{.budget = 3}, Verdict::kOverBudget},
      {{.budget_share = 0.02}, Verdict::kPass},
      {{.budget_share = 0.019}, Verdict::kOverBudget},
      {{.budget = 4, .cap = 10}, Verdict::kPass},
      {{.budget = 4, .cap = 9}, Verdict::kOverCap},
  };
  for (const auto& [tolerance, expected] : cases) {
    EXPECT_EQ(verdict(grey(), result, tolerance), expected)
        << compare_pictures(grey(), result, {tolerance}).summary;
  }
}

TEST(Compare, AShareIsNotRoundedBelowItsDecimalValue) {
  EXPECT_EQ(verdict(grey(), painted(grey(), {0, 0, 19, 6}, kWhite), {.budget_share = 0.57}),
            Verdict::kPass);
}

TEST(Compare, ExcusesAnEdgeThatMovedByOnePixelAndNoMore) {
  const Picture reference = painted(grey(), {0, 0, 8, 10}, kWhite);  // Ten edge pixels.
  const Picture nudged = painted(reference, {8, 0, 1, 3}, kWhite);
  EXPECT_EQ(verdict(reference, nudged, {.cap = 0, .edge_share = 0.3}), Verdict::kPass);
  EXPECT_EQ(verdict(reference, nudged, {.edge_share = 0.2}), Verdict::kTooManyShifts);
  EXPECT_EQ(verdict(reference, nudged, {}), Verdict::kOverBudget);
  EXPECT_EQ(verdict(reference, painted(reference, {8, 0, 2, 3}, kWhite), {.edge_share = 1}),
            Verdict::kOverBudget);
}

TEST(Compare, AThinLineMayMoveButNotVanishOrAppear) {
  const Picture line = painted(grey(), {5, 0, 1, 10}, kWhite);
  EXPECT_EQ(verdict(line, painted(grey(), {6, 0, 1, 10}, kWhite), {.edge_share = 1}),
            Verdict::kPass);
  EXPECT_EQ(verdict(line, grey(), {.edge_share = 1}), Verdict::kOverBudget);
  EXPECT_EQ(verdict(grey(), line, {.edge_share = 1}), Verdict::kOverBudget);
}

TEST(Compare, TheWorstPixelIsOneThatFails) {
  const Picture reference = painted(grey(), {0, 0, 8, 10}, kWhite);
  const Picture result =
      painted(painted(reference, {8, 0, 1, 1}, kWhite), {15, 5, 1, 1}, 0xFF808082);
  EXPECT_THAT(compare_pictures(reference, result, {{.edge_share = 1}}).summary,
              HasSubstr("worst pixel (15, 5)"));
}

TEST(Compare, DifferentSizesFailWhateverTheTolerance) {
  const Comparison comparison = compare_pictures(grey(), {10, 20, kGrey}, {{255, 1000}});
  EXPECT_EQ(comparison.verdict, Verdict::kSizesDiffer);
  EXPECT_THAT(comparison.summary, HasSubstr("20x10 and the result 10x20"));
  EXPECT_FALSE(compare_pictures({}, {}).passed());
}

TEST(Compare, CropsAScreenshotToABareFrame) {
  const Picture screenshot = painted({30, 25, kWhite}, {4, 12, 20, 10}, kGrey);
  const auto cropped = [&](const PixelRect& crop) {
    return compare_pictures(screenshot, grey(), {.crop = crop}).verdict;
  };
  EXPECT_EQ(cropped({4, 12, 20, 10}), Verdict::kPass);
  EXPECT_EQ(cropped({5, 12, 20, 10}), Verdict::kOverBudget);
  EXPECT_EQ(cropped({11, 12, 20, 10}), Verdict::kSizesDiffer);
  EXPECT_EQ(cropped({INT_MAX, 0, INT_MAX, 1}), Verdict::kSizesDiffer);
  EXPECT_EQ(compared_part(screenshot, {.crop = PixelRect{4, 12, 20, 10}}), grey());
}

TEST(Compare, IgnoresRectanglesButNotEverything) {
  const Picture result = painted(grey(), {18, 0, 2, 2}, kWhite);
  const auto ignoring = [&](std::vector<PixelRect> rects) {
    return compare_pictures(grey(), result, {.ignore = std::move(rects)});
  };
  EXPECT_EQ(ignoring({{18, 0, INT_MAX, 1}}).failing, 2U);
  const Comparison overlapping = ignoring({{18, 0, 2, 2}, {17, 1, 3, 1}});
  EXPECT_TRUE(overlapping.passed());
  EXPECT_EQ(overlapping.compared, 195U);
  EXPECT_EQ(ignoring({{0, 0, 20, 10}}).verdict, Verdict::kAllIgnored);
}

TEST(Compare, TheHeatMapTellsEachKindOfPixelApart) {
  const Picture reference = painted(grey(), {0, 0, 8, 10}, kWhite);
  Picture result = reference;
  result.at(8, 0) = kWhite;
  result.at(12, 5) = 0xFF808082;
  result.at(15, 5) = 0xFF8080A0;
  const Picture map = difference_picture(reference, result, {{.channel = 2, .edge_share = 1}});
  EXPECT_EQ(map.at(19, 9), 0xFF202020);
  EXPECT_EQ(map.at(8, 0), 0xFF00E060);
  EXPECT_EQ(map.at(12, 5), 0xFF1098FF);
  EXPECT_EQ(map.at(15, 5), 0xFFFF4000);
}

}  // namespace
}  // namespace rast8
