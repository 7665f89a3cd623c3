#pragma once

#include "formats/maps/symbol_table.h"
#include "scene/value.h"

/// What the readers of Tiled's and LDtk's files share.

namespace shoal {

/// Collects the numbered tiles of one layer. The number 0 is an empty cell.
class TileGrid {
public:
    TileGrid(int width, int height);

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height;
    }
    void set(Cell cell, std::int64_t tile);

    /// Returns the table, in which an empty cell is usually open and any tile a wall. If no cell is
    /// empty, the layer shows the ground too, so the user has to say which tiles are walls.
    SymbolTable table() &&;

private:
    int m_width;
    int m_height;
    SymbolSet m_symbols;
    std::unordered_map<std::int64_t, SymbolId> m_ids;
    std::vector<SymbolId> m_cells;
};

/// Returns a sentence that tells the user to choose among these layers.
std::string layerChoiceHint(std::vector<std::string> names);

/// Returns a JSON number that is whole and fits 32 bits. Throws an Error that calls it `what`.
std::int64_t wholeNumberOf(const Value& value, std::string_view what);

} // namespace shoal
