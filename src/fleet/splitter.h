#pragma once

#include "fleet/timed_search.h"

#include <map>

namespace shoal::fleet {

/// Two sets of constraints. A node's paths break both, and every plan keeps at least one.
struct Split {
    enum class Reasoning { Plain, Target, Corridor, Mutex };

    Reasoning reasoning = Reasoning::Plain;
    std::array<std::vector<Constraint>, 2> branches;
};

/// Forbids the conflict's cell or move to one agent or to the other.
Split plainSplit(const Conflict& conflict);

/// Target reasoning (Li and others, 2021), for a conflict with an agent that has arrived: either
/// that agent arrives after the conflict, or nobody else uses its goal from then on.
Split targetSplit(const Conflict& conflict);

/// Corridor reasoning (Li and others, 2021): of two agents that cross a corridor in opposite
/// directions, one must wait until the other is through, or go round.
class CorridorSplitter {
public:
    CorridorSplitter(const Instance& instance, TimedSearch& search)
        : m_instance(instance), m_search(search) {}

    /// Returns a vertex of the conflict that lies inside a corridor, or noVertex.
    Vertex corridorVertexOf(const Conflict& conflict) const;
    /// Returns nothing unless the conflict is of this kind. `constraints` are those of its agent
    /// and of the other.
    std::optional<Split> split(const Conflict& conflict, const PathTable& table,
                               const std::array<Constraints, 2>& constraints);

private:
    bool isInside(Vertex vertex, const Conflict& conflict) const;
    const std::vector<int>& distancesTo(Vertex vertex);

    const Instance& m_instance;
    TimedSearch& m_search;
    std::map<Vertex, std::vector<int>> m_distances;
};

} // namespace shoal::fleet
