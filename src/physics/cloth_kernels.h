#pragma once

#include <cstddef>

/// The inner loops of the cloth solver, over one array for each component.
namespace shoal {

/// The x, y and z arrays of a run of nodes.
struct Components {
    double* x;
    double* y;
    double* z;

    Components operator+(std::size_t offset) const { return {x + offset, y + offset, z + offset}; }
};

/// Takes one step of Störmer's rule along one axis. The new displacement is the last one times
/// `kept`, plus `gained`.
void driftNodes(std::size_t count, double* position, double* previous, const double* kept,
                const double* gained);

/// Projects the distance constraints of threads that share no node, by XPBD. A thread that is too
/// long by C moves each end inwards by C × `threadMass` × that end's inverse mass.
void projectThreads(std::size_t count, Components a, Components b, const double* inverseMassA,
                    const double* inverseMassB, const double* threadMass, double restLength);

} // namespace shoal
