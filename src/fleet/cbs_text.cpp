#include "fleet/cbs_text.h"

#include "core/text.h"

namespace shoal::fleet {

CbsExpansion::Conflict described(const Conflict& conflict, Split::Reasoning reasoning,
                                 const Graph& graph) {
    const Cell cell = graph.cellOf(conflict.vertex);
    const Cell otherCell = conflict.from == noVertex ? cell : graph.cellOf(conflict.from);
    const std::array remarks{std::string("."),
                             concat(", where agent ", conflict.other, " has already arrived."),
                             std::string(", head on in a corridor."),
                             std::string(", and all their shortest paths collide.")};
    return {conflict.agent,
            conflict.other,
            conflict.step,
            cell,
            otherCell,
            concat("Agents ", conflict.agent, " and ", conflict.other,
                   cell == otherCell ? concat(" meet in ", cell)
                                     : concat(" swap ", otherCell, " and ", cell),
                   " at step ", conflict.step, remarks[std::size_t(reasoning)])};
}

CbsExpansion::Branch described(const std::vector<Constraint>& constraints, const Graph& graph) {
    using Kind = Constraint::Kind;
    const Constraint& last = constraints.back();
    CbsExpansion::Branch branch{.text = concat("Agent ", last.agent), .agent = last.agent};
    const Cell cell = graph.cellOf(last.vertex);
    if (constraints.size() > 1) {
        branch.text +=
            concat(" may not take any of its shortest paths up to step ", last.first, ".");
    } else if (last.kind == Kind::AvoidMove) {
        branch.text += concat(" may not move from ", graph.cellOf(last.from), " to ", cell,
                              " at step ", last.first, ".");
    } else if (last.kind == Kind::ArriveAfter) {
        branch.text += concat(" must arrive after step ", last.first, ".");
    } else if (last.kind == Kind::ArriveBy) {
        branch.text += concat(" arrives by step ", last.first, ", and the others keep out of ",
                              cell, " from then on.");
    } else {
        branch.text += concat(" may not be in ", cell,
                              last.first == last.last ? concat(" at step ", last.first)
                                                      : concat(" before step ", last.last + 1),
                              ".");
    }
    return branch;
}

} // namespace shoal::fleet
