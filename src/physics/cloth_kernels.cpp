#include "physics/cloth_kernels.h"

#include <cmath>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define SHOAL_WIDE_LOOP __attribute__((target_clones("avx512f", "avx2", "default")))
#define SHOAL_INDEPENDENT _Pragma("GCC ivdep")
#else
#define SHOAL_WIDE_LOOP
#define SHOAL_INDEPENDENT
#endif

namespace shoal {

SHOAL_WIDE_LOOP void driftNodes(std::size_t count, double* position, double* previous,
                                const double* kept, const double* gained) {
    SHOAL_INDEPENDENT
    for (std::size_t i = 0; i < count; ++i) {
        const double now = position[i];
        position[i] = now + ((now - previous[i]) * kept[i] + gained[i]);
        previous[i] = now;
    }
}

SHOAL_WIDE_LOOP void projectThreads(std::size_t count, Components a, Components b,
                                    const double* inverseMassA, const double* inverseMassB,
                                    const double* threadMass, double restLength) {
    constexpr double neverZero = 1e-200;
    SHOAL_INDEPENDENT
    for (std::size_t i = 0; i < count; ++i) {
        const double x = b.x[i] - a.x[i];
        const double y = b.y[i] - a.y[i];
        const double z = b.z[i] - a.z[i];
        const double strain = 1 - restLength / std::sqrt(x * x + y * y + z * z + neverZero);
        const double pull = (strain + std::abs(strain)) * 0.5 * threadMass[i];
        const double forth = pull * inverseMassA[i];
        const double back = pull * inverseMassB[i];
        a.x[i] += x * forth;
        a.y[i] += y * forth;
        a.z[i] += z * forth;
        b.x[i] -= x * back;
        b.y[i] -= y * back;
        b.z[i] -= z * back;
    }
}

} // namespace shoal
