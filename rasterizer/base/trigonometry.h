// Trigonometry that gives the same bits on every machine, which no libm promises. It uses only
// + - * / and sqrt, and is good to a few units in a double's last place.
#pragma once

namespace rast8 {

inline constexpr double kPi = 3.14159265358979323846;

// Beyond a million radians these lose accuracy, but stay repeatable. NaN for what is not finite.
double exact_sin(double radians);
double exact_cos(double radians);
double exact_tan(double radians);

// Clamps its argument to [-1, 1], where rounding can push a dot product of unit vectors outside.
double exact_acos(double cosine);
// In [-pi, pi], and 0 at the origin.
double exact_atan2(double y, double x);

}  // namespace rast8
