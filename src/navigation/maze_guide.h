#pragma once

#include "navigation/guide.h"
#include "search/flow_field.h"

#include <memory>

namespace shoal {

/// A maze and its ends, with their placement in the world.
struct MazeCourse {
    std::shared_ptr<const Grid> grid;
    Cell start;
    Cell goal;
    /// The grid's columns run along local x, and its rows along local z.
    Placement placement;
    double cellSize = 1;
    /// The height of the walls in metres, which is 0 in a 2D world.
    double wallHeight = 0;

    /// Returns the centre of the goal cell, halfway up the walls.
    Vec3 goalPlace() const;

    bool operator==(const MazeCourse&) const = default;
};

/// Guides bodies through a maze by its flow field. Bodies outside the maze are led around it to the
/// best entrance.
class MazeGuide final : public Guide {
public:
    MazeGuide(MazeCourse course, const Progress& progress);

    const MazeCourse& course() const { return m_course; }
    std::optional<Bearing> bearingAt(const Vec3& point, double radius) const override;
    std::size_t bytes() const { return m_flow.bytes(); }

private:
    /// The direction to follow, and the remaining distance in cells, at one cell of the maze or of
    /// the ring of cells around it.
    struct FlowSample {
        Vec2 direction{0};
        double cells = std::numeric_limits<double>::infinity();
    };

    std::size_t ringIndexOf(Cell cell) const;
    void buildRing();
    std::optional<FlowSample> sampleAt(Cell cell) const;
    std::optional<FlowSample> interpolateAt(Vec2 place) const;

    MazeCourse m_course;
    FlowField m_flow;
    /// The flow in the ring of cells around the maze, clockwise from the top left corner.
    std::vector<FlowSample> m_ring;
};

} // namespace shoal
