// GoogleTest matchers for pictures:
//
//   EXPECT_THAT(rast8::read_back_buffer(*device), rast8::MatchesGolden("golden/title.png"));
#pragma once

#include <gmock/gmock.h>
#include <rast8/testing.h>

#include <ostream>
#include <utility>

namespace rast8 {

inline void PrintTo(const Picture& picture, std::ostream* out) {
  *out << "a " << picture.width << "x" << picture.height << " picture";
}

namespace detail {

// `Check` takes a picture and returns whether it passed, and why.
template <class Check>
class PictureMatcher {
 public:
  using is_gtest_matcher = void;

  PictureMatcher(std::string subject, Check check)
      : subject_(std::move(subject)), check_(std::move(check)) {}

  bool MatchAndExplain(const Picture& picture, std::ostream* out) const {
    const auto [passed, reason] = check_(picture);
    if (out) *out << reason;
    return passed;
  }
  void DescribeTo(std::ostream* out) const { *out << "matches " << subject_; }
  void DescribeNegationTo(std::ostream* out) const { *out << "does not match " << subject_; }

 private:
  std::string subject_;
  Check check_;
};

}  // namespace detail

// See check_golden. Running the test with RAST8_UPDATE_GOLDENS=1 accepts the picture.
inline auto MatchesGolden(const std::filesystem::path& golden, GoldenOptions options = {}) {
  return detail::PictureMatcher(
      "the golden " + ::testing::PrintToString(golden),
      [golden, options = std::move(options)](const Picture& picture) {
        GoldenOptions now = options;
        now.update = claim_golden_update(golden) || options.update;
        const GoldenResult result = check_golden(picture, golden, now);
        const char* hint =
            result.passed()
                ? ""
                : "; RAST8_UPDATE_GOLDENS=1 accepts the first picture that a run gives it";
        return std::pair(result.passed(), result.message + hint);
      });
}

inline auto MatchesPicture(Picture reference, CompareOptions options = {}) {
  std::string subject = ::testing::PrintToString(reference);
  return detail::PictureMatcher(
      std::move(subject),
      [reference = std::move(reference), options = std::move(options)](const Picture& picture) {
        const Comparison comparison = compare_pictures(reference, picture, options);
        return std::pair(comparison.passed(), comparison.summary);
      });
}

}  // namespace rast8
