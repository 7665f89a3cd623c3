#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

/// The inner loops of the cloth solver, over one array for each component. Each uses SIMD, and
/// gives the very bits of its scalar twin.
namespace shoal {

/// The x, y and z arrays of a run of nodes.
struct Components {
    double* x;
    double* y;
    double* z;

    Components operator+(std::size_t offset) const { return {x + offset, y + offset, z + offset}; }
};

/// The lengths between which a thread exerts no force, in metres.
struct SlackRange {
    double shortest;
    double longest;
};

/// Takes one step of Störmer's rule. The new displacement is the last one times `kept`, plus
/// `gained`. `other` comes with the previous positions, and the next ones take their place.
void driftNodes(std::size_t count, Components present, Components other, const double* kept,
                Components gained);

/// Projects the distance constraints of threads that share no node, by XPBD. A thread that is too
/// long by C moves each end inwards by C × `threadMass` × that end's inverse mass. One that is too
/// short moves them outwards.
void projectThreads(std::size_t count, Components a, Components b, const double* inverseMassA,
                    const double* inverseMassB, const double* threadMass, SlackRange slack);

inline void driftNodesScalar(std::size_t count, Components present, Components other,
                             const double* kept, Components gained) {
    for (std::size_t i = 0; i < count; ++i) {
        for (const auto axis : {&Components::x, &Components::y, &Components::z}) {
            const double now = (present.*axis)[i];
            (other.*axis)[i] = now + ((now - (other.*axis)[i]) * kept[i] + (gained.*axis)[i]);
        }
    }
}

/// This is added to the square of a thread's length, so that nothing is divided by zero.
inline constexpr double leastSquaredLength = 1e-200;

inline void projectThreadsScalar(std::size_t count, Components a, Components b,
                                 const double* inverseMassA, const double* inverseMassB,
                                 const double* threadMass, SlackRange slack) {
    for (std::size_t i = 0; i < count; ++i) {
        const double x = b.x[i] - a.x[i];
        const double y = b.y[i] - a.y[i];
        const double z = b.z[i] - a.z[i];
        const double length = std::sqrt(x * x + y * y + z * z + leastSquaredLength);
        const double pull =
            (1 - std::clamp(length, slack.shortest, slack.longest) / length) * threadMass[i];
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
