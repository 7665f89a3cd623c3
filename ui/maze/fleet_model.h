#pragma once

#include "document/document.h"
#include "objects/fleet/fleet_detail.h"

namespace shoal {

class MazeModel;

/// The fleet that the maze editor works on. It is the selected one, or else the first that follows
/// the editor's maze.
class FleetModel : public QObject {
    Q_OBJECT

public:
    explicit FleetModel(MazeModel& maze);

    /// Returns null if no fleet follows the maze.
    const SceneObject* object() const;
    /// Returns null while the fleet takes no part in the frame that is shown.
    const FleetDetail* detail() const;
    /// Whether Compare, Explain and the readout are about the fleet, and not about the maze's
    /// search.
    bool isInFront() const;
    bool isComparing() const { return isInFront() && object()->keys["compare"].flag(); }
    std::vector<FleetAgent> agents() const;

    /// Sets the agents, and drops an opened plan. If no fleet follows the maze, one is added, and
    /// the maze's own search is switched off. Returns the fleet.
    ObjectId store(Scene& scene, const std::vector<FleetAgent>& agents) const;
    /// Sets a key of the fleet, as one undo step.
    void set(const QString& label, const std::string& key, const std::optional<Value>& value);
    /// Selects the fleet, and shows the path of one agent or of none.
    void watch(std::optional<int> agent);

    /// Pauses at the frame in which the agents complete a step of their plan.
    void goToStep(int step);

    /// Returns the expansions that CBS has recorded for the latest plan.
    std::span<const CbsExpansion> expansions() const;
    /// The expansion that the canvas shows in place of the walk.
    const CbsExpansion* explained() const;
    void explain(std::optional<std::size_t> expansion);

signals:
    void explainedChanged();

private:
    MazeModel& m_maze;
    std::optional<std::size_t> m_explained;
};

} // namespace shoal
