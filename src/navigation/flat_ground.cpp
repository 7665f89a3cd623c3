#include "navigation/flat_ground.h"

#include "core/error.h"
#include "core/math.h"

#include <numbers>

namespace shoal {
namespace {

/// The lattice has a node for each radius, unless that would make more than about this many.
constexpr double usualMostNodes = 1e6;
/// A body fits where it overlaps walls by at most this share of its radius.
constexpr double squeezeShare = 0.02;
/// A node is moved out of a wall by at most this share of the lattice's spacing.
constexpr double nodeShiftShare = 0.71;

/// Leaves out the obstacles that lie wholly below the feet or above the head.
std::vector<Obstacle> obstaclesInTheWay(const FlatLayout& layout, double ground) {
    std::vector<Obstacle> obstacles = layout.obstacles;
    std::erase_if(obstacles, [&](const Obstacle& obstacle) {
        const Box box = obstacle.bounds();
        return layout.environment.dimensions == 3 &&
               (box.max.y <= ground + squeezeShare * layout.body.radius ||
                box.min.y >= ground + layout.body.height);
    });
    return obstacles;
}

double groundHeightOf(const FlatLayout& layout) {
    return layout.environment.dimensions == 2 ? 0
           : layout.maze                      ? layout.maze->placement.origin.y
                                              : layout.environment.bounds.min.y;
}

/// Leads straight to the goal where that is in sight, and elsewhere down a distance field.
class FlatWay final : public Way {
public:
    FlatWay(std::shared_ptr<const FlatGround> ground, const Foothold& end,
            std::optional<DistanceField> field)
        : m_ground(std::move(ground)), m_end(end), m_field(std::move(field)),
          m_endCost(m_ground->costAt(end)) {}

    const Foothold& end() const override { return m_end; }

    std::optional<Heading> headingAt(const Foothold& foothold) const override {
        const Vec2 straight = m_end.place - foothold.place;
        const double distance = glm::length(straight);
        const Heading direct{distance > 0 ? straight / distance : Vec2(0), distance};
        if (!m_field) {
            return direct;
        }
        std::optional<Heading> heading = m_field->headingAt(
            foothold.place, [&](Vec2 node) { return m_ground->sees(foothold.place, node, 0); });
        if (heading) {
            heading->wayLeft = std::max(heading->wayLeft / m_endCost, distance);
        }
        // In a maze a line of sight is followed cell by cell, so only short ones are tried.
        const double near = 12 * m_field->frame().spacing;
        const bool maySee =
            distance < near ||
            (!m_ground->layout().maze && (!heading || heading->wayLeft < 1.1 * distance + near));
        return maySee && m_ground->sees(foothold.place, m_end.place, 0.9) ? direct : heading;
    }

