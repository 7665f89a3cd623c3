#include "formula/column_kernels.h"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "formula/column_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace shoal::formula::HWY_NAMESPACE {

#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
// sleef.h declares these only if the whole file is compiled for AVX.
// NOLINTBEGIN(readability-identifier-naming,readability-redundant-declaration)
extern "C" __m256d Sleef_cinz_sind4_u35avx(__m256d);
extern "C" __m256d Sleef_cinz_cosd4_u35avx(__m256d);
// NOLINTEND(readability-identifier-naming,readability-redundant-declaration)
#endif

namespace {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_HAVE_FLOAT64
/// Does as many whole vectors as there are, and returns the number of elements done.
template <class Tag, class Kernel>
std::size_t mapVectors(Tag d, const Column& a, const Column& b, std::size_t count, double* results,
                       Kernel kernel) {
    const double* const first = a.values;
    const double* const second = b.values;
    const auto firstUniform = hn::Set(d, a.uniform);
    const auto secondUniform = hn::Set(d, b.uniform);
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) {
        hn::StoreU(kernel(first ? hn::LoadU(d, first + i) : firstUniform,
                          second ? hn::LoadU(d, second + i) : secondUniform),
                   d, results + i);
    }
    return i;
}
#endif

std::size_t applyToVectors([[maybe_unused]] Op op, [[maybe_unused]] const Column& a,
                           [[maybe_unused]] const Column& b, [[maybe_unused]] std::size_t count,
                           [[maybe_unused]] double* results) {
#if HWY_HAVE_FLOAT64
    const hn::ScalableTag<double> d;
    using V = hn::Vec<decltype(d)>;
    switch (op) {
    case Op::Add:
        return mapVectors(d, a, b, count, results, [](V x, V y) HWY_ATTR { return hn::Add(x, y); });
    case Op::Subtract:
        return mapVectors(d, a, b, count, results, [](V x, V y) HWY_ATTR { return hn::Sub(x, y); });
    case Op::Multiply:
        return mapVectors(d, a, b, count, results, [](V x, V y) HWY_ATTR { return hn::Mul(x, y); });
    case Op::Divide:
        return mapVectors(d, a, b, count, results, [](V x, V y) HWY_ATTR { return hn::Div(x, y); });
    case Op::Sqrt:
        return mapVectors(d, a, b, count, results, [](V x, V) HWY_ATTR { return hn::Sqrt(x); });
    default:
        break;
    }
#endif
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
    if (op == Op::Sin || op == Op::Cos) {
        const hn::FixedTag<double, 4> four;
        using Four = hn::Vec<decltype(four)>;
        return mapVectors(four, a, b, count, results, [op](Four x, Four) HWY_ATTR {
            return Four{op == Op::Sin ? Sleef_cinz_sind4_u35avx(x.raw)
                                      : Sleef_cinz_cosd4_u35avx(x.raw)};
        });
    }
#endif
    return 0;
}

} // namespace
} // namespace shoal::formula::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shoal::formula {

HWY_EXPORT(applyToVectors);

void applyToColumns(Op op, const Column& a, const Column& b, const Column& c, const Seeds& seeds,
                    std::size_t count, double* results) {
    for (std::size_t i = HWY_DYNAMIC_DISPATCH(applyToVectors)(op, a, b, count, results); i < count;
         ++i) {
        results[i] = apply(op, a[i], b[i], c[i], seeds);
    }
}

} // namespace shoal::formula
#endif
