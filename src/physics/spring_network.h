#pragma once

#include "core/vectors.h"

#include <cstdint>
#include <vector>

namespace shoal {

/// A spring and a damper in parallel, between nodes `a` and `b` of one batch. Its tension is
/// `stiffness` × (length − rest length) + `damping` × d(length)/dt.
struct Spring {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    /// In metres. A muscle's rest length swings round this.
    double restLength = 1;
    /// In N/m.
    double stiffness = 0;
    /// In N·s/m.
    double damping = 0;
    /// How far the rest length swings, as a share of it. Above 0 the spring is a muscle.
    double amplitude = 0;
    /// Of a muscle, in hertz.
    double frequency = 0;
    /// Of a muscle, in degrees.
    double phase = 0;

    /// `time` is in seconds from frame 0.
    double restLengthAt(double time) const;
};

/// `Auto` is accurate at any stiffness. The others are as a textbook has them, with their flaws.
enum class Integrator { Auto, Euler, SemiImplicitEuler, Verlet, RungeKutta };

/// The forces at the end of the latest implicit step, which the next one starts from. They cannot
/// be worked out from the positions, since a stiff spring would magnify any error in those.
struct ImplicitHistory {
    /// For each spring, in newtons. If the number of springs differs, there is no history.
    std::vector<double> tensions;
    /// For each node, what walls and obstacles exert on it, in newtons.
    std::vector<Vec3> contactForces;
    /// The forces are not reliable until this many more steps have been taken.
    int startingStepsLeft = 0;
};

/// The springs of one spring mesh, and how they are to be integrated.
struct SpringNetwork {
    /// The springs that have not been cut.
    std::vector<Spring> springs;
    Integrator integrator = Integrator::Auto;
    /// The step of a textbook integrator, in seconds. `Auto` chooses its own.
    double textbookStep = 1.0 / 60;
    ImplicitHistory implicit;
};

} // namespace shoal
