#include "objects/crowd/crowd_start.h"

#include "core/text.h"
#include "crowd/spawning.h"
#include "objects/crowd/walker_group.h"
#include "objects/guide_source.h"

namespace shoal {
namespace {

using FootholdTest = std::function<bool(const Foothold&)>;

AgentGrid gridOfOtherCrowds(const Context& context) {
    std::vector<Agent> agents;
    for (const CrowdState& crowd : crowdsOf(context.state)) {
        for (const Particle& body : crowd.bodies->particles) {
            agents.push_back({.place = toPlan(body.position, context.world.dimensions),
                              .radius = float(crowd.rules.radius),
                              .feet = context.world.dimensions == 2 ? 0 : float(body.position.y)});
        }
    }
    AgentGrid grid;
    grid.rebuild(agents);
    return grid;
}

/// Finds random places for one crowd.
class Starter {
public:
    Starter(const CrowdSettings& settings, const CrowdRoutes& routes, const Context& context)
        : m_settings(settings), m_ground(*routes.ground()), m_context(context),
          m_others(gridOfOtherCrowds(context)), m_moving(movingAmong(context), context.world, 0),
          m_way(routes.destinations().size() > routes.ownGoalCount()
                    ? routes.destinations()[routes.ownGoalCount()].way.get()
                    : nullptr) {}

    /// Agents start on the floors within the region's height, or else on the floor below it.
    std::vector<Foothold> inRegion(const Box& region) const {
        const double slack = m_settings.body().height / 4;
        std::vector<Foothold> places;
        for (const double lowest : {region.min.y - slack, -limits::magnitude}) {
            const auto isWithin = [&](const Foothold& foothold) {
                return m_context.world.dimensions == 2 ||
                       (foothold.height >= lowest && foothold.height <= region.max.y + slack);
            };
            if (places.empty()) {
                places = preferringAWay(region, isWithin);
            }
        }
        return places;
    }

    /// Agents start within an ever longer walk of the maze's start, until all fit.
    std::vector<Foothold> roundStartOf(MazeCourse maze) const {
        maze.goal = maze.start;
        const std::shared_ptr<const Way> home =
            m_ground.wayTo(maze.goalPlace(), m_context.progress);
        const double longest = glm::length(m_ground.bounds().size());
        std::vector<Foothold> places;
        for (double range = 2 * m_settings.radius * (1 + std::sqrt(m_settings.count)); home;
             range *= 1.4) {
            const std::size_t before = places.size();
            const Box ground = m_ground.bounds();
            const Box near = Box::around(maze.goalPlace(), range);
            places = spawn({glm::max(near.min, ground.min), glm::min(near.max, ground.max)},
                           [&](const Foothold& foothold) {
                               const std::optional<Heading> heading = home->headingAt(foothold);
                               return heading && heading->wayLeft < range;
                           });
            if (std::ssize(places) == m_settings.count ||
                (range > longest && places.size() <= before)) {
                break;
            }
        }
        return places;
    }

private:
    static std::vector<Obstacle> movingAmong(const Context& context) {
        std::vector<Obstacle> obstacles = context.surroundings().obstacles().all();
        std::erase_if(obstacles, std::not_fn(&Obstacle::hasMotion));
        return obstacles;
    }

    std::vector<Foothold> spawn(const Box& region, const FootholdTest& allows) const {
        const ObstacleWalls moving(m_moving, m_settings.body(), m_context.world.dimensions);
        Random random = m_context.random();
        return spawnPlaces(m_settings.count,
                           {m_ground, region, m_settings.body(), m_context.world.dimensions,
                            m_others,
                            [&](const Foothold& foothold) {
                                NearWalls walls;
                                return moving.addWalls(foothold, 0, 0, walls) &&
                                       walls.all().empty() && allows(foothold);
                            }},
                           random, m_context.progress);
    }

    /// Agents start where they have a way to their goal, if there is room for all in such places.
    std::vector<Foothold> preferringAWay(const Box& region, const FootholdTest& allows) const {
        const std::vector<Foothold> places = spawn(region, [&](const Foothold& foothold) {
            return allows(foothold) && (!m_way || m_way->headingAt(foothold));
        });
        return std::ssize(places) < m_settings.count && m_way ? spawn(region, allows) : places;
    }

    const CrowdSettings& m_settings;
    const Ground& m_ground;
    const Context& m_context;
    AgentGrid m_others;
    Obstacles m_moving;
    const Way* m_way;
};

} // namespace

std::vector<Foothold> startingFootholds(const CrowdSettings& settings, const CrowdRoutes& routes,
                                        const Context& context) {
    std::vector<Foothold> places;
    for (const ListedAgent& agent : settings.agents) {
        const std::optional<Foothold> foothold = routes.ground()->nearestFoothold(
            context.world.flattened(context.self.placement.toWorld(agent.position)));
        if (!foothold) {
            throw Error({.cause = concat("agent ", places.size(), " finds no room to stand")});
        }
        places.push_back(*foothold);
    }
    if (!settings.agents.empty() || settings.count == 0) {
        return places;
    }
    const Starter starter(settings, routes, context);
    const Route route = routeOf(settings.follow, context.state);
    const auto* maze = std::get_if<MazeCourse>(&route);
    places = maze && !settings.region
                 ? starter.roundStartOf(*maze)
                 : starter.inRegion(settings.region.value_or(routes.ground()->bounds()));
    if (places.empty()) {
        throw Error({.cause = concat("there is no walkable ground for an agent of radius ",
                                     settings.radius, " where it starts. Move its region",
                                     settings.follow.empty() && context.world.dimensions == 3
                                         ? ", or add a navmesh to walk on top of obstacles"
                                         : "")});
    }
    if (std::ssize(places) < settings.count) {
        throw Error({.cause = concat("only ", places.size(), " of its ", settings.count,
                                     " agents fit where it starts. Try fewer or smaller ones, or a "
                                     "larger region")});
    }
    return places;
}

} // namespace shoal
