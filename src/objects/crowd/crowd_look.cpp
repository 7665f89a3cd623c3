#include "objects/crowd/crowd_look.h"

#include "objects/crowd/figure_shapes.h"
#include "objects/crowd/walker_group.h"
#include "objects/marks.h"
#include "objects/trail.h"
#include "sim/outlines.h"

#include <numbers>

namespace shoal {
namespace {

/// A larger crowd is drawn as pawns.
constexpr std::size_t mostPersons = 3000;
/// A person takes two steps in this share of their height.
constexpr double gaitHeights = 0.8;
constexpr Color highlight = Color::fromHex(0xffffff);
constexpr Color routeColor = Color::fromHex(0xffe14d);
constexpr Color avoidanceColor = Color::fromHex(0xff5a5a);
constexpr Color leaderColor = Color::fromHex(0x7be07b);

/// Returns the vector from an agent's position to the middle of its body.
Vec3 toMiddle(const WalkingRules& rules, int dimensions) {
    return {0, dimensions == 2 ? 0 : rules.body().height / 2, 0};
}

void outlineOnFloor(const Vec3& center, double radius, int dimensions, Pen pen, Picture& picture) {
    outlineCircle(center, {radius, 0, 0}, fromPlan({0, radius}, 0, dimensions), pen, picture.lines);
}

/// Follows the way in small steps, as an agent would that met nobody.
void addRoute(Foothold foothold, const Way& way, const CrowdState& crowd, int dimensions,
              Picture& picture) {
    constexpr int mostSteps = 4000;
    const double radius = crowd.rules.radius;
    const auto placeOf = [&](const Foothold& each) {
        return fromPlan(each.place, each.height + radius / 3, dimensions);
    };
    Vec3 drawn = placeOf(foothold);
    for (int step = 1; step <= mostSteps; ++step) {
        const std::optional<Heading> heading = way.headingAt(foothold);
        if (!heading) {
            return;
        }
        Stride stride{heading->direction * radius / 2.0, float(radius)};
        crowd.ground->addWalls(foothold, radius, stride.walls);
        stride.constrain();
        foothold = crowd.ground->moved(foothold, foothold.place + Vec2(stride.move));
        const bool isLast = heading->wayLeft < radius;
        if (isLast || step % 2 == 0) {
            picture.lines.push_back(
                {std::exchange(drawn, placeOf(foothold)), placeOf(foothold), 2.5F, routeColor});
        }
        if (isLast) {
            return;
        }
    }
}

} // namespace

void describeFigures(const CrowdState& crowd, const Context& context, Picture& picture) {
    const int dimensions = context.world.dimensions;
    const BodySize body = crowd.rules.body();
    const std::vector<Particle>& agents = crowd.bodies->particles;
    picture.bodyCount = agents.size();
    picture.hasBodyDetails = true;
    picture.bodyLook = Picture::BodyLook::MeshInstances;
    MeshInstances& figures = picture.instances;
    figures.skin = dimensions == 2               ? flatPersonSkin()
                   : agents.size() > mostPersons ? pawnSkin()
                                                 : personSkin();
    figures.length = 2 * body.radius;
    figures.axes[1].y = dimensions == 2 ? 1 : body.height / figures.length;
    figures.walks = true;
    picture.shadows.emplace();
    const Vec3 half(body.radius, std::max(toMiddle(crowd.rules, dimensions).y, body.radius),
                    body.radius);
    for (std::size_t i = 0; i < agents.size(); ++i) {
        const Particle& agent = agents[i];
        const Walker& walker = crowd.walkers[i];
        const Vec3 middle = agent.position + toMiddle(crowd.rules, dimensions);
        const Color color = mix(context.self.color, agent.id % 2 == 0 ? highlight : Color(),
                                0.025 * (agent.id % 8));
        const double gaits = walker.walked / (gaitHeights * body.height) + 0.37 * agent.id;
        picture.bodyIds.push_back(agent.id);
        picture.spheres.push_back({middle, float(body.radius), color});
        figures.poses.push_back(
            {middle, fromPlan(planDirection(walker.facing, {1, 0}), 0, dimensions),
             float(2 * std::numbers::pi * (gaits - std::floor(gaits))),
             float(std::min(2 * glm::length(agent.velocity) / crowd.rules.speed, 1.0)), color});
        picture.shadows->push_back({agent.position, float(body.radius), color});
        const Box box{middle - half, middle + half};
        picture.extent = picture.extent.value_or(box).merged(box);
    }
}

void describeFootTrails(FrameIndex since, const CrowdState& crowd, const Context& context,
                        Picture& picture) {
    Picture feet{
        .spheres = *picture.shadows, .bodyCount = picture.bodyCount, .bodyIds = picture.bodyIds};
    context.cache<Trails>().draw(context, since, feet);
    const Point lift(0, context.world.dimensions == 2 ? 0 : crowd.rules.radius / 5, 0);
    for (const auto& [place, color] : feet.traces) {
        picture.traces.push_back({place + lift, color});
    }
    for (const Line& line : feet.lines) {
        picture.lines.push_back({line.from + lift, line.to + lift, line.width, line.color});
    }
}

void describeGoalFlag(const Vec3& goal, const WalkingRules& rules, const Context& context,
                      Picture& picture) {
    const int dimensions = context.world.dimensions;
    const Color color = context.self.color;
    const double size = std::max(rules.radius, markRadiusIn(context.world) / 2);
    const Vec3 foot = goal + Vec3(0, dimensions == 2 ? 0 : size / 5, 0);
    outlineOnFloor(foot, std::max(rules.leavingRange(), 3 * size), dimensions, {2, color}, picture);
    outlineOnFloor(foot, size, dimensions, {2, color}, picture);
    if (dimensions == 3) {
        const Vec3 top = goal + Vec3(0, 11 * size, 0);
        const Vec3 tip = top + Vec3(3.5, -1.2, 0) * size;
        for (const auto& [from, to] : {std::pair(goal, top), std::pair(top, tip),
                                       std::pair(tip, top - Vec3(0, 2.4 * size, 0))}) {
            picture.lines.push_back({from, to, 2.5F, color});
        }
    }
    picture.marker = {goal, size, true};
}

void describeWatchedAgent(const CrowdState& crowd, const Context& context, Picture& picture) {
    const int dimensions = context.world.dimensions;
    const Particle& agent = *crowd.bodies->find(*context.watchedBody);
    const auto index = std::size_t(&agent - crowd.bodies->particles.data());
    CrowdStepper stepper;
    stepper.load(crowdsOf(context.state), context.surroundings());
    Perception seen;
    const Walker walker = stepper.explain(crowd.bodies->owner, index, seen);
    const double radius = crowd.rules.radius;
    const Vec3 middle = agent.position + toMiddle(crowd.rules, dimensions);

    if (walker.status == Walker::Status::Walking) {
        addRoute(stepper.motionsOf(crowd.bodies->owner)[index].foothold,
                 *crowd.destinations[walker.destination].way, crowd, dimensions, picture);
        outlineOnFloor(agent.position, seen.range, dimensions, {1.25F, highlight.faded(0.6)},
                       picture);
    }
    const auto link = [&](std::uint32_t slot, Pen pen) {
        const Agent& other = stepper.grid().agents()[slot];
        const Vec3 feet = fromPlan(other.place, other.feet, dimensions);
        picture.lines.push_back(
            {middle, feet + toMiddle(crowd.rules, dimensions), pen.width, pen.color});
        if (pen.width > 1) {
            outlineOnFloor(feet, 1.15 * other.radius, dimensions, pen, picture);
        }
    };
    for (const std::uint32_t slot : seen.neighbours) {
        link(slot, {1, highlight.faded(0.25)});
    }
    for (const std::uint32_t slot : seen.threats) {
        link(slot, {2, avoidanceColor});
    }
    if (seen.leader) {
        link(*seen.leader, {2, leaderColor});
    }
    const Color wantedColor =
        seen.dodgesObstacle ? Color::fromHex(0xff9d3c) : Color::fromHex(0x6fb7ff);
    if (const Vec2 wanted = walker.heading * walker.allowedSpeed; wanted != Vec2(0)) {
        picture.lines.push_back(
            {middle, middle + fromPlan(wanted * (6 * radius / crowd.rules.speed), 0, dimensions),
             2.5F, wantedColor, true});
    }
    picture.spheres[index].color = picture.instances.poses[index].color = highlight;
    picture.watched = Box::around(middle, 12 * radius);
    picture.arrowLegend = {
        {{"Way left", "m", walker.status == Walker::Status::Lost ? 0 : walker.wayLeft}, routeColor},
        {{seen.dodgesObstacle ? "Dodges at" : "Wants", "m/s", walker.allowedSpeed}, wantedColor},
        {{"Follows at", "m/s", seen.leader ? walker.allowedSpeed : 0}, leaderColor},
        {{"Avoids with", "m/s²", glm::length(walker.avoidance)}, avoidanceColor}};
    picture.readings.insert(picture.readings.end(),
                            {{"Agent", "", double(agent.id)},
                             {"Its speed", "m/s", glm::length(agent.velocity)},
                             {"Its neighbours", "", double(seen.neighbours.size())}});
}

} // namespace shoal
