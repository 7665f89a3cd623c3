#include "objects/crowd/crowd_routes.h"

#include "core/text.h"
#include "objects/guide_source.h"
#include "sim/world_state.h"

namespace shoal {
namespace {

/// The simulated time that is allowed for each node of a search. It is a few times the real cost,
/// so that a run rarely has to wait.
constexpr double secondsPerSearchNode = 4e-7;

std::tuple<double, double, double> sortKeyOf(const Vec3& point) {
    return {point.x, point.y, point.z};
}

/// An obstacle with a motion counts while it stands still, so that agents go round a closed door.
FlatLayout flatLayoutOf(const CrowdSettings& settings, const MazeCourse* maze,
                        const Context& context) {
    FlatLayout layout{.environment = static_cast<const Environment&>(context.world),
                      .body = settings.body()};
    layout.environment.gravity = Vec3(0);
    const Entity* own = maze ? context.state.find(settings.follow) : nullptr;
    for (const Obstacle& obstacle : context.surroundings().obstacles().all()) {
        if (obstacle.velocity == Vec3(0) && obstacle.spin == Vec3(0) &&
            !(own && obstacle.owner == own->instance.serial)) {
            layout.obstacles.push_back(obstacle);
        }
    }
    if (maze) {
        layout.maze = *maze;
        layout.maze->start = layout.maze->goal = {};
    }
    return layout;
}

} // namespace

/// If the maze or the navmesh goes away during a run, the crowd keeps the ground that it had.
void CrowdRoutes::updateGround(const CrowdSettings& settings, const Context& context) {
    const Route route = routeOf(settings.follow, context.state);
    const auto* maze = std::get_if<MazeCourse>(&route);
    const auto* navmesh = std::get_if<std::shared_ptr<const Navmesh>>(&route);
    if (navmesh && *navmesh) {
        if ((*navmesh)->ground) {
            m_ground = {*navmesh, (*navmesh)->ground.get()};
            m_flat = nullptr;
        }
    } else if (maze || navmesh || settings.follow.empty()) {
        FlatLayout layout = flatLayoutOf(settings, maze, context);
        if (!m_flat || m_flat->layout() != layout) {
            const auto flat = std::make_shared<FlatGround>(std::move(layout));
            m_ground = flat;
            m_flat = flat.get();
        }
    }
}

auto CrowdRoutes::wantedPlan(const CrowdSettings& settings, const Context& context) const -> Plan {
    Plan plan{.ground = m_ground,
              .sharedGoals = settings.waypoints,
              .areWaypoints = settings.waypoints.size() > 1,
              .leavingRange = std::max(settings.leavingRange(), 4 * settings.radius)};
    const Route route = routeOf(settings.follow, context.state);
    if (plan.sharedGoals.empty() && settings.goal) {
        plan.sharedGoals = {*settings.goal};
    } else if (const auto* maze = std::get_if<MazeCourse>(&route);
               maze && plan.sharedGoals.empty()) {
        MazeCourse floor = *maze;
        floor.wallHeight = 0;
        plan.sharedGoals = {floor.goalPlace()};
    }
    for (Vec3& goal : plan.sharedGoals) {
        goal = context.world.flattened(goal);
    }
    return plan;
}

auto CrowdRoutes::workFor(Plan plan, int dimensions) const -> Scheduled<Plan>::Work {
    const std::size_t count = m_ownGoals->size() + plan.sharedGoals.size();
    if (double(count) * double(plan.ground->searchNodes()) > double(limits::crowdFieldNodes)) {
        throw Error({.cause = concat("it has ", count,
                                     " different goals, and on this ground there "
                                     "is memory for the ways to ",
                                     limits::crowdFieldNodes / plan.ground->searchNodes(),
                                     ". Let agents share goals, or make the world smaller")});
    }
    return [wanted = std::move(plan), own = m_ownGoals, count, dimensions,
            earlier = m_plan.value()](const Progress& progress) {
        auto result = std::make_shared<Plan>(wanted);
        result->destinations.resize(count);
        const bool canReuse = earlier && earlier->ground == wanted.ground;
        const Progress silent = progress.silent();
        parallelFor(count, 1, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                Destination& each = result->destinations[i];
                each.goal = i < own->size() ? (*own)[i] : wanted.sharedGoals[i - own->size()];
                each.way = canReuse && i < earlier->destinations.size() &&
                                   earlier->destinations[i].goal == each.goal
                               ? earlier->destinations[i].way
                               : wanted.ground->wayTo(each.goal, silent);
                Hasher key;
                key.add(each.goal);
                each.key = std::uint32_t(key.value());
                each.isOnGround =
                    each.way && glm::distance(fromPlan(each.way->end().place,
                                                       each.way->end().height, dimensions),
                                              each.goal) <= wanted.leavingRange;
                if (wanted.areWaypoints && i >= own->size()) {
                    each.isFinal = i + 1 == count;
                    each.next = std::uint32_t(each.isFinal ? own->size() : i + 1);
                }
            }
        });
        for (const Destination& each : result->destinations) {
            result->bytes += sizeof each + (each.way ? each.way->bytes() : 0);
        }
        return result;
    };
}

void CrowdRoutes::start(const CrowdSettings& settings, const Context& context) {
    std::vector<Vec3> goals;
    for (const ListedAgent& agent : settings.agents) {
        if (agent.goal) {
            goals.push_back(context.world.flattened(*agent.goal));
        }
    }
    std::ranges::sort(goals, {}, sortKeyOf);
    goals.erase(std::ranges::unique(goals).begin(), goals.end());
    m_ownGoals = std::make_shared<const std::vector<Vec3>>(std::move(goals));
    updateGround(settings, context);
    if (!m_ground) {
        throw Error(
            {.cause = concat(inQuotes(settings.follow),
                             " is switched off or has no walkable ground, so it has nothing "
                             "to walk on")});
    }
    m_plan.set(workFor(wantedPlan(settings, context), context.world.dimensions)(context.progress));
}

std::uint32_t CrowdRoutes::indexOfOwnGoal(const Vec3& goal) const {
    return std::uint32_t(std::ranges::lower_bound(*m_ownGoals, sortKeyOf(goal), {}, sortKeyOf) -
                         m_ownGoals->begin());
}

void CrowdRoutes::beginStep(const CrowdSettings& settings, const Context& context) {
    updateGround(settings, context);
    if (m_plan.isBusy()) {
        return;
    }
    Plan wanted = wantedPlan(settings, context);
    const Plan& present = *m_plan.value();
    if (isSameGround(wanted.ground, present.ground) && wanted.sharedGoals == present.sharedGoals) {
        return;
    }
    const std::size_t searches =
        wanted.sharedGoals.size() +
        (isSameGround(wanted.ground, present.ground) ? 0 : m_ownGoals->size() + 1);
    const double seconds =
        secondsPerSearchNode * double(searches) * double(m_ground->searchNodes());
    m_plan.start(context, seconds, workFor(std::move(wanted), context.world.dimensions));
}

} // namespace shoal
