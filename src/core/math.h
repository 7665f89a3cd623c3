#pragma once

/// The transcendental functions of the engine. The C library's versions round differently from one
/// processor and system to the next, which would make runs diverge. These call SLEEF's variants
/// that give the same bits everywhere, and are accurate to one unit in the last place.
///
/// `./dev lint` rejects calls of the standard ones. `std::sqrt`, `std::floor` and `std::fmod` are
/// exactly rounded by IEEE 754, so they need no replacement.
namespace shoal::math {

double sin(double radians);
double cos(double radians);
double tan(double radians);
double asin(double x);
double acos(double x);
double exp(double x);
double atan2(double y, double x);
double hypot(double x, double y);
double cbrt(double x);
double pow(double base, double exponent);
double log(double x);
double log10(double x);
/// Returns exp(x) - 1, which stays accurate for small x.
double expm1(double x);

/// Returns the double that "1e`exponent`" reads as, for exponents from -22 to 22. Beyond that it
/// may be a few units in the last place off.
double powerOfTen(int exponent);

/// Returns the exponent of the largest power of ten that does not exceed `x`, such as 2 for 345.
/// It is 0 unless `x` is positive and finite.
int orderOfMagnitude(double x);

} // namespace shoal::math
