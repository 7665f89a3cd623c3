#include "physics/impact_solver.h"

#include "physics/joint_impacts.h"
#include "physics/time_of_impact.h"

#include <hwy/cache_control.h>

#include <set>

namespace shoal {
namespace {

/// These are shares of a pair's size. A gap up to the first is a contact. Within a heap, a slow
/// pair is left to sink as deep as the second, and always by the third, until the next sub-step
/// stops it.
constexpr double touchingShare = 1e-9;
constexpr double heapSinkLimit = 0.015;
constexpr double heapSinkFloor = 5e-4;

/// Elastic impacts are followed until one body has had this many in a sub-step, or its share of the
/// larger number if there are few bodies. Masses in a ratio R bounce about π√R times.
constexpr int maxImpactsPerBody = 20'000;
constexpr int maxImpactsOfFew = 4'000'000;
/// A body takes part in about this many collapses in a sub-step at most.
constexpr int maxCollapses = 32;
/// A collapse is solved to this share of the closing speed that set it off. Within a heap the next
/// sub-step goes on with it, so the sinking of a slow pair is tolerance enough.
constexpr double collapseTolerance = 1e-5;

/// Returns the closing speed below which an impact cannot be told from a rounding error.
double roundingSpeed(const CollidingBody& a, const CollidingBody& b) {
    return touchingShare * contactSizeOf(a, b) / longestIntervalSeconds +
           1e-14 * manhattanLength(a.state.velocity);
}

double touchingGapOf(const CollidingBody& a, const CollidingBody& b) {
    return touchingShare * contactSizeOf(a, b) +
           1e-15 * (manhattanLength(a.state.position) + a.radius + b.radius);
}

} // namespace

ImpactSolver::ImpactSolver(std::span<CollidingBody> bodies, NeighbourList& neighbours,
                           const Surroundings& surroundings, double listEnd,
                           const Progress& progress)
    : m_bodies(bodies), m_neighbours(neighbours), m_surroundings(surroundings),
      m_environment(surroundings.environment()), m_progress(progress), m_listEnd(listEnd),
      m_maxImpacts(std::max(maxImpactsPerBody, maxImpactsOfFew / int(bodies.size()))),
      m_arcs(bodies, neighbours, surroundings, listEnd, m_schedule) {}

double ImpactSolver::advance(double from, double to, std::vector<spatial::Pair>& loose,
                             bool mayStopEarly) {
    m_schedule.now = from;
    m_schedule.end = to;
    m_mayStopEarly = mayStopEarly;
    const std::size_t knownPairs = m_neighbours.pairs().size();
    const std::vector<Slot> bounced = m_arcs.startAll();
    if (m_neighbours.isStale()) {
        rebuildNeighbours();
    } else {
        const std::span<const spatial::Pair> all = m_neighbours.pairs();
        for (const auto& pairs : {m_looseIsStale ? all : std::span<const spatial::Pair>(loose),
                                  all.subspan(m_looseIsStale ? all.size() : knownPairs)}) {
            forecastAll(pairs);
        }
    }
    forecastAround(bounced);
    processEvents();
    m_schedule.now = m_schedule.end;
    m_arcs.endAll();
    if (!m_looseIsStale) {
        const auto added = m_neighbours.pairs().subspan(knownPairs);
        loose.insert(loose.end(), added.begin(), added.end());
    }
    return m_schedule.end;
}

void ImpactSolver::processEvents() {
    while (!m_schedule.events.empty() && m_schedule.events.top().time <= m_schedule.end) {
        const Event event = m_schedule.events.top();
        m_schedule.events.pop();
        if (!m_arcs.isValid(event)) {
            continue;
        }
        m_progress.checkCancelled();
        m_schedule.now = std::max(m_schedule.now, event.time);
        if (event.b == none) {
            m_arcs.end(event.a);
            replan({&event.a, 1});
        } else {
            collide(event);
        }
        if (m_schedule.now == m_schedule.end && m_mayStopEarly && !m_restingPairs.empty()) {
            break;
        }
        if (m_neighbours.isStale() && m_schedule.now < m_schedule.end) {
            rebuildNeighbours();
        }
    }
    m_schedule.events = {};
}

void ImpactSolver::replan(std::span<const Slot> slots) {
    for (const Slot slot : slots) {
        m_arcs.plan(slot);
    }
    forecastAround(slots);
}

void ImpactSolver::forecastAround(std::span<const Slot> slots) {
    for (const Slot slot : slots) {
        m_neighbours.forEachNeighbour(slot, [&](Slot other) { forecastPair(slot, other); });
    }
}

void ImpactSolver::rebuildNeighbours() {
    m_looseIsStale = true;
    m_arcs.bringAllToNow();
    m_neighbours.rebuild(m_bodies, totalsOf(m_bodies), m_environment, m_listEnd - m_schedule.now,
                         m_progress);
    forecastAll(m_neighbours.pairs());
}

/// Most pairs cannot close their gap in time, even along the line between them. This is a quick
/// test for that, from the bodies' present states.
HWY_INLINE bool ImpactSolver::mayMeet(Slot a, Slot b, const MotionState& one,
                                      const MotionState& other) const {
    const Track& first = m_arcs.trackOf(a);
    const Track& second = m_arcs.trackOf(b);
    const Vec3 offset = m_environment.offset(one.position, other.position);
    const double within = std::min({first.end, second.end, m_schedule.end}) - m_schedule.now;
    const double widened =
        m_bodies[a].radius + m_bodies[b].radius +
        manhattanLength(second.acceleration - first.acceleration) * (within * within / 2);
    const double nearing = -glm::dot(offset, other.velocity - one.velocity) * within;
    const bool areBorn = std::max(first.time, second.time) <= m_schedule.now;
    return areBorn && lengthSquared(offset) - (nearing + std::abs(nearing)) <=
                          widened * widened * (1 + 8 * touchingShare);
}

/// All bodies must have been brought to the present time.
void ImpactSolver::forecastAll(std::span<const spatial::Pair> pairs) {
    constexpr std::size_t lookAhead = 8;
    const auto keepNear = [&](std::size_t begin, std::size_t end) {
        std::vector<spatial::Pair> near(end - begin);
        std::size_t count = 0;
        for (std::size_t i = begin; i < end; ++i) {
            const Slot later = pairs[std::min(i + lookAhead, end - 1)].b;
            hwy::Prefetch(&m_bodies[later].state);
            hwy::Prefetch(&m_bodies[later].radius);
            hwy::Prefetch(&m_arcs.trackOf(later));
            const auto [a, b] = near[count] = pairs[i];
            count += mayMeet(a, b, m_bodies[a].state, m_bodies[b].state) ? 1 : 0;
        }
        near.resize(count);
        return near;
    };
    for (const std::vector<spatial::Pair>& near :
         mapPairPass(pairs.size(), m_bodies.size(), keepNear)) {
        for (const auto [a, b] : near) {
            forecastPair(a, b);
        }
    }
}

void ImpactSolver::forecastPair(Slot a, Slot b) {
    const MotionState one = m_arcs.stateNow(a);
    const MotionState other = m_arcs.stateNow(b);
    if (!mayMeet(a, b, one, other)) {
        return;
    }
    const Track& first = m_arcs.trackOf(a);
    const Track& second = m_arcs.trackOf(b);
    const MotionState relative{m_environment.offset(one.position, other.position),
                               other.velocity - one.velocity};
    const Vec3 acceleration = second.acceleration - first.acceleration;
    const double reach = m_bodies[a].radius + m_bodies[b].radius;
    const double within = std::min({first.end, second.end, m_schedule.end}) - m_schedule.now;
    std::optional<Advancement> found;
    if (acceleration != Vec3(0)) {
        found = timeOfImpact(relative, acceleration, reach, touchingGapOf(m_bodies[a], m_bodies[b]),
                             within);
    } else if (const std::optional<double> seconds = timeOfImpact(relative, reach)) {
        found = {*seconds, true};
    }
    if (!found || found->seconds > within) {
        return;
    }
    if (!found->touches) { // A new arc for one of them makes the search go on from there.
        m_schedule.events.push({m_schedule.now + found->seconds, a, none, first.stamp, 0});
        return;
    }
    forecastTouch(a, b,
                  approachOf(relative.after(acceleration, found->seconds), acceleration, reach),
                  m_schedule.now + found->seconds);
}

ImpactSolver::Approach ImpactSolver::approachOf(const MotionState& relative,
                                                const Vec3& acceleration, double reach) {
    const double distance = glm::length(relative.position);
    const Vec3 normal = distance > 0 ? relative.position / distance : Vec3(0);
    const double closing = -glm::dot(normal, relative.velocity);
    const double centrifugal = (lengthSquared(relative.velocity) - closing * closing) / reach;
    return {normal, closing, -glm::dot(normal, acceleration) - centrifugal, reach - distance};
}

/// Only a pair that is pressed together, or that is in a heap, has a slowest rebound.
double ImpactSolver::slowestRebound(Slot a, Slot b, double pressing) const {
    const CollidingBody& first = m_bodies[a];
    const CollidingBody& second = m_bodies[b];
    const double step = contactStep(contactSizeOf(first, second) / 2, pressing);
    return std::max(slowestReboundInHeap(first, second),
                    pressing * step / 2 * restThresholdFactor(restitutionOf(first, second)));
}

/// Decides whether a touch is an impact, the beginning of a resting contact, or nothing at all.
void ImpactSolver::forecastTouch(Slot a, Slot b, const Approach& approach, double time) {
    const CollidingBody& first = m_bodies[a];
    const CollidingBody& second = m_bodies[b];
    const double size = contactSizeOf(first, second);
    if (approach.depth > deepOverlapShare * size) {
        return;
    }
    double ignored = std::max(
        {roundingSpeed(first, second), m_arcs.ignoredSpeedOf(a), m_arcs.ignoredSpeedOf(b)});
    if (first.path != Path::Free && second.path != Path::Free) {
        ignored = std::max(ignored, solverNoise * std::max(first.stepSpeed, second.stepSpeed));
    }
    const double slowest = slowestRebound(a, b, approach.pressing);
    const double sinking = approach.closingSpeed * (m_schedule.end - time);
    const bool sinksHarmlessly =
        first.isInHeap && second.isInHeap &&
        restitutionOf(first, second) * approach.closingSpeed <= slowest &&
        sinking <= std::max(heapSinkFloor * size, heapSinkLimit * size - approach.depth);
    if (sinksHarmlessly) {
        return; // The next selection of contacts finds it.
    }
    const bool comesToRest = approach.pressing > 0 &&
                             approach.closingSpeed <= std::max(slowest, ignored) &&
                             !(first.isInHeap && second.isInHeap);
    if (comesToRest && !m_mayStopEarly) {
        m_restingPairs.push_back({std::min(a, b), std::max(a, b)});
    } else if (comesToRest || approach.closingSpeed > ignored) {
        m_schedule.events.push({time, a, b, m_arcs.trackOf(a).stamp, m_arcs.trackOf(b).stamp});
    }
}

/// The bodies must be at the present time, and must not have bounced yet.
void ImpactSolver::logImpact(Slot a, Slot b) const {
    if (ImpactLog* log = m_surroundings.impactLog()) {
        const auto [first, second] = std::minmax(
            m_bodies[a], m_bodies[b], [](const CollidingBody& one, const CollidingBody& other) {
                return one.key < other.key;
            });
        const Vec3 normal =
            direction(m_environment.offset(second.state.position, first.state.position));
        log->add({m_surroundings.begin() + m_schedule.now, first.group->batch->owner,
                  std::uint32_t(first.key), second.group->batch->owner, std::uint32_t(second.key),
                  first.state.position - normal * first.radius, normal,
                  std::max(glm::dot(second.state.velocity - first.state.velocity, normal), 0.0)});
    }
}

void ImpactSolver::countImpact(Slot a, Slot b) {
    const double loss = 1 - restitutionOf(m_bodies[a], m_bodies[b]);
    const double both = m_bodies[a].group->inverseMass + m_bodies[b].group->inverseMass;
    for (const Slot slot : {a, b}) {
        CollidingBody& body = m_bodies[slot];
        Tally& tally = m_arcs.tallyOf(slot);
        ++tally.impacts;
        tally.dissipation += loss * body.group->inverseMass / both;
        // An impact frees a body from the contacts that bore it, unless it is buried in a heap.
        body.path = body.isInHeap && body.path != Path::Free ? Path::Supported : Path::Free;
    }
}

bool ImpactSolver::isExhausted(Slot slot) {
    const Tally& tally = m_arcs.tallyOf(slot);
    return tally.dissipation >= collapseDissipation || tally.impacts >= m_maxImpacts;
}

/// The speed of parting is the smaller restitution times the speed of closing.
void ImpactSolver::collide(const Event& event) {
    const std::array slots{event.a, event.b};
    CollidingBody& first = m_bodies[event.a];
    CollidingBody& second = m_bodies[event.b];
    m_arcs.end(event.a);
    m_arcs.end(event.b);
    const Approach approach =
        approachOf({m_environment.offset(first.state.position, second.state.position),
                    second.state.velocity - first.state.velocity},
                   m_arcs.trackOf(event.b).acceleration - m_arcs.trackOf(event.a).acceleration,
                   first.radius + second.radius);
    const double closing = std::max(approach.closingSpeed, 0.0);
    const double rebound = restitutionOf(first, second) * closing;
    const double slowest = slowestRebound(event.a, event.b, approach.pressing);
    if (m_mayStopEarly && approach.pressing > 0 &&
        closing <=
            std::max({slowest, roundingSpeed(first, second), m_arcs.tallyOf(event.a).ignoredSpeed,
                      m_arcs.tallyOf(event.b).ignoredSpeed})) {
        m_restingPairs.push_back({std::min(event.a, event.b), std::max(event.a, event.b)});
        m_schedule.end = m_schedule.now;
        return;
    }
    if (isExhausted(event.a) || isExhausted(event.b)) {
        logImpact(event.a, event.b);
        collapse(event.a, event.b, closing);
        return;
    }
    if (const std::vector<spatial::Pair> pairs = takeSimultaneous(event, closing); !pairs.empty()) {
        const std::vector<Slot> all = slotsOf(pairs);
        std::ranges::for_each(all, [this](Slot slot) { m_arcs.end(slot); });
        for (const auto [a, b] : pairs) {
            logImpact(a, b);
        }
        bounceTogether(m_bodies, pairs, m_environment, m_progress);
        for (const auto [a, b] : pairs) {
            countImpact(a, b);
        }
        replan(all);
        return;
    }
    logImpact(event.a, event.b);
    const Vec3 impulse = approach.normal * ((closing + (rebound > slowest ? rebound : 0)) /
                                            (first.group->inverseMass + second.group->inverseMass));
    first.state.velocity -= impulse * first.group->inverseMass;
    second.state.velocity += impulse * second.group->inverseMass;
    applyImpactFriction(first, second, approach.normal, glm::dot(impulse, approach.normal));
    countImpact(event.a, event.b);
    replan(slots);
}

/// Returns all the pairs that meet at the same moment as the first, or nothing if it is alone. In a
/// heap the order of impacts does not show, so there they are taken one by one.
std::vector<spatial::Pair> ImpactSolver::takeSimultaneous(const Event& first, double closingSpeed) {
    const auto pairOf = [](const Event& event) {
        return spatial::Pair{std::min(event.a, event.b), std::max(event.a, event.b)};
    };
    const auto isInHeap = [this](const Event& event) {
        return m_bodies[event.a].isInHeap || m_bodies[event.b].isInHeap;
    };
    // Another pair may be this far from touching if it closes at a like speed.
    const double gap = touchingGapOf(m_bodies[first.a], m_bodies[first.b]);
    const double latest = m_schedule.now + std::min(gap / closingSpeed, touchingShare);
    std::vector<spatial::Pair> pairs;
    std::vector<Event> others;
    while (!isInHeap(first) && !m_schedule.events.empty() &&
           m_schedule.events.top().time <= latest) {
        const Event event = m_schedule.events.top();
        m_schedule.events.pop();
        if (!m_arcs.isValid(event) || (event.b != none && pairOf(event) == pairOf(first))) {
            continue;
        }
        if (event.b == none || isInHeap(event) || isExhausted(event.a) || isExhausted(event.b)) {
            others.push_back(event);
        } else {
            pairs.push_back(pairOf(event));
        }
    }
    std::ranges::for_each(others, [this](const Event& event) { m_schedule.events.push(event); });
    if (!pairs.empty()) {
        pairs.push_back(pairOf(first));
        std::ranges::sort(pairs);
        pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    }
    return pairs;
}

/// Returns the pairs among the bodies that are caught up in a collapse: those that have had many
/// impacts, and some layers round them. The layers double each time that the same bodies collapse
/// again. Only a pair whose gap is within `travel` counts.
std::vector<spatial::Pair> ImpactSolver::pairsAround(Slot a, Slot b, double travel) {
    const auto isNear = [&](Slot one, Slot other) {
        const CollidingBody& first = m_bodies[one];
        const CollidingBody& second = m_bodies[other];
        const double size = contactSizeOf(first, second);
        const double reach = first.radius + second.radius + std::min(travel, size / 4) + size / 500;
        return second.livesAt(m_schedule.now) &&
               lengthSquared(m_environment.offset(m_arcs.stateNow(one).position,
                                                  m_arcs.stateNow(other).position)) <=
                   reach * reach;
    };
    const int layers =
        1 << std::min(std::max(m_arcs.tallyOf(a).collapses, m_arcs.tallyOf(b).collapses), 10);
    std::vector<std::pair<Slot, int>> found{{a, layers}, {b, layers}};
    std::set<Slot> seen{a, b};
    for (std::size_t i = 0; i < found.size(); ++i) {
        const auto [slot, layersLeft] = found[i];
        m_neighbours.forEachNeighbour(slot, [&, from = slot, left = layersLeft](Slot other) {
            if (left > 0 && !seen.contains(other) && isNear(from, other)) {
                seen.insert(other);
                const bool isBusy = m_arcs.tallyOf(other).dissipation >= collapseDissipation / 4;
                found.emplace_back(other, isBusy ? layers : left - 1);
            }
        });
    }
    std::vector<spatial::Pair> pairs{{std::min(a, b), std::max(a, b)}};
    for (const Slot slot : seen) {
        m_neighbours.forEachNeighbour(slot, [&](Slot other) {
            if (slot < other && seen.contains(other) && isNear(slot, other)) {
                pairs.push_back({slot, other});
            }
        });
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

void ImpactSolver::collapse(Slot a, Slot b, double closingSpeed) {
    const CollidingBody& first = m_bodies[a];
    const CollidingBody& second = m_bodies[b];
    const double step = std::min(first.step, second.step);
    if (m_mayStopEarly && m_schedule.end - m_schedule.now > 1.5 * step) {
        m_schedule.end = m_schedule.now + step;
    }
    const double seconds = std::max(m_schedule.end - m_schedule.now, step / 16);
    const double size = contactSizeOf(first, second);
    const Collapse problem{
        pairsAround(a, b, closingSpeed * seconds), m_schedule.now, seconds,
        std::max({collapseTolerance * closingSpeed, roundingSpeed(first, second),
                  first.isInHeap || second.isInHeap ? heapSinkFloor * size / step : 0})};
    const std::vector<Slot> slots = slotsOf(problem.pairs);
    std::ranges::for_each(slots, [this](Slot slot) { m_arcs.end(slot); });
    const std::vector<double> sinking =
        resolveCollapse(m_bodies, problem, m_surroundings, m_progress);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        CollidingBody& body = m_bodies[slots[i]];
        Tally& tally = m_arcs.tallyOf(slots[i]);
        if (tally.impacts >= m_maxImpacts && closingSpeed > solverNoise * body.stepSpeed) {
            m_arcs.noteLimit(slots[i], WorkLimit::Bounces);
        }
        // What is not solved is left to sink until the next sub-step. If the same body collapses
        // again and again, that goes for ever faster pairs, so that the series ends.
        const double growth = ++tally.collapses > maxCollapses ? 2 : 1;
        tally.ignoredSpeed =
            std::max({growth * tally.ignoredSpeed, 1.1 * sinking[i], 2 * problem.tolerance});
        body.path = body.isInHeap && body.path != Path::Free ? Path::Supported : Path::Free;
    }
    m_restingPairs.insert(m_restingPairs.end(), problem.pairs.begin(), problem.pairs.end());
    replan(slots);
}

} // namespace shoal
