#include "objects/maze/maze_overlay.h"

#include "formula/evaluator.h"
#include "objects/maze/maze_look.h"
#include "search/clearance.h"
#include "search/landmarks.h"

namespace shoal {

MazeOverlay::MazeOverlay(Overlay wanted, SearchInputs searched, const Progress& progress)
    : kind(wanted), inputs(std::move(searched)), shades(inputs.grid->cells().size()) {
    const Grid& grid = *inputs.grid;
    if (kind == Overlay::FlowField) {
        greatest = flow.emplace(groundFor(grid, inputs.settings.agentSize), inputs.ends.goal,
                                inputs.settings, progress)
                       .greatestDistance();
    } else if (kind == Overlay::Overestimates) {
        try {
            greatest = overestimates.emplace(grid, inputs.ends.goal, inputs.settings, progress)
                           .greatestExcess();
        } catch (const formula::NoValue&) {
            greatest = 0; // The search has a warning that says why.
        }
    } else if (kind == Overlay::Landmarks) {
        byLandmarks = withLandmarks({.diagonal = inputs.settings.diagonal,
                                     .costs = inputs.settings.costs,
                                     .heuristic = Heuristic::Landmarks},
                                    groundFor(grid, inputs.settings.agentSize));
        for (std::size_t index = 0; index < shades.size(); ++index) {
            greatest = std::max(greatest, numberAt(grid.cellAt(index)).value_or(0));
        }
    } else {
        clearance = clearanceOf(grid);
        greatest = std::ranges::max(clearance);
    }
    const double least = kind == Overlay::Clearance ? inputs.settings.agentSize : 0;
    const double shadesPerUnit = (253.0 - noneShade) / std::max(greatest, 1.0);
    for (int y = 0; y < grid.height(); ++y) {
        progress.checkCancelled();
        for (int x = 0; x < grid.width(); ++x) {
            const double number = numberAt({x, y}).value_or(-1);
            shades[grid.indexOf({x, y})] =
                grid[{x, y}] == wallTerrain ? wallShade
                : number < least            ? noneShade
                                 : std::uint8_t(noneShade + 1 + std::ceil(number * shadesPerUnit));
        }
    }
}

bool MazeOverlay::isOf(Overlay wanted, const SearchInputs& searched) const {
    return kind == wanted && inputs.grid == searched.grid && inputs.ends == searched.ends &&
           inputs.settings == searched.settings;
}

std::optional<double> MazeOverlay::numberAt(Cell cell) const {
    if (flow) {
        return flow->distanceAt(cell);
    }
    if (kind == Overlay::Overestimates) {
        return overestimates ? overestimates->excessAt(cell) : std::nullopt;
    }
    if (kind == Overlay::Landmarks) {
        return inputs.grid->isOpen(cell)
                   ? std::optional(estimate(byLandmarks, cell, inputs.ends.goal))
                   : std::nullopt;
    }
    const std::uint8_t size = clearance[inputs.grid->indexOf(cell)];
    return size > 0 ? std::optional<double>(size) : std::nullopt;
}

Color MazeOverlay::colorOf(std::uint8_t shade) const {
    constexpr std::array stops{Color::fromHex(0xfff7c2), Color::fromHex(0xa6dba8),
                               Color::fromHex(0x4fb3c4), Color::fromHex(0x3569b5)};
    if (kind == Overlay::Overestimates && shade != wallShade) {
        return shade == noneShade ? Color::fromHex(0xc9cdd4)
               : shade == noneShade + 1
                   ? Color::fromHex(0xf4f6f8)
                   : mix(Color::fromHex(0xe6d5f5), Color::fromHex(0x9a6fd0), shade / 255.0);
    }
    if (shade <= noneShade) {
        return shade == wallShade ? defaultWallColor : Color::fromHex(0xd9b8b0);
    }
    const double place = (shade - noneShade - 1) / 254.0 * (stops.size() - 1);
    return mix(stops[std::size_t(place)], stops[std::size_t(place) + 1], place - std::floor(place));
}

} // namespace shoal
