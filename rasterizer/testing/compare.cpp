// Counts the differences between two pictures, judges them and says why.
#include <rast8/testing/compare.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <limits>

#include "testing/picture_pair.h"

namespace rast8 {
namespace {

struct Tally {
  std::size_t different = 0;
  std::size_t shifted = 0;
  std::size_t failing = 0;
  std::uint64_t squared_error = 0;
  std::optional<PixelError> worst;
  bool worst_fails = false;

  void add(PixelClass kind, const PixelError& pixel) {
    const bool fails = kind == PixelClass::kFailing;
    ++different;
    if (fails) ++failing;
    if (kind == PixelClass::kShifted) ++shifted;
    for (const int shift : kChannelShifts) {
      const int error = channel_error(pixel.reference, pixel.result, shift);
      squared_error += static_cast<std::uint32_t>(error * error);
    }
    if (!worst || std::pair(fails, pixel.error) > std::pair(worst_fails, worst->error)) {
      worst = pixel;
      worst_fails = fails;
    }
  }
};

Tally tally_differences(const PicturePair& pair) {
  Tally tally;
  for (int y = 0; y < pair.reference().height(); ++y) {
    if (std::ranges::equal(pair.reference().row(y), pair.result().row(y))) continue;
    for (int x = 0; x < pair.reference().width(); ++x) {
      const std::uint32_t expected = pair.reference().at(x, y);
      const std::uint32_t actual = pair.result().at(x, y);
      if (expected == actual) continue;
      const PixelClass kind = pair.classify(x, y);
      if (kind == PixelClass::kIgnored) continue;
      tally.add(kind, {x, y, expected, actual, color_error(expected, actual)});
    }
  }
  return tally;
}

double peak_signal_to_noise(std::uint64_t squared_error, std::size_t samples) {
  if (squared_error == 0) return std::numeric_limits<double>::infinity();
  const double mean = static_cast<double>(squared_error) / static_cast<double>(samples);
  return 10 * std::log10(255.0 * 255.0 / mean);
}

std::size_t share_of(double share, std::size_t count) {
  constexpr double kSlack = 1e-6;  // In binary, 0.29 of 100 falls just short of 29.
  return static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * static_cast<double>(count) +
                                  kSlack);
}

std::string size_text(int width, int height) {
  return std::to_string(width) + "x" + std::to_string(height);
}

std::string explain_sizes(const Picture& reference, const Picture& result,
                          const std::optional<PixelRect>& crop) {
  const std::string sizes = "the reference is " + size_text(reference.width, reference.height) +
                            " and the result " + size_text(result.width, result.height);
  if (!crop) return "sizes differ: " + sizes;
  return "the crop of " + size_text(crop->width, crop->height) + " at (" + std::to_string(crop->x) +
         ", " + std::to_string(crop->y) + ") does not fit: " + sizes;
}

std::string explain_worst(const PixelError& pixel, double psnr) {
  const long tenths = std::lround(psnr * 10);  // Printed as integers, which no locale changes.
  std::array<char, 160> text{};
  std::snprintf(text.data(), text.size(),
                "worst pixel (%d, %d) is 0x%08X, not 0x%08X (error %d); PSNR %ld.%ld dB", pixel.x,
                pixel.y, static_cast<unsigned>(pixel.result),
                static_cast<unsigned>(pixel.reference), pixel.error, tenths / 10, tenths % 10);
  return text.data();
}

// Sets the verdict and the summary of pictures whose worst pixel is `worst`.
void judge(Comparison& comparison, const PixelError& worst, const PicturePair& pair,
           const Tolerance& tolerance) {
  using std::to_string;
  const std::size_t budget =
      std::max(tolerance.budget, share_of(tolerance.budget_share, comparison.compared));
  const std::size_t shift_budget =
      comparison.shifted == 0 ? 0 : share_of(tolerance.edge_share, pair.edge_count());

  std::string text =
      to_string(comparison.different) + " of " + to_string(comparison.compared) + " pixels differ";
  if (comparison.failing != comparison.different || budget > 0) {
    text += ", " + to_string(comparison.failing) + " fail (" + to_string(budget) + " may)";
  }
  if (comparison.shifted > 0) {
    text += ", " + to_string(comparison.shifted) + " are shifted edges (" +
            to_string(shift_budget) + " may be)";
  }

  if (comparison.failing > budget) {
    comparison.verdict = Verdict::kOverBudget;
  } else if (comparison.failing > 0 && worst.error > tolerance.cap) {
    comparison.verdict = Verdict::kOverCap;
    text += ", and an error is over the cap of " + to_string(tolerance.cap);
  } else if (comparison.shifted > shift_budget) {
    comparison.verdict = Verdict::kTooManyShifts;
  }
  comparison.summary = text + "; " + explain_worst(worst, comparison.psnr);
}

}  // namespace

// docs/cross-checking.md has the measurements behind these values.
Tolerance Tolerance::cross_device() {
  return {.channel = 8, .budget_share = 0.005, .cap = 128, .edge_share = 0.1};
}

Comparison compare_pictures(const Picture& reference, const Picture& result,
                            const CompareOptions& options) {
  Comparison comparison;
  const PicturePair pair(reference, result, options);
  if (!pair.overlays()) {
    comparison.verdict = Verdict::kSizesDiffer;
    comparison.summary = explain_sizes(reference, result, options.crop);
    return comparison;
  }
  comparison.compared = pair.compared_count();
  if (comparison.compared == 0) {
    comparison.verdict = Verdict::kAllIgnored;
    comparison.summary = "every pixel is ignored, so nothing was compared";
    return comparison;
  }

  const Tally tally = tally_differences(pair);
  const std::size_t channels = reference.has_alpha || result.has_alpha ? 4 : 3;
  comparison.different = tally.different;
  comparison.failing = tally.failing;
  comparison.shifted = tally.shifted;
  comparison.worst = tally.worst;
  comparison.psnr = peak_signal_to_noise(tally.squared_error, comparison.compared * channels);
  if (tally.worst) {
    judge(comparison, *tally.worst, pair, options.tolerance);
  } else {
    comparison.summary = "all " + std::to_string(comparison.compared) + " pixels are equal";
  }
  return comparison;
}

Picture compared_part(const Picture& picture, const CompareOptions& options) {
  const PicturePart part(picture, options.crop);
  if (part.empty()) return {};
  Picture copy(part.width(), part.height());
  copy.has_alpha = picture.has_alpha;
  for (int y = 0; y < part.height(); ++y) std::ranges::copy(part.row(y), &copy.at(0, y));
  return copy;
}

}  // namespace rast8
