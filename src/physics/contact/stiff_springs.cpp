#include "physics/contact/stiff_springs.h"

#include <glm/matrix.hpp>

namespace shoal {
namespace {

/// The springs are solved to this share of their mean length.
constexpr double toleranceShare = 1e-10;

} // namespace

StiffSprings::StiffSprings(ContactNodes& nodes, const ContactObject& mesh,
                           std::vector<const Spring*> springs, double seconds, double impactSeconds)
    : m_nodes(&nodes), m_mesh(&mesh), m_springs(std::move(springs)), m_seconds(seconds),
      m_earlierTensions(m_springs.size()), m_lastChanges(m_springs.size(), Vec3(0)) {
    for (const auto& [responses, step] :
         {std::pair(&m_lasting, seconds), std::pair(&m_impact, impactSeconds)}) {
        for (NodeIndex node = mesh.first; node < mesh.first + mesh.count; ++node) {
            const double inverseMass = nodes.inverseMasses[node];
            responses->problem.nodes.push_back({inverseMass > 0 ? 1 / inverseMass : 0});
        }
        for (const Spring* spring : m_springs) {
            responses->problem.links.push_back(
                {.a = spring->a,
                 .b = spring->b,
                 .stiffness = (spring->stiffness * step + spring->damping) * step,
                 .isHinge = spring->restLength == 0});
        }
        responses->byNode.resize(mesh.count);
    }
    m_lasting.problem.setTopology();
    for (const Spring* spring : m_springs) {
        m_tolerance += toleranceShare * (spring->restLength + mesh.size) / double(m_springs.size());
    }
}

/// Backward Euler lets a spring pull along its new direction, which would slow every swing. The
/// turn that the last sub-step predicts is taken out of that, for the tension that has lasted.
void StiffSprings::project(double time) {
    const auto positions = std::span(m_nodes->positions).subspan(m_mesh->first, m_mesh->count);
    const auto moves = std::span(m_nodes->moves).subspan(m_mesh->first, m_mesh->count);
    SpringEquilibrium& problem = m_lasting.problem;
    for (NodeIndex i = 0; i < m_mesh->count; ++i) {
        problem.nodes[i].target = problem.nodes[i].displacement = moves[i];
    }
    for (std::size_t i = 0; i < m_springs.size(); ++i) {
        SpringEquilibrium::Link& link = problem.links[i];
        link.offset = positions[link.b] - positions[link.a];
        link.preload = m_springs[i]->stiffness * m_seconds * m_seconds *
                       (glm::length(link.offset) - m_springs[i]->restLengthAt(time));
        const double earlier = std::exchange(m_earlierTensions[i], link.tension);
        const double lasting =
            link.isHinge ? 0
                         : std::clamp(link.tension, std::min(earlier, 0.0), std::max(earlier, 0.0));
        const Vec3 pull =
            (direction(link.offset - m_lastChanges[i]) - direction(link.offset)) * lasting;
        problem.nodes[link.a].target += pull * m_nodes->inverseMasses[m_mesh->first + link.a];
        problem.nodes[link.b].target -= pull * m_nodes->inverseMasses[m_mesh->first + link.b];
    }
    if (!problem.solve(m_tolerance)) {
        // What an unfinished solve proposes may be of any size, so the mesh halts instead.
        m_mesh->batch->noteLimit(WorkLimit::Unbalanced, time);
        for (SpringEquilibrium::Node& node : problem.nodes) {
            node.displacement = node.weight > 0 ? Vec3(0) : node.target;
        }
        for (SpringEquilibrium::Link& link : problem.links) {
            link.tension = 0;
        }
    }
    for (NodeIndex i = 0; i < m_mesh->count; ++i) {
        m_nodes->kicks[m_mesh->first + i] += problem.nodes[i].displacement - moves[i];
        moves[i] = problem.nodes[i].displacement;
    }
    for (std::size_t i = 0; i < m_springs.size(); ++i) {
        m_lastChanges[i] = moves[m_springs[i]->b] - moves[m_springs[i]->a];
        const Vec3& offset = problem.links[i].offset;
        const double stretch = glm::length(offset + m_lastChanges[i]) - glm::length(offset);
        m_lostEnergy +=
            m_springs[i]->damping == 0 ? m_springs[i]->stiffness * stretch * stretch : 0;
    }
    m_lasting.isLinearized = m_impact.isLinearized = false;
}

/// A mesh that loses energy at each bounce anyway is not worth a warning.
void StiffSprings::noteLostVibration() const {
    constexpr double toleratedShare = 0.02;
    ParticleBatch& batch = *m_mesh->batch;
    double kinetic = 0;
    for (std::size_t i = 0; i < batch.particles.size(); ++i) {
        kinetic += batch.massOf(i) * lengthSquared(batch.particles[i].velocity) / 2;
    }
    if (batch.material.restitution == 1 && kinetic > 0 && m_lostEnergy > toleratedShare * kinetic) {
        batch.noteLimit(WorkLimit::Vibration, m_mesh->surroundings->begin());
    }
}

StiffSprings::Responses& StiffSprings::linearized(PushKind kind) {
    Responses& responses = kind == PushKind::Impact ? m_impact : m_lasting;
    if (std::exchange(responses.isLinearized, true)) {
        return responses;
    }
    if (kind == PushKind::Impact) {
        for (std::size_t i = 0; i < m_springs.size(); ++i) {
            responses.problem.links[i].offset =
                m_lasting.problem.links[i].offset + m_lastChanges[i];
        }
        responses.problem.setTopology();
    }
    responses.problem.linearize();
    for (std::vector<Mat3>& response : responses.byNode) {
        response.clear();
    }
    return responses;
}

std::span<const Mat3> StiffSprings::responseTo(NodeIndex node, PushKind kind) {
    Responses& responses = linearized(kind);
    std::vector<Mat3>& response = responses.byNode[node - m_mesh->first];
    if (response.empty()) {
        response.assign(m_mesh->count, Mat3(0));
        std::vector<Vec3> column;
        for (int axis = 0; axis < m_mesh->surroundings->environment().dimensions; ++axis) {
            column.assign(m_mesh->count, Vec3(0));
            column[node - m_mesh->first][axis] = 1;
            responses.problem.respond(column);
            for (NodeIndex i = 0; i < m_mesh->count; ++i) {
                response[i][axis] = column[i];
            }
        }
    }
    return response;
}

Vec3 StiffSprings::stretchingMoveOf(NodeIndex node) {
    const SpringEquilibrium& problem = linearized(PushKind::Impact).problem;
    const auto moves = std::span(m_nodes->moves).subspan(m_mesh->first, m_mesh->count);
    std::vector<Vec3> corrections(m_mesh->count, Vec3(0));
    for (std::size_t i = 0; i < m_springs.size(); ++i) {
        const SpringEquilibrium::Link& link = problem.links[i];
        const double stretch = glm::dot(moves[link.b] - moves[link.a], direction(link.offset));
        const Vec3 pull = problem.pullOf(i, link.isHinge ? 0 : stretch);
        corrections[link.a] += pull;
        corrections[link.b] -= pull;
    }
    problem.respond(corrections);
    return -corrections[node - m_mesh->first];
}

void StiffSprings::dragNode(NodeIndex node, const Vec3& shift) {
    constexpr double maxFollowingFactor = 4;
    const std::span<const Mat3> response = responseTo(node, PushKind::Lasting);
    Mat3 own = response[node - m_mesh->first];
    own[2][2] += m_mesh->surroundings->environment().dimensions == 2 ? 1 : 0;
    const Vec3 push = glm::inverse(own) * shift;
    const bool othersFollow = std::ranges::all_of(response, [&](const Mat3& each) {
        return glm::length(each * push) <= maxFollowingFactor * glm::length(shift);
    });
    for (NodeIndex other = m_mesh->first; const Mat3& each : response) {
        m_nodes->positions[other] += other == node ? shift : othersFollow ? each * push : Vec3(0);
        ++other;
    }
}

void StiffSprings::restoreLengths() {
    if (!m_lasting.isLinearized) {
        return;
    }
    const auto moves = std::span(m_nodes->moves).subspan(m_mesh->first, m_mesh->count);
    const auto shifts = std::span(m_nodes->shifts).subspan(m_mesh->first, m_mesh->count);
    const SpringEquilibrium& problem = m_lasting.problem;
    std::vector<Vec3> corrections(m_mesh->count, Vec3(0));
    for (std::size_t i = 0; i < m_springs.size(); ++i) {
        const SpringEquilibrium::Link& link = problem.links[i];
        const Vec3 solved = link.offset + m_lastChanges[i];
        m_lastChanges[i] = moves[link.b] - moves[link.a];
        const Vec3 pushed = link.offset + m_lastChanges[i] + shifts[link.b] - shifts[link.a];
        const double excess =
            link.isHinge ? 0 : glm::length(pushed) - glm::dot(pushed, direction(solved));
        const Vec3 pull = problem.pullOf(i, excess);
        corrections[link.a] += pull;
        corrections[link.b] -= pull;
    }
    problem.respond(corrections);
    for (NodeIndex i = 0; i < m_mesh->count; ++i) {
        shifts[i] += corrections[i];
    }
}

} // namespace shoal
