// Trigonometry by range reduction and Taylor series.
#include "base/trigonometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace rast8 {
namespace {

// The coefficients of 1 - x^2/((first+1)(first+2)) + ...: cos x for first = 0, and sin x / x for
// first = 1. Up to pi/4 the first term left out is below 2^-58.
constexpr std::array<double, 9> circular_series(int first) {
  std::array<double, 9> terms{1};
  for (std::size_t i = 1; i < terms.size(); ++i) {
    const double power = first + 2 * static_cast<double>(i);
    terms[i] = -terms[i - 1] / (power * (power - 1));
  }
  return terms;
}

// atan x / x = 1 - x^2/3 + x^4/5 - ... Up to tan(pi/16) the first term left out is below 2^-60.
constexpr std::array<double, 12> arctangent_series() {
  std::array<double, 12> terms{};
  for (std::size_t i = 0; i < terms.size(); ++i) {
    terms[i] = (i % 2 == 0 ? 1 : -1) / static_cast<double>(2 * i + 1);
  }
  return terms;
}

constexpr auto kCosineSeries = circular_series(0);
constexpr auto kSineSeries = circular_series(1);
constexpr auto kArctangentSeries = arctangent_series();

template <std::size_t N>
double sum_even_powers(const std::array<double, N>& terms, double x) {
  double sum = 0;
  for (std::size_t i = N; i-- > 0;) sum = sum * (x * x) + terms[i];
  return sum;
}

// sin(radians + quarter_turns * pi/2).
double shifted_sine(double radians, int quarter_turns) {
  if (!std::isfinite(radians)) return std::numeric_limits<double>::quiet_NaN();
  // pi/2 in two parts. The first has 33 bits, so its product with up to 2^20 quarters is exact.
  constexpr double kQuarterHigh = 0x1.921fb544p0;
  constexpr double kQuarterLow = 0x1.0b4611a626331p-34;
  if (std::abs(radians) > 1e6) radians = std::fmod(radians, 2 * kPi);  // fmod is exact.

  const double quarters = std::floor(radians * (2 / kPi) + 0.5);
  const double x = radians - quarters * kQuarterHigh - quarters * kQuarterLow;
  const int quadrant = static_cast<int>(quarters) + quarter_turns;
  const double value =
      quadrant & 1 ? sum_even_powers(kCosineSeries, x) : x * sum_even_powers(kSineSeries, x);
  return quadrant & 2 ? -value : value;
}

// For a tangent in [0, 1]. Halving the angle twice brings it within the series' range.
double small_arctangent(double tangent) {
  for (int i = 0; i < 2; ++i) tangent /= 1 + std::sqrt(1 + tangent * tangent);
  return 4 * tangent * sum_even_powers(kArctangentSeries, tangent);
}

}  // namespace

double exact_sin(double radians) { return shifted_sine(radians, 0); }
double exact_cos(double radians) { return shifted_sine(radians, 1); }
double exact_tan(double radians) { return exact_sin(radians) / exact_cos(radians); }

double exact_acos(double cosine) {
  cosine = std::clamp(cosine, -1.0, 1.0);
  return exact_atan2(std::sqrt((1 - cosine) * (1 + cosine)), cosine);
}

double exact_atan2(double y, double x) {
  if (x == 0 && y == 0) return 0;
  const double run = std::abs(x);
  const double rise = std::abs(y);
  const double angle =
      rise <= run ? small_arctangent(rise / run) : kPi / 2 - small_arctangent(run / rise);
  return std::copysign(x < 0 ? kPi - angle : angle, y);
}

}  // namespace rast8
