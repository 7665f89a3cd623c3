#include "physics/impacts.h"

#include "physics/flight.h"

namespace shoal {
namespace {

/// Inelastic particles can collide infinitely often in a finite time, so each has only so much
/// effort to spend in one advance. An elastic impact costs 1.
constexpr int mostEffort = 10'000;
constexpr int inelasticEffort = 400;
constexpr std::size_t mostLengthenedLeashes = 512;
/// Shares of the sum of two radii.
constexpr double touchingGap = 1e-9;
constexpr double sunkenDepth = 1e-6;

/// When two spheres, `reach` apart at contact, first touch while closing. With one acceleration
/// their offset is p + v·t, and |p + v·t| = reach is a quadratic.
std::optional<double> secondsToTouch(const Vec3& offset, const Vec3& velocity, double reach) {
    const double closing = -glm::dot(offset, velocity);
    const double gapTerm = glm::dot(offset, offset) - reach * reach;
    const double discriminant = closing * closing - glm::dot(velocity, velocity) * gapTerm;
    if (closing <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    return std::max(0.0, gapTerm / (closing + std::sqrt(discriminant)));
}

/// The same when only one rests on a wall. Each step is the soonest that the gap could close: along
/// the present normal it shrinks by no more than closing·t + |a|·t²/2.
std::optional<double> secondsToTouch(const Vec3& offset, const Vec3& velocity,
                                     const Vec3& acceleration, double reach, double within) {
    constexpr int mostSteps = 64;
    const double pull = glm::length(acceleration);
    double time = 0;
    for (int step = 0; step < mostSteps && time <= within; ++step) {
        const Vec3 apart = offset + (velocity + acceleration * (time / 2)) * time;
        const double gap = glm::length(apart) - reach;
        const double closing = -glm::dot(direction(apart), velocity + acceleration * time);
        if (gap <= touchingGap * reach && closing >= 0) {
            return time;
        }
        const double root = std::sqrt(closing * closing + 2 * pull * std::max(gap, 0.0));
        time += closing > 0 ? 2 * gap / (closing + root) : (root - closing) / pull;
    }
    return std::nullopt;
}

} // namespace

double ImpactSolver::advance(std::span<const Mover> movers, const Environment& environment,
                             double seconds, double typicalSpeed, double restingSpeed,
                             const Progress& progress) {
    m_movers = movers;
    m_environment = &environment;
    m_now = 0;
    m_end = seconds;
    m_restingSpeed = restingSpeed;
    begin(typicalSpeed, progress);
    while (!m_impacts.empty()) {
        const Impact impact = m_impacts.top();
        m_impacts.pop();
        if (m_lengthened.size() > mostLengthenedLeashes && impact.time > m_now) {
            m_end = impact.time;
            break;
        }
        const bool wall = impact.b == none;
        if (impact.stampA == m_flights[impact.a].stamp &&
            (wall || impact.stampB == m_flights[impact.b].stamp)) {
            progress.checkCancelled();
            m_now = impact.time;
            wall ? hitWall(impact.a, int(impact.stampB)) : collide(impact.a, impact.b);
        }
    }
    m_now = m_end;
    for (Slot slot = 0; slot < movers.size(); ++slot) {
        flyFreely(*movers[slot].particle, *movers[slot].material, environment,
                  m_end - m_flights[slot].time);
    }
    return m_end;
}

void ImpactSolver::begin(double typicalSpeed, const Progress& progress) {
    m_impacts = {};
    m_links.clear();
    m_lengthened.clear();
    m_flights.clear();
    m_index.spheres().clear();
    for (Slot slot = 0; slot < m_movers.size(); ++slot) {
        const Mover& mover = m_movers[slot];
        mover.position() = keptInside(mover.position(), mover.radius(), *m_environment);
        m_flights.push_back({accelerationOf(*mover.particle, mover.radius(), *m_environment)});
        // Room for most blows, so that few leashes need lengthening.
        const double speed = std::max(1.25 * glm::length(mover.velocity()), 2 * typicalSpeed);
        m_index.spheres().push_back({mover.position(), reachOf(slot, speed)});
    }
    m_index.refresh(*m_environment);
    m_index.findPairs(m_pairs, progress);
    for (const auto [a, b] : m_pairs) {
        link(a, b);
    }
}

/// No bounce off a wall adds speed, so this bounds where its surface can get to from here.
double ImpactSolver::reachOf(Slot slot, double speed) const {
    const double seconds = m_end - m_now;
    const double gravity = glm::length(m_environment->flattened(m_environment->gravity));
    return m_movers[slot].radius() + (speed + gravity * seconds / 2) * seconds;
}

void ImpactSolver::link(Slot a, Slot b) {
    for (const auto& [one, other] : {std::pair(a, b), std::pair(b, a)}) {
        // Until it has a neighbour, nobody needs to hear of its bounces off the walls.
        if (m_flights[one].firstLink == none) {
            bringToNow(one);
            forecastWall(one);
        }
        m_links.push_back({other, std::exchange(m_flights[one].firstLink, Slot(m_links.size()))});
    }
    forecastPair(a, b);
}

void ImpactSolver::bringToNow(Slot slot) {
    const Mover& mover = m_movers[slot];
    if (const double seconds = m_now - std::exchange(m_flights[slot].time, m_now); seconds > 0) {
        flyFreely(*mover.particle, *mover.material, *m_environment, seconds);
        m_flights[slot].acceleration =
            accelerationOf(*mover.particle, mover.radius(), *m_environment);
    }
}

void ImpactSolver::forecastWall(Slot slot) {
    const Mover& mover = m_movers[slot];
    const Flight& flight = m_flights[slot];
    for (int axis = 0;
         axis < m_environment->dimensions && m_environment->boundary == Boundary::Walls; ++axis) {
        const WallImpact impact = nextWallImpact(
            {mover.position()[axis], mover.velocity()[axis]}, flight.acceleration[axis],
            rangeOf(m_environment->bounds, axis, mover.radius()));
        if (m_now + impact.seconds < m_end && flight.effort < 2 * mostEffort) {
            m_impacts.push({m_now + impact.seconds, slot, none, flight.stamp, std::uint32_t(axis)});
        }
    }
}

void ImpactSolver::forecastPair(Slot a, Slot b) {
    if (std::max(m_flights[a].effort, m_flights[b].effort) >= mostEffort) {
        return;
    }
    const auto stateOf = [this](Slot slot) {
        const double seconds = m_now - m_flights[slot].time;
        const Vec3 gained = m_flights[slot].acceleration * seconds;
        const Mover& mover = m_movers[slot];
        return Particle{mover.position() + (mover.velocity() + gained / 2.0) * seconds,
                        mover.velocity() + gained};
    };
    const Particle first = stateOf(a);
    const Particle second = stateOf(b);
    const Vec3 offset = m_environment->offset(first.position, second.position);
    const Vec3 velocity = second.velocity - first.velocity;
    const Vec3 acceleration = m_flights[b].acceleration - m_flights[a].acceleration;
    const double reach = m_movers[a].radius() + m_movers[b].radius();
    const std::optional<double> seconds =
        acceleration == Vec3(0)
            ? secondsToTouch(offset, velocity, reach)
            : secondsToTouch(offset, velocity, acceleration, reach, m_end - m_now);
    if (seconds && m_now + *seconds <= m_end) {
        m_impacts.push({m_now + *seconds, a, b, m_flights[a].stamp, m_flights[b].stamp});
    }
}

void ImpactSolver::forecastAll(Slot slot) {
    forecastWall(slot);
    for (Slot at = m_flights[slot].firstLink; at != none; at = m_links[at].next) {
        forecastPair(slot, m_links[at].other);
    }
}

void ImpactSolver::hitWall(Slot slot, int axis) {
    const Mover& mover = m_movers[slot];
    Flight& flight = m_flights[slot];
    const AxisRange range = rangeOf(m_environment->bounds, axis, mover.radius());
    const WallImpact impact = nextWallImpact({mover.position()[axis], mover.velocity()[axis]},
                                             flight.acceleration[axis], range);
    // Rounding could leave it just short of the wall, so the bounce is written in.
    const AxisState bounced =
        afterImpact(impact, m_environment->gravity[axis], range, mover.material->restitution);
    bringToNow(slot);
    if (std::isfinite(impact.seconds)) {
        mover.position()[axis] = bounced.position;
        mover.velocity()[axis] = bounced.velocity;
    }
    flight.acceleration = accelerationOf(*mover.particle, mover.radius(), *m_environment);
    ++flight.stamp;
    ++flight.effort;
    forecastAll(slot);
}

/// The speed of parting is the smaller restitution times the speed of closing.
void ImpactSolver::collide(Slot a, Slot b) {
    const Mover& first = m_movers[a];
    const Mover& second = m_movers[b];
    bringToNow(a);
    bringToNow(b);
    const Vec3 offset = m_environment->offset(first.position(), second.position());
    const Vec3 normal = direction(offset);
    const double closing = glm::dot(first.velocity() - second.velocity(), normal);
    const double restitution = std::min(first.material->restitution, second.material->restitution);
    const bool clean = restitution == 1 && m_flights[a].acceleration == m_flights[b].acceleration &&
                       glm::length(offset) > (first.radius() + second.radius()) * (1 - sunkenDepth);
    const bool bounces = closing > (clean ? 0 : m_restingSpeed);
    if (bounces) {
        partFasterBy((1 + restitution) * closing, first, second, normal);
    }
    for (const Slot slot : {a, b}) {
        m_flights[slot].acceleration =
            accelerationOf(*m_movers[slot].particle, m_movers[slot].radius(), *m_environment);
        m_flights[slot].stamp += bounces ? 1 : 0;
        m_flights[slot].effort += !bounces ? 0 : clean ? 1 : inelasticEffort;
    }
    if (!bounces) {
        return;
    }
    for (const Slot slot : {a, b}) {
        forecastAll(slot);
        checkLeash(slot);
    }
}

void ImpactSolver::checkLeash(Slot slot) {
    SphereIndex::Sphere& own = m_index.spheres()[slot];
    const double strayed =
        glm::length(m_environment->offset(own.center, m_movers[slot].position()));
    const double speed = glm::length(m_movers[slot].velocity());
    if (strayed + reachOf(slot, speed) <= own.radius) {
        return;
    }
    own.radius = strayed + reachOf(slot, 1.5 * speed);
    std::vector<Slot> near;
    for (const spatial::Hit& hit :
         m_index.find(spatial::Intersects<3>{own.center, spatial::Shape<3>::sphere(own.radius)})) {
        near.push_back(hit.slot);
    }
    for (const Slot other : m_lengthened) {
        const SphereIndex::Sphere& theirs = m_index.spheres()[other];
        if (glm::length(m_environment->offset(own.center, theirs.center)) <=
            own.radius + theirs.radius) {
            near.push_back(other);
        }
    }
    m_lengthened.push_back(slot);

    std::vector<Slot> known{slot};
    for (Slot at = m_flights[slot].firstLink; at != none; at = m_links[at].next) {
        known.push_back(m_links[at].other);
    }
    std::ranges::sort(known);
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());
    for (const Slot other : near) {
        if (!std::ranges::binary_search(known, other)) {
            m_pairs.push_back({slot, other});
            link(slot, other);
        }
    }
}

} // namespace shoal
