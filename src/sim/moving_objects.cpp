#include "sim/moving_objects.h"

#include "sim/scene_reader.h"

#include <glm/matrix.hpp>

#include <numbers>

namespace shoal {
namespace {

/// A curved path is divided until it strays from its chords by no more than this share of their
/// length, or by this many metres, but into no more than so many pieces.
constexpr double allowedSagShare = 0.006;
constexpr double negligibleSag = 1e-4;
constexpr double maxCurvePieces = 16;

Vec3 turnBetween(const Placement& from, const Placement& to) {
    return from.axes == to.axes ? Vec3(0) : turnOf(to.axes * glm::transpose(from.axes));
}

double differenceOf(const Placement& a, const Placement& b) {
    return glm::distance(a.origin, b.origin) + glm::distance(a.axes[0], b.axes[0]) +
           glm::distance(a.axes[1], b.axes[1]);
}

/// Finds a jump by bisection, as a change that does not shrink with the time in which it happens.
/// An object that jumps is simply somewhere else, and strikes nothing on the way.
template <class PlacementAt>
std::optional<double> findJump(const PlacementAt& at, double low, double high) {
    Placement first = at(low);
    Placement last = at(high);
    const double whole = differenceOf(first, last);
    while (differenceOf(first, last) > whole / 4) {
        const double middle = (low + high) / 2;
        if (high - low < jumpMarginSeconds / 8 || middle == low || middle == high) {
            return high;
        }
        const Placement between = at(middle);
        if (differenceOf(first, between) > differenceOf(between, last)) {
            high = middle;
            last = between;
        } else {
            low = middle;
            first = between;
        }
    }
    return std::nullopt;
}

/// Nothing is known of an animation's course, so it is sampled.
double steadySecondsOfAnimation(const Entity& entity, Interval interval, const WorldState& state) {
    SceneReader reader(state);
    const auto at = [&](double time) { return reader.placementOf(entity, time); };
    const double begin = interval.begin + jumpMarginSeconds;
    const double end = interval.end - jumpMarginSeconds;
    if (const std::optional<double> jump = findJump(at, begin, end)) {
        return *jump - interval.begin;
    }
    const Placement first = at(begin);
    const Placement last = at(end);
    // A fast turn can end where it began, so a short piece of it is measured too.
    constexpr double finePieces = 1024;
    const double angle = std::max(
        glm::length(turnBetween(first, last)),
        finePieces * glm::length(turnBetween(first, at(begin + (end - begin) / finePieces))));
    const double sag =
        glm::distance(at((begin + end) / 2).origin, (first.origin + last.origin) / 2.0);
    const double chord = glm::distance(first.origin, last.origin) + negligibleSag;
    const double pieces = std::max(angle * chordsPerTurn / (2 * std::numbers::pi),
                                   std::min({sag / (allowedSagShare * chord),
                                             std::sqrt(sag / negligibleSag), maxCurvePieces}));
    return interval.seconds() / stepCount(pieces, 1);
}

} // namespace

Placement placementAt(double time, const Context& context) {
    return context.self.moves ? SceneReader(context.state)
                                    .placementOf(context.state.entityOf(context.self.serial), time)
                              : context.self.placement;
}

SteadyMove moveOver(Interval interval, const Context& context) {
    if (!context.self.moves || interval.seconds() == 0) {
        return {context.self.placement, context.self.placement};
    }
    const double margin =
        context.state.entityOf(context.self.serial).track.isAnimated ? jumpMarginSeconds : 0;
    const Placement begin = placementAt(interval.begin + margin, context);
    const Placement end = placementAt(interval.end - margin, context);
    const double seconds = interval.seconds() - 2 * margin;
    return {begin, end, (end.origin - begin.origin) / seconds, turnBetween(begin, end) / seconds};
}

void limitToSteadyMove(Interval interval, const Context& context, Influences& influences) {
    if (!context.self.moves || influences.isPreview) {
        return;
    }
    double& steady = influences.straightSeconds;
    const Entity* entity = &context.state.entityOf(context.self.serial);
    if (entity->track.isAnimated) {
        steady = std::min(steady, steadySecondsOfAnimation(*entity, interval, context.state));
    }
    while (entity) {
        const Track& track = entity->track;
        if (track.motion) {
            steady = std::min(steady, track.motion->straightSeconds(
                                          interval.begin - track.motionStart, interval.seconds(),
                                          track.position, context.world.dimensions));
        }
        entity = track.group ? &context.state.entityOf(*track.group) : nullptr;
    }
}

void addObstacle(Obstacle obstacle, Interval interval, const Context& context,
                 Influences& influences) {
    limitToSteadyMove(interval, context, influences);
    const SteadyMove move = moveOver(interval, context);
    obstacle.placement = move.begin;
    obstacle.velocity = move.velocity;
    obstacle.spin = move.spin;
    obstacle.hasMotion = context.self.moves || !context.self.keys[animateKey].items().empty();
    obstacle.owner = context.self.serial;
    influences.obstacles.push_back(std::move(obstacle));
}

} // namespace shoal
