#include "physics/cloth_kernels.h"

#include <array>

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

void driftVectors(std::size_t count, Components present, Components other, const double* kept,
                  Components gained) {
    std::size_t i = 0;
#if HWY_HAVE_FLOAT64
    const hn::ScalableTag<double> d;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) {
        const auto share = hn::LoadU(d, kept + i);
        const auto drift = [&](const double* from, double* to, const double* gain) HWY_ATTR {
            const auto now = hn::LoadU(d, from);
            const auto last = hn::Sub(now, hn::LoadU(d, to));
            hn::StoreU(hn::Add(now, hn::Add(hn::Mul(last, share), hn::LoadU(d, gain))), d, to);
        };
        drift(present.x + i, other.x + i, gained.x + i);
        drift(present.y + i, other.y + i, gained.y + i);
        drift(present.z + i, other.z + i, gained.z + i);
    }
#endif
    driftNodesScalar(count - i, present + i, other + i, kept + i, gained + i);
}

/// The loop is software-pipelined. Square roots and divisions are slow, so it measures some
/// threads, finds the pull of earlier ones, and moves the nodes of still earlier ones, all at once.
void projectVectors(std::size_t count, Components a, Components b, const double* inverseMassA,
                    const double* inverseMassB, const double* threadMass, SlackRange slack) {
    std::size_t whole = 0;
#if HWY_HAVE_FLOAT64
    constexpr std::size_t lag = 16;
    const hn::CappedTag<double, lag> d;
    whole = count - count % hn::Lanes(d);
    // A thread's place in this ring holds first its length, and then its pull.
    HWY_ALIGN std::array<double, 4 * lag> ring{};
    for (std::size_t head = 0; head < whole + 2 * lag; head += hn::Lanes(d)) {
        if (const std::size_t i = head; i < whole) {
            const auto x = hn::Sub(hn::LoadU(d, b.x + i), hn::LoadU(d, a.x + i));
            const auto y = hn::Sub(hn::LoadU(d, b.y + i), hn::LoadU(d, a.y + i));
            const auto z = hn::Sub(hn::LoadU(d, b.z + i), hn::LoadU(d, a.z + i));
            const auto squared = hn::Add(hn::Add(hn::Mul(x, x), hn::Mul(y, y)), hn::Mul(z, z));
            hn::Store(hn::Sqrt(hn::Add(squared, hn::Set(d, leastSquaredLength))), d,
                      &ring[i % ring.size()]);
        }
        // In the first rounds these differences wrap round, and so fail the test.
        if (const std::size_t i = head - lag; i < whole) {
            const auto length = hn::Load(d, &ring[i % ring.size()]);
            const auto wanted =
                hn::Min(hn::Max(length, hn::Set(d, slack.shortest)), hn::Set(d, slack.longest));
            const auto strain = hn::Sub(hn::Set(d, 1.0), hn::Div(wanted, length));
            hn::Store(hn::Mul(strain, hn::LoadU(d, threadMass + i)), d, &ring[i % ring.size()]);
        }
        if (const std::size_t i = head - 2 * lag; i < whole) {
            const auto pull = hn::Load(d, &ring[i % ring.size()]);
            const auto forth = hn::Mul(pull, hn::LoadU(d, inverseMassA + i));
            const auto back = hn::Mul(pull, hn::LoadU(d, inverseMassB + i));
            const auto move = [&](double* one, double* other) HWY_ATTR {
                const auto from = hn::LoadU(d, one);
                const auto to = hn::LoadU(d, other);
                const auto along = hn::Sub(to, from);
                hn::StoreU(hn::Add(from, hn::Mul(along, forth)), d, one);
                hn::StoreU(hn::Sub(to, hn::Mul(along, back)), d, other);
            };
            move(a.x + i, b.x + i);
            move(a.y + i, b.y + i);
            move(a.z + i, b.z + i);
        }
    }
#endif
    projectThreadsScalar(count - whole, a + whole, b + whole, inverseMassA + whole,
                         inverseMassB + whole, threadMass + whole, slack);
}

} // namespace
} // namespace shoal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shoal {

HWY_EXPORT(driftVectors);
HWY_EXPORT(projectVectors);

void driftNodes(std::size_t count, Components present, Components other, const double* kept,
                Components gained) {
    HWY_DYNAMIC_DISPATCH(driftVectors)(count, present, other, kept, gained);
}

void projectThreads(std::size_t count, Components a, Components b, const double* inverseMassA,
                    const double* inverseMassB, const double* threadMass, SlackRange slack) {
    HWY_DYNAMIC_DISPATCH(projectVectors)(count, a, b, inverseMassA, inverseMassB, threadMass,
                                         slack);
}

} // namespace shoal
#endif
