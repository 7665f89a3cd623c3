#include "physics/impacts.h"

#include <optional>

namespace shoal {
namespace {

/// Particles that are inelastic, or are being crushed, can collide infinitely often in a finite
/// time, so each has only so much effort to spend in one sub-step. An elastic impact or a leg
/// costs 1.
constexpr double effortPerSecond = 600'000;
constexpr int leastEffort = 50;
constexpr int mostInelasticImpacts = 25;
/// Shares of the sum of two radii.
constexpr double pairTouchingGap = 1e-9;

/// When two spheres, `reach` apart at contact, first touch while closing. With one acceleration
/// their offset is p + v·t, and |p + v·t| = reach is a quadratic.
std::optional<double> secondsToTouch(const MotionState& apart, double reach) {
    const double closing = -glm::dot(apart.position, apart.velocity);
    const double gapTerm = lengthSquared(apart.position) - reach * reach;
    const double discriminant = closing * closing - lengthSquared(apart.velocity) * gapTerm;
    if (closing <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    return std::max(0.0, gapTerm / (closing + std::sqrt(discriminant)));
}

/// The same with a difference in acceleration. They cannot touch before they have closed the gap
/// along the present normal, and each step goes that far.
std::optional<double> secondsToTouch(const MotionState& start, const Vec3& acceleration,
                                     double reach, double within) {
    constexpr int mostSteps = 32;
    double time = 0;
    for (int step = 0; step < mostSteps && time <= within; ++step) {
        const MotionState apart = start.after(acceleration, time);
        const double distance = glm::length(apart.position);
        const double closing = -glm::dot(apart.position, apart.velocity) / distance;
        if (distance == 0 || (distance <= reach * (1 + pairTouchingGap) && closing >= 0)) {
            return time;
        }
        time += secondsToClose(std::max(distance - reach, 0.0), closing,
                               -glm::dot(apart.position, acceleration) / distance);
    }
    return std::nullopt;
}

} // namespace

ImpactSolver::ImpactSolver(std::span<Mover> movers, NeighbourList& neighbours,
                           const Surroundings& surroundings, double end, const Progress& progress)
    : m_movers(movers), m_neighbours(neighbours), m_surroundings(surroundings),
      m_environment(surroundings.environment()), m_progress(progress), m_trajectory(surroundings),
      m_pieceEnd(end), m_stretches(movers.size()) {}

void ImpactSolver::advance(double from, double to, std::vector<spatial::Pair>& loose) {
    m_now = from;
    m_end = to;
    m_mostEffort = std::max(leastEffort, int(effortPerSecond * (to - from)));
    m_pieceSeconds = std::max(m_pieceSeconds, m_pieceEnd - from);
    const std::size_t knownPairs = m_neighbours.pairs().size();
    for (Slot slot = 0; slot < m_movers.size(); ++slot) {
        // Nearly all fly the whole sub-step, far from any surface and within their limits.
        const Mover& mover = m_movers[slot];
        const double speed =
            sumOfComponents(mover.course.velocity) + sumOfComponents(mover.pull) * (to - from);
        if (m_surroundings.isClear(mover.course.position,
                                   1.001 * mover.radius + speed * (to - from)) &&
            m_neighbours.allows(slot, lengthSquared(mover.course.velocity)) &&
            m_neighbours.allows(slot,
                                lengthSquared(mover.course.velocity + mover.pull * (to - from)))) {
            m_stretches[slot] = {mover.pull, from, to, 0, 0};
        } else {
            m_stretches[slot].effort = 0;
            plan(slot);
        }
    }
    if (m_neighbours.isWorn()) {
        findNeighboursAgain();
    } else {
        const std::span<const spatial::Pair> all = m_neighbours.pairs();
        for (const auto& pairs : {m_renewed ? all : std::span<const spatial::Pair>(loose),
                                  all.subspan(m_renewed ? all.size() : knownPairs)}) {
            for (const auto [a, b] : pairs) {
                forecastPair(a, b);
            }
        }
    }
    while (!m_impacts.empty()) {
        const Impact impact = m_impacts.top();
        m_impacts.pop();
        if (impact.stampA != m_stretches[impact.a].stamp ||
            (impact.b != none && impact.stampB != m_stretches[impact.b].stamp)) {
            continue;
        }
        m_progress.checkCancelled();
        m_now = impact.time;
        if (impact.b == none) {
            bringToNow(impact.a);
            plan(impact.a);
            forecastRound(impact.a);
        } else {
            collide(impact.a, impact.b);
        }
        if (m_neighbours.isWorn() && m_now < m_end) {
            findNeighboursAgain();
        }
    }
    m_now = m_end;
    for (Slot slot = 0; slot < m_movers.size(); ++slot) {
        bringToNow(slot);
    }
    if (!m_renewed) {
        const auto added = m_neighbours.pairs().subspan(knownPairs);
        loose.insert(loose.end(), added.begin(), added.end());
    }
}

inline void ImpactSolver::plan(Slot slot) {
    Mover& mover = m_movers[slot];
    Stretch& stretch = m_stretches[slot];
    const double left = m_end - m_now;
    const Arc leg = m_trajectory.plan(mover.course, mover.kind->material, mover.pull, m_now, left,
                                      mover.leans ? mover.restingSpeed : 0);
    stretch = {leg.acceleration, m_now, leg.seconds < left ? m_now + leg.seconds : m_end,
               stretch.stamp + 1, stretch.effort + 1};
    if (stretch.end < m_end && stretch.effort < 2 * m_mostEffort) {
        m_impacts.push({stretch.end, slot, none, stretch.stamp, 0});
    }
    const double first = lengthSquared(mover.course.velocity);
    const double last = lengthSquared(mover.course.velocity + leg.acceleration * leg.seconds);
    if (!(m_neighbours.allows(slot, first) && m_neighbours.allows(slot, last)) &&
        !m_neighbours.isWorn()) {
        m_neighbours.lengthen(slot, mover, std::sqrt(std::max(first, last)), m_pieceEnd - m_now);
    }
}

inline MotionState ImpactSolver::courseNow(Slot slot) const {
    const Stretch& stretch = m_stretches[slot];
    return m_movers[slot].course.after(stretch.acceleration,
                                       std::min(m_now, stretch.end) - stretch.time);
}

inline void ImpactSolver::bringToNow(Slot slot) {
    m_movers[slot].course = courseNow(slot);
    m_stretches[slot].time = std::min(m_now, m_stretches[slot].end);
}

void ImpactSolver::forecastPair(Slot a, Slot b) {
    const Stretch& first = m_stretches[a];
    const Stretch& second = m_stretches[b];
    const MotionState one = courseNow(a);
    const MotionState other = courseNow(b);
    const MotionState apart{m_environment.offset(one.position, other.position),
                            other.velocity - one.velocity};
    const Vec3 acceleration = second.acceleration - first.acceleration;
    const double reach = m_movers[a].radius + m_movers[b].radius;
    const double end = std::min(first.end, second.end);
    // Most pairs cannot close the gap in time even along the line between them.
    const Vec3 furthest = apart.velocity * (end - m_now);
    const double stray =
        reach + sumOfComponents(acceleration) * ((end - m_now) * (end - m_now) / 2);
    const double nearing = -glm::dot(apart.position, furthest);
    if (lengthSquared(apart.position) - (nearing + std::abs(nearing)) >
        stray * stray * (1 + 4 * pairTouchingGap)) {
        return;
    }
    const std::optional<double> seconds =
        acceleration == Vec3(0) ? secondsToTouch(apart, reach)
                                : secondsToTouch(apart, acceleration, reach, end - m_now);
    if (!seconds || m_now + *seconds > end ||
        std::max(first.effort, second.effort) >= m_mostEffort) {
        return;
    }
    const MotionState then = apart.after(acceleration, *seconds);
    const double distance = glm::length(then.position);
    if (-glm::dot(then.position, then.velocity) >
        distance * slowestBounce(a, b, distance < reach * (1 - sunkenDepth))) {
        m_impacts.push({m_now + *seconds, a, b, first.stamp, second.stamp});
    }
}

/// Slower pairs sink together, and become lasting contacts. An elastic pair bounces however slowly,
/// unless something presses it together.
double ImpactSolver::slowestBounce(Slot a, Slot b, bool sunken) const {
    const Mover& first = m_movers[a];
    const Mover& second = m_movers[b];
    const double rounding = pairTouchingGap * (first.radius + second.radius) / m_pieceSeconds;
    if (first.leans || second.leans || sunken) {
        return std::max(rounding, leaningSpeed(first, second, m_pieceSeconds));
    }
    const double resting = std::max(first.restingSpeed, second.restingSpeed);
    const double pressed = glm::distance(m_stretches[a].acceleration, m_stretches[b].acceleration);
    return std::max(rounding, first.restitutionWith(second) < 1
                                  ? resting
                                  : std::min(resting, pressed * longestSubstepSeconds));
}

void ImpactSolver::forecastRound(Slot slot) {
    m_neighbours.forEachOf(slot, [&](Slot other) { forecastPair(slot, other); });
}

void ImpactSolver::findNeighboursAgain() {
    m_renewed = true;
    for (Slot slot = 0; slot < m_movers.size(); ++slot) {
        bringToNow(slot);
    }
    m_neighbours.find(m_movers, m_environment, m_pieceEnd - m_now, m_progress);
    for (const auto [a, b] : m_neighbours.pairs()) {
        forecastPair(a, b);
    }
}

/// The speed of parting is the smaller restitution times the speed of closing.
void ImpactSolver::collide(Slot a, Slot b) {
    Mover& first = m_movers[a];
    Mover& second = m_movers[b];
    bringToNow(a);
    bringToNow(b);
    const Vec3 offset = m_environment.offset(first.course.position, second.course.position);
    const Vec3 normal = direction(offset);
    const double restitution = first.restitutionWith(second);
    const double change =
        (1 + restitution) * glm::dot(first.course.velocity - second.course.velocity, normal);
    first.course.velocity -= normal * (change * first.shareWith(second));
    second.course.velocity += normal * (change * second.shareWith(first));
    const bool clean = restitution == 1 &&
                       glm::length(offset) > (first.radius + second.radius) * (1 - sunkenDepth);
    for (const Slot slot : {a, b}) {
        m_stretches[slot].effort += clean ? 0 : m_mostEffort / mostInelasticImpacts;
        plan(slot);
    }
    forecastRound(a);
    forecastRound(b);
}

} // namespace shoal
