#include "search/overestimates.h"

#include "core/text.h"
#include "core/vectors.h"
#include "search/clearance.h"
#include "search/estimator.h"

namespace shoal {

Overestimates::Overestimates(const Grid& grid, Cell goal, const SearchSettings& settings,
                             const Progress& progress)
    : m_width(grid.width()), m_excesses(grid.cells().size(), -1) {
    constexpr double roundingShare = 1e-5;
    const Grid ground = groundFor(grid, settings.agentSize);
    const FlowField truth(ground, goal, settings, progress);
    const Estimator estimator(withLandmarks(settings, ground));
    const Metric metric = Metric::of(settings);
    for (int y = 0; y < grid.height(); ++y) {
        progress.checkCancelled();
        for (int x = 0; x < grid.width(); ++x) {
            const std::optional<double> cost = truth.distanceAt({x, y});
            if (!cost) {
                continue;
            }
            const double excess =
                settings.weight * metric.toLength(estimator({x, y}, goal)) - *cost;
            const bool isOver = excess > roundingShare * *cost;
            m_excesses[grid.indexOf({x, y})] = isOver ? float(excess) : 0;
            m_count += isOver ? 1 : 0;
            if (isOver && excess > m_greatest) {
                m_greatest = excess;
                m_worst = {x, y};
                m_costOfWorst = *cost;
            }
        }
    }
}

std::optional<double> Overestimates::excessAt(Cell cell) const {
    const float excess = m_excesses[std::size_t(cell.y) * m_width + cell.x];
    return excess < 0 ? std::nullopt : std::optional<double>(excess);
}

std::string Overestimates::warning() const {
    return m_count == 0
               ? ""
               : concat("This heuristic can overestimate, so the path may not be the shortest. It "
                        "does at ",
                        m_count, m_count == 1 ? " cell" : " cells", ", and most at ", m_worst,
                        ", where h is ", roundedTo(m_costOfWorst + m_greatest, 0.001),
                        " and the true cost is ", roundedTo(m_costOfWorst, 0.001));
}

} // namespace shoal