    std::size_t bytes() const override { return m_field ? m_field->bytes() : sizeof *this; }

private:
    std::shared_ptr<const FlatGround> m_ground;
    Foothold m_end;
    /// Ground without any obstacle needs no field.
    std::optional<DistanceField> m_field;
    double m_endCost;
};

} // namespace

FlatGround::FlatGround(FlatLayout layout)
    : m_layout(std::move(layout)),
      m_obstacles(obstaclesInTheWay(m_layout, groundHeightOf(m_layout)), m_layout.environment, 0),
      m_walls(m_obstacles, m_layout.body, m_layout.environment.dimensions),
      m_height(groundHeightOf(m_layout)) {
    chooseLattice();
}

/// A maze's lattice divides each of its cells evenly. An open world's reaches past all obstacles.
void FlatGround::chooseLattice() {
    const Environment& world = m_layout.environment;
    const double radius = m_layout.body.radius;
    if (const std::optional<MazeCourse>& maze = m_layout.maze) {
        if (world.dimensions == 3 && maze->placement.axes[1].y < 0.9999) {
            throw Error({.cause = "the maze that it follows is tilted. Agents need a level one"});
        }
        const Grid& grid = *maze->grid;
        const int parts =
            int(std::max(std::min(std::ceil(maze->cellSize / radius - 1e-6),
                                  std::sqrt(usualMostNodes / double(grid.cells().size()))),
                         1.0));
        m_size = Vec2(grid.width(), grid.height()) * maze->cellSize;
        m_lattice = {toPlan(maze->placement.origin, world.dimensions),
                     planDirection(toPlan(maze->placement.axes[0], world.dimensions)),
                     maze->cellSize / parts, grid.width() * parts, grid.height() * parts};
        return;
    }
    Box box = world.bounds;
    m_isFenced = world.boundary != Boundary::Open;
    for (const Obstacle& obstacle : m_isFenced ? std::span<const Obstacle>() : m_obstacles.all()) {
        const Box placed = obstacle.bounds();
        const Vec3 margin = placed.size() / 100.0 + 6 * radius;
        box = box.merged({placed.min - margin, placed.max + margin});
    }
    const Vec2 one = toPlan(box.min, world.dimensions);
    const Vec2 other = toPlan(box.max, world.dimensions);
    m_size = glm::abs(other - one);
    const double spacing = std::max({radius, std::sqrt(m_size.x * m_size.y / usualMostNodes),
                                     std::max(m_size.x, m_size.y) / usualMostNodes});
    const Vec2 counts = glm::max(glm::ceil(m_size / spacing - 1e-6), 1.0);
    m_lattice = {glm::min(one, other), {1, 0}, spacing, int(counts.x), int(counts.y)};
}

Box FlatGround::bounds() const {
    const auto corner = [&](double x, double y) {
        return Box::around(fromPlan(m_lattice.toPlace(m_size * Vec2(x, y)), m_height,
                                    m_layout.environment.dimensions),
                           0);
    };
    return corner(0, 0).merged(corner(1, 0)).merged(corner(0, 1)).merged(corner(1, 1));
}

Cell FlatGround::cellAt(Vec2 local) const {
    const Vec2 cell = glm::clamp(glm::floor(local / m_layout.maze->cellSize), -1e9, 1e9);
    return {int(cell.x), int(cell.y)};
}

bool FlatGround::isInMazeWall(Vec2 place) const {
    return m_layout.maze && !m_layout.maze->grid->isOpen(cellAt(toLocal(place)));
}

Terrain FlatGround::terrainAt(Vec2 place) const {
    return !m_layout.maze || isInMazeWall(place) ? openTerrain
                                                 : (*m_layout.maze->grid)[cellAt(toLocal(place))];
}

void FlatGround::addMazeWalls(Vec2 local, double reach, NearWalls& walls) const {
    const Grid& grid = *m_layout.maze->grid;
    const double side = m_layout.maze->cellSize;
    const double range = m_layout.body.radius + reach;
    const Cell own = cellAt(local);
    const Cell first = cellAt(local - range);
    const Cell last = cellAt(local + range);
    for (int y = std::max(first.y, 0); y <= std::min(last.y, grid.height() - 1); ++y) {
        for (int x = std::max(first.x, 0); x <= std::min(last.x, grid.width() - 1); ++x) {
            // A wall behind a flush one is left out, or agents would trip on the seam.
            const Cell toOwn{std::clamp(own.x - x, -1, 1), std::clamp(own.y - y, -1, 1)};
            if (grid.isOpen({x, y}) || (toOwn.x != 0 && !grid.isOpen({x + toOwn.x, y})) ||
                (toOwn.y != 0 && !grid.isOpen({x, y + toOwn.y}))) {
                continue;
            }
            const Vec2 corner = Vec2(x, y) * side;
            const Vec2 away = local - glm::clamp(local, corner, corner + side);
            if (const double distance = glm::length(away); distance > 0 && distance < range) {
                walls.add(m_lattice.turned(away / distance), distance - m_layout.body.radius);
            }
        }
    }
}

/// Returns false if the place is so deep in something that no wall leads out.
bool FlatGround::findWalls(Vec2 place, double reach, NearWalls& walls) const {
    const Vec2 local = toLocal(place);
    for (int axis = 0; m_isFenced && axis < 2; ++axis) {
        for (const auto& [distance, sign] :
             {std::pair(local[axis], 1.0), std::pair(m_size[axis] - local[axis], -1.0)}) {
            if (const double gap = distance - m_layout.body.radius; gap < reach) {
                walls.add(m_lattice.turned(Vec2(1 - axis, axis) * sign), gap);
            }
        }
    }
    if (m_layout.maze) {
        addMazeWalls(local, reach, walls);
    }
    return m_walls.addWalls({place, m_height}, reach, 0, walls) && !isInMazeWall(place);
}

void FlatGround::addWalls(const Foothold& foothold, double reach, NearWalls& walls) const {
    findWalls(foothold.place, reach, walls);
}

bool FlatGround::isFree(Vec2 place) const {
    NearWalls walls;
    return findWalls(place, 0, walls) && walls.leastGap() >= -squeezeShare * m_layout.body.radius &&
           !m_walls.contain({place, m_height});
}

std::vector<Foothold> FlatGround::footholdsAt(Vec2 place) const {
    return isFree(place) ? std::vector<Foothold>{{place, m_height}} : std::vector<Foothold>();
}

/// Moves a place out of the walls, by at most `range`. Between two walls it goes to the middle.
std::optional<Vec2> FlatGround::freePlaceNear(Vec2 place, double range) const {
    constexpr int rounds = 6;
    const double margin = 0.1 * m_layout.body.radius;
    Vec2 moved = place;
    for (int round = 0; round < rounds && glm::distance(moved, place) <= range; ++round) {
        NearWalls walls;
        if (!findWalls(moved, margin, walls)) {
            break;
        }
        if (walls.leastGap() >= -squeezeShare * m_layout.body.radius) {
            return moved;
        }
        for (const Wall& wall : walls.all()) {
            moved += Vec2(wall.normal) * ((margin - wall.gap) / double(walls.all().size()));
        }
    }
    return std::nullopt;
}

/// If the walls do not lead out, it searches on ever wider circles.
std::optional<Foothold> FlatGround::nearestFoothold(const Vec3& point) const {
    constexpr int placesPerCircle = 48;
    const double radius = m_layout.body.radius;
    Vec2 center = toPlan(point, m_layout.environment.dimensions);
    if (const Vec2 local = toLocal(center), inside = glm::clamp(local, Vec2(0), m_size);
        m_isFenced && inside != local) {
        center = m_lattice.toPlace(glm::mix(inside, m_size / 2.0, 1e-9));
    }
    const auto footholdNear = [&](Vec2 place, double range) {
        const std::optional<Vec2> free = freePlaceNear(place, range);
        return free && isFree(*free) ? std::optional(Foothold{*free, m_height}) : std::nullopt;
    };
    std::optional<Foothold> nearest = footholdNear(center, 2 * radius);
    for (double range = radius / 2; !nearest && range < 2 * glm::length(m_size);
         range += std::max(radius / 2, range / 16)) {
        for (int index = 0; index < placesPerCircle; ++index) {
            const double angle = 2 * std::numbers::pi * index / placesPerCircle;
            const std::optional<Foothold> found =
                footholdNear(center + Vec2(math::cos(angle), math::sin(angle)) * range, radius);
            if (found && (!nearest || glm::distance(found->place, center) <
                                          glm::distance(nearest->place, center))) {
                nearest = found;
            }
        }
    }
    return nearest;
}

bool FlatGround::sees(Vec2 from, Vec2 to, double radiusShare) const {
    const double radius = m_layout.body.radius;
    const int steps = m_layout.maze ? stepCount(glm::distance(from, to),
                                                std::min(radius, m_layout.maze->cellSize) / 2)
                                    : -1;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 place = glm::mix(from, to, double(step) / steps);
        NearWalls walls;
        addMazeWalls(toLocal(place), 0, walls);
        if (isInMazeWall(place) || terrainAt(place) != terrainAt(from) ||
            walls.leastGap() < (radiusShare - 1) * radius) {
            return false;
        }
    }
    return m_obstacles.empty() || m_walls.clear({from, m_height}, to, radiusShare);
}

