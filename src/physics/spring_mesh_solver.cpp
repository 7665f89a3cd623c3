#include "physics/spring_mesh_solver.h"

#include "physics/spring_stiffness.h"

namespace shoal {

void SpringMeshSolver::begin(const Island& island) {
    MeshNodes& nodes = m_nodes.emplace(island);
    const SpringMethod method = chooseMethod(nodes);
    m_isImplicit = method.isImplicit;
    m_canFollowVibration = method.canFollowVibration;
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
