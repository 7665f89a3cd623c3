#pragma once

#include "navigation/recast/navmesh_ground.h"

namespace shoal {

/// The ways to one goal over a navigation mesh. One Theta* search runs backwards from the goal over
/// the points on the polygons' edges, and gives each the furthest point that it can head straight
/// for. So an agent needs no path of its own, and can be pushed anywhere.
class NavmeshWay final : public Way {
public:
    NavmeshWay(std::shared_ptr<const NavmeshGround> ground, const Foothold& end,
               const Progress& progress);

    const Foothold& end() const override { return m_end; }
    std::optional<Heading> headingAt(const Foothold& foothold) const override;
    std::size_t bytes() const override { return m_steps.size() * sizeof(Step); }

private:
    struct Step {
        float wayLeft;
        /// The point to head for.
        std::uint32_t aim;
    };

    /// The goal is numbered after the mesh's own points.
    std::uint32_t goalIndex() const { return std::uint32_t(m_steps.size() - 1); }
    const EdgePoint& pointAt(std::uint32_t index) const {
        return index == goalIndex() ? m_goal : m_ground->points()[index];
    }
    void search(const Progress& progress);

    std::shared_ptr<const NavmeshGround> m_ground;
    Foothold m_end;
    EdgePoint m_goal;
    std::vector<Step> m_steps;
};

} // namespace shoal
