// Golden files: what a check reads, writes and leaves alone.
#include <gmock/gmock.h>
#include <rast8/testing/gtest.h>

#include "tests/images/scratch_folder.h"

namespace rast8 {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class GoldenCheck : public ::testing::Test {
 protected:
  GoldenCheck() { changed_.at(2, 1) = 0xFF102031; }

  test::ScratchFolder folder_;
  std::filesystem::path golden_ = folder_.path / "golden" / "title.v2.png";
  Picture picture_{4, 3, 0xFF102030};
  Picture changed_ = picture_;
};

TEST_F(GoldenCheck, AMissingGoldenFailsEveryTimeAndLeavesTheCandidate) {
  for (int run = 0; run < 2; ++run) {
    const GoldenResult result = check_golden(picture_, golden_);
    EXPECT_EQ(result.status, GoldenStatus::kMissing);
    EXPECT_FALSE(result.passed());
  }
  EXPECT_FALSE(exists(golden_));
  EXPECT_EQ(load_picture(folder_.path / "golden" / "title.v2.actual.png"), picture_);
}

TEST_F(GoldenCheck, AFailureLeavesEvidenceThatAPassRemoves) {
  save_picture(picture_, golden_);
  const GoldenOptions options{.failure_folder = folder_.path / "failures",
                              .root = golden_.parent_path()};
  const GoldenResult result = check_golden(changed_, golden_, options);
  EXPECT_EQ(result.status, GoldenStatus::kDiffers);
  EXPECT_THAT(result.message, AllOf(HasSubstr("(2, 1)"), HasSubstr("title.v2.diff.png")));
  EXPECT_EQ(load_picture(golden_), picture_);
  EXPECT_EQ(load_picture(result.actual_file), changed_);
  EXPECT_EQ(load_picture(result.difference_file), difference_picture(picture_, changed_));

  EXPECT_EQ(check_golden(picture_, golden_, options).status, GoldenStatus::kMatched);
  EXPECT_TRUE(is_empty(folder_.path / "failures"));
}

TEST_F(GoldenCheck, GoldensOfOneNameKeepTheirEvidenceApart) {
  const GoldenOptions options{.failure_folder = folder_.path / "failures"};
  const GoldenResult first = check_golden(picture_, folder_.path / "menu" / "title.png", options);
  const GoldenResult second = check_golden(changed_, folder_.path / "game" / "title.png", options);
  EXPECT_EQ(load_picture(first.actual_file), picture_);
  EXPECT_EQ(load_picture(second.actual_file), changed_);
  for (const char* name : {"title.bmp", "title", "title.Actual.png", "title.diff.png"}) {
    EXPECT_THROW(check_golden(picture_, folder_.path / name, {.update = true}), std::runtime_error);
    EXPECT_FALSE(exists(folder_.path / name));
  }
}

#ifndef _WIN32
TEST_F(GoldenCheck, TwoTestsCannotUpdateOneGoldenToDifferentPictures) {
  setenv("RAST8_UPDATE_GOLDENS", "1", 1);
  EXPECT_THAT(picture_, MatchesGolden(golden_));
  EXPECT_THAT(changed_, Not(MatchesGolden(golden_.parent_path() / "." / golden_.filename())));
  unsetenv("RAST8_UPDATE_GOLDENS");
  EXPECT_EQ(load_picture(golden_), picture_);
}
#endif

TEST_F(GoldenCheck, AnotherSizeFails) {
  save_picture(picture_, golden_);
  const GoldenResult result = check_golden({3, 4, 0xFF102030}, golden_);
  EXPECT_FALSE(result.passed());
  EXPECT_THAT(result.message, HasSubstr("sizes differ"));
}

TEST_F(GoldenCheck, AnUpdateWritesOnlyWhatFails) {
  EXPECT_EQ(check_golden(picture_, golden_, {.update = true}).status, GoldenStatus::kCreated);
  EXPECT_EQ(check_golden(changed_, golden_, {{{.channel = 1}}, true}).status,
            GoldenStatus::kMatched);
  EXPECT_EQ(load_picture(golden_), picture_);
  EXPECT_EQ(check_golden(changed_, golden_, {.update = true}).status, GoldenStatus::kUpdated);
  EXPECT_EQ(load_picture(golden_), changed_);
}

TEST_F(GoldenCheck, ADamagedGoldenIsAnErrorUntilItIsUpdated) {
  save_picture(picture_, golden_);
  resize_file(golden_, 20);
  EXPECT_THAT([&] { check_golden(picture_, golden_); },
              ::testing::ThrowsMessage<std::runtime_error>(HasSubstr("title.v2.png")));
  EXPECT_TRUE(check_golden(picture_, golden_, {.update = true}).passed());
  EXPECT_EQ(load_picture(golden_), picture_);
}

TEST_F(GoldenCheck, AlphaCountsOnlyIfThePictureHasIt) {
  Picture translucent(4, 3, 0x80102030);
  translucent.has_alpha = true;
  save_picture(translucent, golden_);
  EXPECT_TRUE(check_golden(translucent, golden_).passed());
  EXPECT_TRUE(check_golden(picture_, golden_).passed());
  translucent.at(0, 0) = 0x81102030;
  EXPECT_FALSE(check_golden(translucent, golden_).passed());
}

TEST_F(GoldenCheck, AWriteThatFailsIsNotAPass) {
  save_picture(picture_, golden_.parent_path());  // A file where the folder should be.
  EXPECT_THROW(check_golden(picture_, golden_, {.update = true}), std::runtime_error);
}

TEST_F(GoldenCheck, TheMatchersExplainThemselves) {
  save_picture(picture_, golden_);
  EXPECT_THAT(picture_, AllOf(MatchesGolden(golden_), MatchesPicture(picture_)));
  EXPECT_THAT(changed_, Not(MatchesPicture(picture_)));
  EXPECT_THAT(changed_, MatchesPicture(picture_, {{.channel = 1}}));

  ::testing::StringMatchResultListener listener;
  EXPECT_FALSE(ExplainMatchResult(MatchesGolden(golden_), changed_, &listener));
  EXPECT_THAT(listener.str(), AllOf(HasSubstr("(2, 1)"), HasSubstr("RAST8_UPDATE_GOLDENS=1")));
}

}  // namespace
}  // namespace rast8