/// A node in a wall counts as free if there is room close by, so that a door is found even if it
/// is narrower than the lattice's spacing. Near walls, each link is tested exactly.
std::vector<LatticeNode> FlatGround::surveyLattice(const Progress& progress) const {
    struct Site {
        std::optional<Vec2> place;
        bool isNearWall = false;
    };
    const double radius = m_layout.body.radius;
    std::vector<LatticeNode> nodes(std::size_t(m_lattice.count()));
    std::vector<Site> sites(std::size_t(m_lattice.columns));
    const auto areLinked = [&](const Site& a, const Site& b) {
        return a.place && b.place &&
               (!(a.isNearWall && b.isNearWall) || m_obstacles.empty() ||
                m_walls.clear({*a.place, m_height}, *b.place, 1 - 2 * squeezeShare));
    };
    for (Cell cell{0, 0}; cell.y < m_lattice.rows; ++cell.y) {
        progress.checkCancelled();
        for (cell.x = 0; cell.x < m_lattice.columns; ++cell.x) {
            const Vec2 place = m_lattice.placeOf(cell);
            NearWalls walls;
            const bool canLeave = findWalls(place, 2 * m_lattice.spacing, walls);
            const Site site{!canLeave ? std::nullopt
                            : walls.leastGap() >= 0
                                ? place
                                : freePlaceNear(place, nodeShiftShare * m_lattice.spacing),
                            !walls.all().empty()};
            Site& above = sites[std::size_t(cell.x)];
            nodes[m_lattice.indexOf(cell)] = {
                .terrain = site.place ? terrainAt(place) : wallTerrain,
                .linksLeft = cell.x > 0 && areLinked(sites[std::size_t(cell.x) - 1], site),
                .linksUp = areLinked(above, site),
                .hugsWall = walls.leastGap() < 0.4 * radius,
                .mayBeHidden =
                    site.isNearWall && !m_obstacles.empty() && m_lattice.spacing > radius};
            above = site;
        }
    }
    return nodes;
}

std::int64_t FlatGround::searchNodes() const {
    return m_layout.maze || !m_obstacles.empty() ? m_lattice.count() : 0;
}

std::shared_ptr<const Way> FlatGround::wayTo(const Vec3& goal, const Progress& progress) const {
    const std::optional<Foothold> end = nearestFoothold(goal);
    if (!end) {
        return nullptr;
    }
    std::optional<DistanceField> field;
    if (searchNodes() > 0) {
        if (const std::scoped_lock lock(m_surveying); m_nodes.empty()) {
            m_nodes = surveyLattice(progress);
        }
        field.emplace(
            m_lattice, m_nodes, end->place, [&](Vec2 node) { return sees(end->place, node, 0); },
            progress);
    }
    return std::make_shared<FlatWay>(std::static_pointer_cast<const FlatGround>(shared_from_this()),
                                     *end, std::move(field));
}

} // namespace shoal
