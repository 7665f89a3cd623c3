#include "physics/cloth_kernels.h"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/cloth_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace shoal::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Each kernel does whole vectors, and leaves the rest to its scalar twin. Some instruction sets
// have no vectors of doubles, and there the twin does it all.

void driftVectors(std::size_t count, double* position, double* previous, const double* kept,
                  const double* gained) {
    std::size_t i = 0;
#if HWY_HAVE_FLOAT64
    const hn::ScalableTag<double> d;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) {
        const auto now = hn::LoadU(d, position + i);
        const auto last = hn::Sub(now, hn::LoadU(d, previous + i));
        const auto next = hn::Add(hn::Mul(last, hn::LoadU(d, kept + i)), hn::LoadU(d, gained + i));
        hn::StoreU(hn::Add(now, next), d, position + i);
        hn::StoreU(now, d, previous + i);
    }
#endif
    driftNodesScalar(count - i, position + i, previous + i, kept + i, gained + i);
}

void projectVectors(std::size_t count, Components a, Components b, const double* inverseMassA,
                    const double* inverseMassB, const double* threadMass, SlackRange slack) {
    std::size_t i = 0;
#if HWY_HAVE_FLOAT64
    const hn::ScalableTag<double> d;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) {
        const auto ax = hn::LoadU(d, a.x + i);
        const auto ay = hn::LoadU(d, a.y + i);
        const auto az = hn::LoadU(d, a.z + i);
        const auto bx = hn::LoadU(d, b.x + i);
        const auto by = hn::LoadU(d, b.y + i);
        const auto bz = hn::LoadU(d, b.z + i);
        const auto x = hn::Sub(bx, ax);
        const auto y = hn::Sub(by, ay);
        const auto z = hn::Sub(bz, az);
        const auto squared = hn::Add(hn::Add(hn::Mul(x, x), hn::Mul(y, y)), hn::Mul(z, z));
        const auto length = hn::Sqrt(hn::Add(squared, hn::Set(d, leastSquaredLength)));
        const auto wanted =
            hn::Min(hn::Max(length, hn::Set(d, slack.shortest)), hn::Set(d, slack.longest));
        const auto strain = hn::Sub(hn::Set(d, 1.0), hn::Div(wanted, length));
        const auto pull = hn::Mul(strain, hn::LoadU(d, threadMass + i));
        const auto forth = hn::Mul(pull, hn::LoadU(d, inverseMassA + i));
        const auto back = hn::Mul(pull, hn::LoadU(d, inverseMassB + i));
        hn::StoreU(hn::Add(ax, hn::Mul(x, forth)), d, a.x + i);
        hn::StoreU(hn::Add(ay, hn::Mul(y, forth)), d, a.y + i);
        hn::StoreU(hn::Add(az, hn::Mul(z, forth)), d, a.z + i);
        hn::StoreU(hn::Sub(bx, hn::Mul(x, back)), d, b.x + i);
        hn::StoreU(hn::Sub(by, hn::Mul(y, back)), d, b.y + i);
        hn::StoreU(hn::Sub(bz, hn::Mul(z, back)), d, b.z + i);
    }
#endif
    projectThreadsScalar(count - i, a + i, b + i, inverseMassA + i, inverseMassB + i,
                         threadMass + i, slack);
}

} // namespace
} // namespace shoal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shoal {

HWY_EXPORT(driftVectors);
HWY_EXPORT(projectVectors);

void driftNodes(std::size_t count, double* position, double* previous, const double* kept,
                const double* gained) {
    HWY_DYNAMIC_DISPATCH(driftVectors)(count, position, previous, kept, gained);
}

void projectThreads(std::size_t count, Components a, Components b, const double* inverseMassA,
                    const double* inverseMassB, const double* threadMass, SlackRange slack) {
    HWY_DYNAMIC_DISPATCH(projectVectors)(count, a, b, inverseMassA, inverseMassB, threadMass,
                                         slack);
}

} // namespace shoal
#endif
