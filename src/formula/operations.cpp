#include "formula/operations.h"

#include "core/hash.h"
#include "core/noise.h"

#include <sleef.h>

#include <bit>

namespace shoal::formula {
namespace {

/// Beyond this distance from the origin, a double cannot tell the cells of the noise apart.
constexpr double noiseExtent = 1e15;

double uniformOf(double id, double owner, double call, std::uint64_t seed) {
    for (const double part : {id, owner, call}) {
        seed = scramble(seed + goldenRatioBits + scramble(std::bit_cast<std::uint64_t>(part)));
    }
    return double(seed >> 11) * 0x1p-53;
}

} // namespace

// The sine and the cosine are SLEEF's variants with an error of at most 3.5 units in the last
// place. They are several times as fast as those of core/math.h, and just as portable.
double applyFunction(Op op, double a, double b, double c, const Seeds& seeds) {
    switch (op) {
    case Op::Power:
        return std::isunordered(a, b) ? a + b : math::pow(a, b);
    case Op::Modulo:
        return a - b * std::floor(a / b);
    case Op::Sign:
        return a > 0 ? 1 : a < 0 ? -1 : a;
    case Op::Floor:
        return std::floor(a);
    case Op::Ceil:
        return std::ceil(a);
    case Op::Exp:
        return math::exp(a);
    case Op::Log:
        return math::log(a);
    case Op::Sin:
        return Sleef_cinz_sind1_u35purec(a);
    case Op::Cos:
        return Sleef_cinz_cosd1_u35purec(a);
    case Op::Tan:
        return math::tan(a);
    case Op::Asin:
        return math::asin(a);
    case Op::Acos:
        return math::acos(a);
    case Op::Atan2:
        return math::atan2(a, b);
    case Op::Noise:
        return std::abs(a) + std::abs(b) + std::abs(c) < noiseExtent
                   ? perlinNoise({a, b, c}, seeds.noise)
                   : std::nan("");
    case Op::Random:
        return uniformOf(a, b, c, seeds.random);
    default:
        return 0; // This is a Sum over no neighbours.
    }
}

std::string_view causeOfNoValue(Op op, double a, double b) {
    if (((op == Op::Divide || op == Op::Modulo) && b == 0) || (op == Op::Power && a == 0)) {
        return "divides by zero";
    }
    return op == Op::Sqrt  ? "takes the square root of a negative number"
           : op == Op::Log ? "takes the logarithm of a number that is not above 0"
           : op == Op::Asin || op == Op::Acos ? "needs a number from -1 to 1"
           : op == Op::Power && a < 0 && b != std::floor(b)
               ? "raises a negative number to a power that is not whole"
               : "is too large";
}

} // namespace shoal::formula
