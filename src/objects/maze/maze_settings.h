#pragma once

#include "scene/property_table.h"
#include "search/far_apart.h"
#include "search/search_settings.h"

#include <array>

namespace shoal {

class PropertyCheck;

inline constexpr std::string_view mazeTypeName = "maze";

/// The keys that configure the search. They are also the flags of `shoal-cli path`.
inline constexpr std::array<std::string_view, 9> searchKeys{"algorithm",  "diagonal", "costs",
                                                            "heuristic",  "formula",  "weight",
                                                            "agent_size", "nearest",  "smooth"};
/// The maximum number of searches in the key `compare`.
inline constexpr std::size_t mostRivals = 3;

/// Converts a grid to the value of `rows`. Rows that are unchanged from `previous` share its
/// memory.
Value rowsOf(const Grid& grid, const Value& previous = {});
/// Converts a valid value of `rows` to a grid.
Grid gridOf(const Value& rows);

/// The heat map that the maze editor shows instead of the search.
enum class Overlay { None, FlowField, Clearance, Overestimates, Landmarks };

/// Another search of the same maze, for comparison. It inherits the maze's other settings.
struct ComparedSearch : SearchSettings {
    std::optional<Diagonal> ownDiagonal;
};

/// The keys of a maze. The help texts in `mazeTable` describe each one.
struct MazeSettings : SearchSettings {
    Value rows = rowsOf(Grid(16, 10));
    std::optional<Cell> start;
    std::optional<Cell> goal;
    int expansionsPerFrame = 1;
    bool live = false;
    bool runsSearch = true;
    double cellSize = 1;
    double wallHeight = 1;
    Overlay overlay = Overlay::None;
    std::vector<ComparedSearch> compare;

    int width() const { return static_cast<int>(rows.items().front().text().size()); }
    int height() const { return static_cast<int>(rows.items().size()); }
    /// Returns the start and the goal. They default to the first and the last open cell.
    Endpoints endpoints() const;
    /// Returns the settings of the maze's own search, followed by those in `compare`.
    std::vector<SearchSettings> searches() const;
};

const PropertyTable<MazeSettings>& mazeTable();

/// Checks that the start and the goal are open cells of the maze, and that `compare` is not too
/// long.
void checkMazeRules(const Value& keys, PropertyCheck& check);

} // namespace shoal
