// Compares two pictures: exactly, unless told what to forgive.
#pragma once

#include <rast8/testing/picture.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace rast8 {

struct PixelRect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

// A pixel's error is the largest difference in any of its channels, from 0 to 255.
struct Tolerance {
  int channel = 0;          // A pixel with a larger error fails.
  std::size_t budget = 0;   // So many pixels may fail,
  double budget_share = 0;  // or this share of those compared, if that is more.
  int cap = 255;            // None of them may have a larger error than this.
  // An edge that moved by one pixel does not fail, as long as the pixels that it swept are at most
  // this share of the pixels on the reference's edges.
  double edge_share = 0;

  // The preset for pictures from two different devices.
  RAST8_API static Tolerance cross_device();
};

struct CompareOptions {
  Tolerance tolerance{};
  // Only this part is compared. A picture that has just its size is taken to be that part already,
  // so a screenshot of a window can be held to a bare frame.
  std::optional<PixelRect> crop{};
  std::vector<PixelRect> ignore{};  // Measured from the corner of the part that is compared.
};

struct PixelError {
  int x = 0;
  int y = 0;
  std::uint32_t reference = 0;
  std::uint32_t result = 0;
  int error = 0;
};

enum class Verdict {
  kPass,
  kSizesDiffer,  // Or the crop does not fit.
  kAllIgnored,
  kOverBudget,
  kOverCap,
  kTooManyShifts,
};

struct Comparison {
  Verdict verdict = Verdict::kPass;
  std::size_t compared = 0;
  std::size_t different = 0;  // Pixels with any error.
  std::size_t failing = 0;    // Those beyond the channel tolerance, less the shifted ones.
  std::size_t shifted = 0;    // Those beyond it that a one-pixel shift of an edge explains.
  // The first with the largest error, among the failing pixels if there are any.
  std::optional<PixelError> worst;
  double psnr = 0;      // Decibels, over the compared channels. Infinite if none differs.
  std::string summary;  // One line with the reason, the counts and the worst pixel.

  bool passed() const { return verdict == Verdict::kPass; }
};

RAST8_API Comparison compare_pictures(const Picture& reference, const Picture& result,
                                      const CompareOptions& options = {});

// A heat map over a dim copy of the reference: failing pixels from red to yellow as their error
// grows, shifted edges green, errors within the tolerance blue, ignored parts hatched. It is empty
// if the sizes differ.
RAST8_API Picture difference_picture(const Picture& reference, const Picture& result,
                                     const CompareOptions& options = {});

// The part of `picture` that `options` compares. It is empty if the crop does not fit.
RAST8_API Picture compared_part(const Picture& picture, const CompareOptions& options);

}  // namespace rast8
