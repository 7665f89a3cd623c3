#include "core/math.h"

#include <sleef.h>

#include <cmath>

namespace shoal::math {

// In SLEEF's names, "cinz" means consistent across platforms without fused multiply-adds, "d1" one
// double, and "u10" an error of at most 1.0 units in the last place.

double sin(double radians) {
    return Sleef_cinz_sind1_u10purec(radians);
}

double cos(double radians) {
    return Sleef_cinz_cosd1_u10purec(radians);
}

double tan(double radians) {
    return Sleef_cinz_tand1_u10purec(radians);
}

double asin(double x) {
    return Sleef_cinz_asind1_u10purec(x);
}

double acos(double x) {
    return Sleef_cinz_acosd1_u10purec(x);
}

double exp(double x) {
    return Sleef_cinz_expd1_u10purec(x);
}

double atan2(double y, double x) {
    return Sleef_cinz_atan2d1_u10purec(y, x);
}

double hypot(double x, double y) {
    return Sleef_cinz_hypotd1_u05purec(x, y);
}

double cbrt(double x) {
    return Sleef_cinz_cbrtd1_u10purec(x);
}

double pow(double base, double exponent) {
    return Sleef_cinz_powd1_u10purec(base, exponent);
}

double log(double x) {
    return Sleef_cinz_logd1_u10purec(x);
}

double log10(double x) {
    return Sleef_cinz_log10d1_u10purec(x);
}

double expm1(double x) {
    return Sleef_cinz_expm1d1_u10purec(x);
}

double powerOfTen(int exponent) {
    double power = 1;
    for (int i = 0; i < std::abs(exponent); ++i) {
        power *= 10;
    }
    return exponent < 0 ? 1 / power : power;
}

int orderOfMagnitude(double x) {
    if (!(x > 0) || std::isinf(x)) {
        return 0;
    }
    // The logarithm of a number just under a power of ten can round up to a whole number.
    const int nearest = static_cast<int>(std::round(log10(x)));
    return powerOfTen(nearest) <= x ? nearest : nearest - 1;
}

} // namespace shoal::math
