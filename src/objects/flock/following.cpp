#include "objects/flock/following.h"

namespace shoal {
namespace {

/// The simulated time allowed per cell for computing a flow field. It is several times the real
/// cost, so that a run rarely has to wait.
constexpr double secondsPerCell = 1e-7;

} // namespace

void Following::beginStep(const std::string& leader, const Context& context) {
    const Route route = routeOf(leader, context.state);
    const auto* course = std::get_if<MazeCourse>(&route);
    if (!course) {
        m_maze.clear();
    } else if (!m_maze.isBusy() && (!m_maze.value() || m_maze.value()->course() != *course)) {
        m_maze.start(context, secondsPerCell * double(course->grid->cells().size()),
                     [course = *course](const Progress& progress) {
                         return std::make_shared<MazeGuide>(course, progress);
                     });
    }
}

Guidance Following::guidance(const std::string& leader, const Context& context) const {
    const Route route = routeOf(leader, context.state);
    if (const auto* course = std::get_if<MazeCourse>(&route)) {
        const MazeGuide* guide = m_maze.value().get();
        return {course->goalPlace(), guide,
                guide && guide->course().goalPlace() == course->goalPlace()};
    }
    return std::get<Guidance>(route);
}

bool mostHaveNoPath(const ParticleBatch& boids, const Guide& guide) {
    constexpr std::size_t maxSampled = 15;
    const std::size_t asked = std::min(boids.particles.size(), maxSampled);
    std::size_t lost = 0;
    for (const Particle& boid : std::span(boids.particles).first(asked)) {
        const std::optional<Bearing> bearing =
            guide.bearingAt(boid.position, boids.material.radius);
        lost += bearing && std::isfinite(bearing->remaining) ? 0 : 1;
    }
    return 2 * lost > asked;
}

} // namespace shoal
