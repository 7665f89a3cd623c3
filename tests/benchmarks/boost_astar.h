#pragma once

#include "search/far_apart.h"

#include <memory>

namespace shoal::bench {

struct Answer {
    std::optional<double> length;
    std::int64_t expanded = 0;
    std::size_t pathCells = 0;
};

/// Boost.Graph's A* at its best: a prebuilt compressed graph of the open cells, the octile
/// heuristic, a stop at the goal, and only the touched vertices reset between queries.
class BoostAStar {
public:
    explicit BoostAStar(const Grid& grid);
    ~BoostAStar();

    Answer solve(const Endpoints& query);

private:
    struct Data;
    std::unique_ptr<Data> m_data;
};

} // namespace shoal::bench
