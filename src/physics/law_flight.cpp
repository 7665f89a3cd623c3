#include "physics/law_flight.h"

#include "physics/runge_kutta.h"

namespace shoal {
namespace {

constexpr int maxBlockSteps = 32;

using Numbers = std::array<double, lawBlockSize>;
/// The vectors of a block of particles, with an array for each axis.
using VectorColumns = std::array<Numbers, 3>;

Vec3 vectorAt(const VectorColumns& columns, std::size_t lane) {
    return {columns[0][lane], columns[1][lane], columns[2][lane]};
}

/// Takes Runge-Kutta steps of one length for a block of particles.
class BlockStepper {
public:
    BlockStepper(const ParticleBatch& batch, const AccelerationField& field,
                 const Surroundings& surroundings)
        : m_field(field), m_surroundings(surroundings) {
        m_inputs[formula::input::mass].uniform = batch.material.mass;
        m_inputs[formula::input::owner].uniform = batch.owner;
        m_inputs[formula::input::id].values = m_ids.data();
        m_inputs[formula::input::age].values = m_ages.data();
    }

    void clear() { m_count = 0; }

    void add(const Particle& particle) {
        for (int axis = 0; axis < 3; ++axis) {
            m_positions[axis][m_count] = particle.position[axis];
            m_velocities[axis][m_count] = particle.velocity[axis];
        }
        m_ids[m_count] = particle.id;
        m_births[m_count] = particle.born;
        m_travels[m_count] = m_excesses[m_count] = 0;
        ++m_count;
    }

    void step(double time, double seconds) {
        evaluate(m_positions, m_velocities, time, m_stages[0]);
        for (std::size_t stage = 1; stage < 4; ++stage) {
            const double lead = stage < 3 ? seconds / 2 : seconds;
            const VectorColumns& previous = stage == 1 ? m_velocities : m_stageVelocities;
            for (int axis = 0; axis < 3; ++axis) {
                for (std::size_t i = 0; i < m_count; ++i) {
                    m_stagePositions[axis][i] = m_positions[axis][i] + previous[axis][i] * lead;
                    m_stageVelocities[axis][i] =
                        m_velocities[axis][i] + m_stages[stage - 1][axis][i] * lead;
                }
            }
            evaluate(m_stagePositions, m_stageVelocities, time + lead, m_stages[stage]);
        }
        finishStep(seconds);
    }

    MotionState stateOf(std::size_t lane) const {
        return {vectorAt(m_positions, lane), vectorAt(m_velocities, lane)};
    }
    /// Returns the greatest RungeKuttaStep::excess so far.
    double excessOf(std::size_t lane) const { return m_excesses[lane]; }
    /// Returns an upper bound on the length of a particle's path so far.
    double travelOf(std::size_t lane) const { return m_travels[lane]; }

private:
    void evaluate(const VectorColumns& positions, const VectorColumns& velocities, double time,
                  VectorColumns& accelerations) {
        const double now = m_surroundings.begin() + time;
        m_inputs[formula::input::time].uniform = now;
        for (formula::Slot axis = 0; axis < 3; ++axis) {
            m_inputs[formula::input::position + axis].values = positions[axis].data();
            m_inputs[formula::input::velocity + axis].values = velocities[axis].data();
            std::fill_n(accelerations[axis].begin(), m_count, m_field.steady()[int(axis)]);
        }
        for (const FormulaLaw* law : m_field.laws()) {
            if (law->acceleration.formula.program().usesInput[formula::input::age]) {
                std::transform(m_births.begin(), m_births.begin() + m_count, m_ages.begin(),
                               [now](double born) { return now - born; });
            }
            const std::array<formula::Column, 3> result = law->acceleration(m_inputs, m_count);
            for (int axis = 0; axis < m_surroundings.environment().dimensions; ++axis) {
                formula::applyToColumns(formula::Op::Add, {accelerations[axis].data()},
                                        result[axis], {}, {}, m_count, accelerations[axis].data());
            }
        }
    }

    void finishStep(double seconds) {
        const double background = manhattanLength(m_field.steady());
        for (std::size_t i = 0; i < m_count; ++i) {
            const RungeKuttaStep step{{vectorAt(m_stages[0], i), vectorAt(m_stages[1], i),
                                       vectorAt(m_stages[2], i), vectorAt(m_stages[3], i)},
                                      seconds};
            const MotionState start = stateOf(i);
            const Vec3 acceleration = step.acceleration();
            const MotionState end = start.after(acceleration, seconds);
            const Vec3 velocity = end.velocity + (step.stages[3] - step.stages[0]) * (seconds / 6);
            // The order of these arguments keeps a NaN.
            m_excesses[i] = std::max(step.excess(start.position, background), m_excesses[i]);
            m_travels[i] +=
                (manhattanLength(start.velocity) + manhattanLength(acceleration) * seconds) *
                seconds;
            for (int axis = 0; axis < 3; ++axis) {
                m_positions[axis][i] = end.position[axis];
                m_velocities[axis][i] = velocity[axis];
            }
        }
    }

    const AccelerationField& m_field;
    const Surroundings& m_surroundings;
    formula::InputColumns m_inputs;
    std::size_t m_count = 0;
    // The arrays are left uninitialised, because only the lanes that `add` has filled are read.
    VectorColumns m_positions;
    VectorColumns m_velocities;
    VectorColumns m_stagePositions;
    VectorColumns m_stageVelocities;
    std::array<VectorColumns, 4> m_stages;
    Numbers m_ids;
    Numbers m_births;
    Numbers m_ages;
    Numbers m_travels;
    Numbers m_excesses;
};

} // namespace

/// All particles try one step. Those for which it was too rough try again with twice as many, and
/// so on.
std::bitset<lawBlockSize> flyUnderLaws(std::span<Particle> particles, const ParticleBatch& batch,
                                       const AccelerationField& field,
                                       const Surroundings& surroundings) {
    std::bitset<lawBlockSize> moved;
    // For each particle, the number of steps that it should try next, or 0 if it is out.
    std::array<double, lawBlockSize> wanted{};
    for (std::size_t i = 0; i < particles.size(); ++i) {
        wanted[i] = particles[i].born <= surroundings.begin() ? 1 : 0;
    }
    BlockStepper stepper(batch, field, surroundings);
    std::array<std::size_t, lawBlockSize> members{};
    for (int steps = 1; steps <= maxBlockSteps && moved.count() < particles.size(); steps *= 2) {
        std::size_t count = 0;
        stepper.clear();
        for (std::size_t i = 0; i < particles.size(); ++i) {
            if (wanted[i] > 0 && wanted[i] <= steps) {
                stepper.add(particles[i]);
                members[count++] = i;
            }
        }
        const double seconds = surroundings.seconds() / steps;
        for (int step = 0; step < steps && count > 0; ++step) {
            stepper.step(step * seconds, seconds);
        }
        for (std::size_t lane = 0; lane < count; ++lane) {
            Particle& particle = particles[members[lane]];
            const double excess = stepper.excessOf(lane);
            wanted[members[lane]] = excess > 1 ? steps * std::sqrt(excess) : 0;
            if (excess <= 1 &&
                surroundings.isClear(particle.position,
                                     1.001 * batch.material.radius + stepper.travelOf(lane))) {
                const MotionState state = stepper.stateOf(lane);
                particle.position = surroundings.environment().wrapped(state.position);
                particle.velocity = state.velocity;
                moved.set(members[lane]);
            }
        }
    }
    return moved;
}

} // namespace shoal
