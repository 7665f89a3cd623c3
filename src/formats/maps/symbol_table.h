#pragma once

#include "core/error.h"
#include "search/grid.h"

#include <array>
#include <optional>
#include <string_view>
#include <unordered_map>

namespace shoal {

/// What a symbol of a map file stands for.
struct Meaning {
    enum class End { None, Start, Goal };

    Terrain terrain = openTerrain;
    End end = End::None;

    bool operator==(const Meaning&) const = default;
};

inline constexpr Meaning wallMeaning{wallTerrain};
inline constexpr Meaning openMeaning{openTerrain};
inline constexpr Meaning startMeaning{openTerrain, Meaning::End::Start};
inline constexpr Meaning goalMeaning{openTerrain, Meaning::End::Goal};

/// One kind of cell in a map file: a character, a number, a tile's id or the name of a colour.
struct Symbol {
    std::string text;
    /// What the symbol means unless the user says otherwise. It is empty if the user has to say.
    std::optional<Meaning> usualMeaning;
    /// The number of cells that hold it.
    std::size_t count = 0;
};

using SymbolId = std::uint16_t;

/// The cells of a map file, before a legend gives them their meaning. Every reader produces one.
struct SymbolTable {
    int width = 0;
    int height = 0;
    /// Each of these occurs in at least one cell.
    std::vector<Symbol> symbols;
    /// For each cell, row by row from the top, the index of its symbol.
    std::vector<SymbolId> cells;
    /// For each row of a text file, the number of its line. It is empty for other files.
    std::vector<int> lines;
    /// The side of a cell, in metres.
    double cellSize = 1;
    /// Warnings about how the file was read.
    Problems warnings;
    /// A warning that applies only if the symbols keep their usual meanings. It may be empty.
    std::string doubt;
};

/// Numbers the distinct symbols of a file while it is read.
class SymbolSet {
public:
    SymbolSet();

    /// The space always has this id.
    static constexpr SymbolId blank = 0;

    /// Adds the symbol if it is new. Throws Error if there are more symbols than ids.
    SymbolId idOf(std::string_view text);
    const std::string& textOf(SymbolId id) const { return m_texts[id]; }
    std::size_t size() const { return m_texts.size(); }

    /// Makes a table from cells that hold this set's ids. Its symbols have no meanings yet, and are
    /// in the order in which they first occur.
    SymbolTable tableOf(int width, int height, std::vector<SymbolId> cells) const;

private:
    std::vector<std::string> m_texts;
    std::unordered_map<std::string, SymbolId> m_ids;
    /// The ids of one-byte symbols, or -1. Most files have no others, and this spares the hashing.
    std::array<int, 256> m_idsByByte{};
};

/// Throws Error unless each side is from 1 to limits::gridSide.
void requireMapSize(std::int64_t width, std::int64_t height, int line = 0);

} // namespace shoal
