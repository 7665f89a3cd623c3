#include "fleet/areas.h"

#include "search/moves.h"

namespace shoal::fleet {

std::vector<int> areasOf(const Grid& grid) {
    std::vector<int> areas(grid.cells().size(), noArea);
    std::vector<Cell> waiting;
    int count = 0;
    const auto visit = [&](Cell cell) {
        if (grid.isOpen(cell) && areas[grid.indexOf(cell)] == noArea) {
            areas[grid.indexOf(cell)] = count;
            waiting.push_back(cell);
        }
    };
    for (std::size_t index = 0; index < areas.size(); ++index) {
        visit(grid.cellAt(index));
        const bool isNew = !waiting.empty();
        while (!waiting.empty()) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            for (int move = 0; move < straightMoves; ++move) {
                visit(cell + moveSteps[move]);
            }
        }
        count += isNew ? 1 : 0;
    }
    return areas;
}

} // namespace shoal::fleet
