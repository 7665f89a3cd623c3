#pragma once

#include "physics/mesh_impacts.h"

namespace shoal {

/// A node that a surface pushed on still rests there if its gap is within this share of its radius.
inline constexpr double restingGapShare = 0.01;

/// Computes one implicit step of a spring mesh, which its caller may then accept or throw away.
///
/// The usual method is TR-BDF2: a stage of the trapezoidal rule and then one of the second-order
/// backward difference formula, with the same matrix in both (Bank and others, 1985; Bathe, 2007).
/// It is of second order, and damps only what is too fast for the step. It needs the forces at the
/// start, and smooth motion. Without those the step is backward Euler, which always loses energy.
class ImplicitStep {
public:
    enum class Method { TrBdf2, BackwardEuler };

    /// Must be called at the beginning of each interval.
    void begin(const MeshNodes& nodes);

    /// Solves the step from the nodes' present state, keeping them off the planes, and returns
    /// whether Newton's method converged.
    bool compute(Method method, std::span<const NodePlane> planes, double time, double seconds);

    /// Whether the plane of that index pushed on its node at any stage.
    bool pushed(std::size_t plane) const { return m_pushed[plane] != 0; }
    /// Returns an estimate of the energy that a step of TR-BDF2 has damped out, in joules.
    double dissipation() const;
    /// Moves the nodes to the end of the step, and keeps the forces for the next one.
    void accept();

private:
    /// The rates of change at the start of the step, or at the end of a stage.
    struct Rates {
        std::vector<Vec3> velocities;
        std::vector<Vec3> accelerations;
        /// How fast each spring lengthens, in m/s.
        std::vector<double> stretching;
    };
    /// A stage ends at `seconds` into the step. Its state is that of the start, plus the rates of
    /// the start, of the first stage and of itself, each times its weight in seconds.
    struct Stage {
        double seconds;
        double startWeight;
        double firstWeight;
        double ownWeight;
    };

    void loadStart(std::span<const NodePlane> planes);
    bool solveStage(const Stage& stage, std::span<const NodePlane> planes, const Rates& guess,
                    Rates& result);

    const MeshNodes* m_nodes = nullptr;
    SpringEquilibrium m_problem;
    double m_time = 0;
    double m_seconds = 0;
    Rates m_start;
    Rates m_first;
    Rates m_end;
    std::vector<std::uint8_t> m_pushed;
    /// These are the parts of a stage's state that do not depend on its own rates.
    std::vector<Vec3> m_knownDisplacements;
    std::vector<Vec3> m_knownVelocities;
    std::vector<double> m_knownLengthenings;
};

} // namespace shoal
