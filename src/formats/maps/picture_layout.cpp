#include "formats/maps/picture_layout.h"

#include "search/moves.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <queue>

namespace shoal {
namespace {

/// Fewer or smaller squares than these could be rooms or pillars of a map with a pixel for a cell.
constexpr std::size_t minRuledCells = 6;
constexpr int minRuledSide = 3;

/// Returns the spacing of the lattice on which the sorted middles lie, or nothing if they lie on
/// none whose lines are thinner than its cells. `side` is that of a cell without its lines.
std::optional<double> pitchOf(const std::vector<double>& middles, double side) {
    double pitch = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i < middles.size(); ++i) {
        const double step = middles[i] - middles[i - 1];
        pitch = step > side / 2 ? std::min(pitch, step) : pitch;
    }
    if (pitch > 1.5 * side + 1) {
        return std::nullopt;
    }
    // Each further cell refines the pitch, so that the rounding of its lines does not add up.
    for (const double middle : middles) {
        const double distance = middle - middles.front();
        const double cells = std::round(distance / pitch);
        if (std::abs(distance - cells * pitch) > pitch / 4 + 1) {
            return std::nullopt;
        }
        pitch = cells > 0 ? distance / cells : pitch;
    }
    return pitch;
}

} // namespace

void forEachPatch(Grid mask, bool diagonally, const std::function<void(const Patch&)>& visit) {
    const auto steps = std::span(moveSteps).first(diagonally ? moveSteps.size() : straightMoves);
    std::queue<Cell> frontier;
    for (std::size_t index = 0; index < mask.cells().size(); ++index) {
        if (mask.cells()[index] == wallTerrain) {
            continue;
        }
        const Cell seed = mask.cellAt(index);
        Patch patch{{seed, seed}};
        mask[seed] = wallTerrain;
        for (frontier.push(seed); !frontier.empty(); frontier.pop()) {
            const Cell pixel = frontier.front();
            PixelBox& box = patch.box;
            box = {{std::min(box.min.x, pixel.x), std::min(box.min.y, pixel.y)},
                   {std::max(box.max.x, pixel.x + 1), std::max(box.max.y, pixel.y + 1)}};
            ++patch.area;
            for (const Cell step : steps) {
                if (mask.isOpen(pixel + step)) {
                    mask[pixel + step] = wallTerrain;
                    frontier.push(pixel + step);
                }
            }
        }
        visit(patch);
    }
}

std::optional<PixelBox> boxOfWalls(const Grid& mask) {
    PixelBox box{{mask.width(), mask.height()}, {0, 0}};
    for (int y = 0; y < mask.height(); ++y) {
        const std::span<const Terrain> row = mask.row(y);
        if (const auto first = std::ranges::find(row, wallTerrain); first != row.end()) {
            const auto end = std::find(row.rbegin(), row.rend(), wallTerrain).base();
            box = {{std::min(box.min.x, int(first - row.begin())), std::min(box.min.y, y)},
                   {std::max(box.max.x, int(end - row.begin())), y + 1}};
        }
    }
    return box.width() > 0 ? std::optional(box) : std::nullopt;
}

std::optional<Ruling> findRuling(const Grid& mask) {
    std::vector<PixelBox> squares;
    forEachPatch(mask, false, [&](const Patch& patch) {
        const auto [shorter, longer] = std::minmax({patch.box.width(), patch.box.height()});
        if (shorter >= minRuledSide && longer - shorter <= 1 + shorter / 8 &&
            double(patch.area) >= 0.9 * shorter * longer) {
            squares.push_back(patch.box);
        }
    });
    if (squares.empty()) {
        return std::nullopt;
    }
    const auto median = squares.begin() + std::ssize(squares) / 2;
    std::ranges::nth_element(squares, median, {}, &PixelBox::width);
    const int side = median->width();
    std::vector<double> xs;
    std::vector<double> ys;
    std::size_t area = 0;
    for (const PixelBox& square : squares) {
        if (std::abs(square.width() - side) <= 1 + side / 8) {
            xs.push_back((square.min.x + square.max.x) / 2.0);
            ys.push_back((square.min.y + square.max.y) / 2.0);
            area += std::size_t(square.width()) * square.height();
        }
    }
    std::ranges::sort(xs);
    std::ranges::sort(ys);
    const std::optional<double> pitchX = pitchOf(xs, side);
    const std::optional<double> pitchY = pitchOf(ys, side);
    if (xs.size() < minRuledCells || !pitchX || !pitchY) {
        return std::nullopt;
    }
    return Ruling{*pitchX, *pitchY, xs.front(), ys.front(), area};
}

int findBlockSize(const Grid& values, const PixelBox& box) {
    int size = std::gcd(box.width(), box.height());
    for (int y = 0; y < box.height() && size > 1; ++y) {
        for (int x = 0; x < box.width(); ++x) {
            const Cell pixel = box.min + Cell{x, y};
            size = x > 0 && values[pixel] != values[pixel - Cell{1, 0}] ? std::gcd(size, x) : size;
            size = y > 0 && values[pixel] != values[pixel - Cell{0, 1}] ? std::gcd(size, y) : size;
        }
    }
    return size;
}

} // namespace shoal
