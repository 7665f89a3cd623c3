#include "physics/spring_mesh_solver.h"

#include "physics/spring_stiffness.h"

namespace shoal {
namespace {

/// At about this many explicit sub-steps in one base step, implicit steps become the cheaper kind.
constexpr double breakEvenSubsteps = 72;
/// A vibration is followed for up to this many sub-steps × (nodes + springs) in one base step.
constexpr double maxExplicitWork = 250'000;

} // namespace

void SpringMeshSolver::begin(const Island& island) {
    MeshNodes& nodes = m_nodes.emplace(island);
    const ParticleBatch& mesh = nodes.batch();
    const double substeps = ratesOf(mesh).fastest() * nodes.baseStep() / maxExplicitStride;
    const bool isAffordable =
        substeps * double(nodes.springs().size() + nodes.particles().size()) <= maxExplicitWork;
    // A pointer or a muscle feeds in energy at will, so there is none to be kept.
    const bool isDriven =
        !mesh.mouseJoints.empty() || std::ranges::any_of(nodes.springs(), [](const Spring& spring) {
            return spring.amplitude > 0;
        });
    m_canFollowVibration = isAffordable && !isDriven;
    m_isImplicit = substeps > breakEvenSubsteps;
    if (m_isImplicit && !isDriven && vibratesFast(nodes)) {
        m_isImplicit = !isAffordable;
        if (m_isImplicit) {
            nodes.noteLimit(WorkLimit::Vibration, 0);
        }
    }
    m_time = 0;
    if (m_isImplicit) {
        m_implicit.begin(nodes, island.progress);
    } else {
        m_explicit.begin(nodes, 0);
    }
}

double SpringMeshSolver::longestSubstep() const {
    return m_nodes->stepInField(m_isImplicit ? m_implicit.longestStep() : m_explicit.longestStep(),
                                m_time);
}

void SpringMeshSolver::substep(const Substep& step) {
    m_time = step.end;
    if (!m_isImplicit) {
        m_explicit.step(step);
        return;
    }
    const double reached = m_implicit.step(step, m_canFollowVibration);
    if (reached < step.end) {
        m_isImplicit = false;
        m_explicit.begin(*m_nodes, reached);
        const int count = stepCount(step.end - reached, m_explicit.longestStep());
        const double seconds = (step.end - reached) / count;
        for (int done = 0; done < count; ++done) {
            m_explicit.step({reached + done * seconds, reached + (done + 1) * seconds, seconds});
        }
    }
}

} // namespace shoal
