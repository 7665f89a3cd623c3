#include "navigation/maze_guide.h"

#include <algorithm>

namespace shoal {
namespace {

Vec2 centerOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

Vec2 unit(Vec2 vector) {
    return direction({vector, 0});
}

} // namespace

Vec3 MazeCourse::goalPlace() const {
    const Vec2 center = centerOf(goal) * cellSize;
    return placement.toWorld(Vec3(center.x, wallHeight / 2, center.y));
}

MazeGuide::MazeGuide(MazeCourse course, const Progress& progress)
    : m_course(std::move(course)), m_flow(*m_course.grid, m_course.goal, {}, progress) {
    buildRing();
}

std::size_t MazeGuide::ringIndexOf(Cell cell) const {
    const int width = m_course.grid->width() + 1;
    const int height = m_course.grid->height() + 1;
    const int along = cell.x + 1 + cell.y + 1;
    return std::size_t(cell.y < 0 || cell.x == width - 1 ? along : 2 * (width + height) - along);
}

/// Points each cell of the ring either into the maze or along the ring towards the best entrance.
/// The flow never leads outwards, because the ring may lie outside the world.
void MazeGuide::buildRing() {
    const Grid& grid = *m_course.grid;
    std::vector<Cell> ring(2 * std::size_t(grid.width() + grid.height() + 2));
    for (int y = -1; y <= grid.height(); ++y) {
        const bool wholeRow = y < 0 || y == grid.height();
        for (int x = -1; x <= grid.width(); x += wholeRow ? 1 : grid.width() + 1) {
            ring[ringIndexOf({x, y})] = {x, y};
        }
    }
    m_ring.resize(ring.size());
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Cell inside{std::clamp(ring[i].x, 0, grid.width() - 1),
                          std::clamp(ring[i].y, 0, grid.height() - 1)};
        const std::optional<double> distance = m_flow.distanceAt(inside);
        if (distance && (inside.x == ring[i].x || inside.y == ring[i].y)) {
            m_ring[i] = {centerOf(inside) - centerOf(ring[i]), *distance + 1};
        }
    }
    for (const std::size_t step : {std::size_t{1}, ring.size() - 1}) {
        for (std::size_t walked = 0, from = 0; walked < 2 * ring.size(); ++walked) {
            const std::size_t to = (from + step) % ring.size();
            const bool isDoor = m_ring[to].direction != Vec2(0) &&
                                grid.contains({ring[to].x + int(m_ring[to].direction.x),
                                               ring[to].y + int(m_ring[to].direction.y)});
            if (!isDoor && m_ring[from].cells + 1 < m_ring[to].cells) {
                m_ring[to] = {centerOf(ring[from]) - centerOf(ring[to]), m_ring[from].cells + 1};
            }
            from = to;
        }
    }
}

auto MazeGuide::sampleAt(Cell cell) const -> std::optional<FlowSample> {
    if (!m_course.grid->contains(cell)) {
        const FlowSample& sample = m_ring[ringIndexOf(cell)];
        return std::isfinite(sample.cells) ? std::optional(sample) : std::nullopt;
    }
    const std::optional<double> distance = m_flow.distanceAt(cell);
    const Cell step = m_flow.stepAt(cell);
    return distance ? std::optional(FlowSample{unit(Vec2(step.x, step.y)), *distance})
                    : std::nullopt;
}

/// Inside the maze, interpolates bilinearly between the four cells around a point.
auto MazeGuide::interpolateAt(Vec2 place) const -> std::optional<FlowSample> {
    const Grid& grid = *m_course.grid;
    const Cell own{int(std::clamp(std::floor(place.x), -1.0, double(grid.width()))),
                   int(std::clamp(std::floor(place.y), -1.0, double(grid.height())))};
    std::optional<FlowSample> sample = sampleAt(own);
    if (!sample) {
        return std::nullopt;
    }
    const Vec2 offset = place - centerOf(own);
    if (!grid.contains(own)) {
        return FlowSample{unit(sample->direction - offset), sample->cells + glm::length(offset)};
    }
    const Cell side{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    const bool openCorner =
        grid.isOpen({own.x + side.x, own.y}) && grid.isOpen({own.x, own.y + side.y});
    Vec2 sum(0);
    for (const Cell corner : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
        const Cell cell{own.x + corner.x * side.x, own.y + corner.y * side.y};
        const Vec2 shares = glm::abs(Vec2(1 - corner.x, 1 - corner.y) - glm::abs(offset));
        if (grid.isOpen(cell) && (openCorner || corner != Cell{1, 1})) {
            sum +=
                (cell == m_course.goal ? unit(centerOf(cell) - place) : sampleAt(cell)->direction) *
                (shares.x * shares.y);
        }
    }
    return FlowSample{unit(sum), own == m_course.goal
                                     ? glm::length(offset)
                                     : sample->cells - glm::dot(offset, sample->direction)};
}

std::optional<Bearing> MazeGuide::bearingAt(const Vec3& point, double /*radius*/) const {
    const Vec3 local = m_course.placement.toLocal(point) / m_course.cellSize;
    const double top = m_course.wallHeight / m_course.cellSize;
    const std::optional<FlowSample> sample = interpolateAt({local.x, local.z});
    if (!sample) {
        const double excess = top > 0 ? local.y / top - 0.5 : 0;
        const Vec3 back = m_course.placement.axes[1] * (excess > 0 ? -1.0 : 1);
        return std::abs(excess) > 0.4
                   ? std::optional(Bearing{back, std::numeric_limits<double>::infinity()})
                   : std::nullopt;
    }
    const double rise = top / 2 - local.y;
    const double ahead = std::min(sample->cells, std::max(top, 1.0));
    const Vec3 way(sample->direction.x * ahead, rise, sample->direction.y * ahead);
    return Bearing{m_course.placement.axes * direction(way),
                   glm::length(Vec2(sample->cells, rise)) * m_course.cellSize};
}

} // namespace shoal
