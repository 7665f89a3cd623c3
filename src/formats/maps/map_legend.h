#pragma once

#include "formats/maps/symbol_table.h"
#include "search/far_apart.h"

namespace shoal {

/// The meaning of each symbol of a table, in the table's order. A symbol may still lack one.
using MapLegend = std::vector<std::optional<Meaning>>;

/// What the user has said about the symbols. Each member is a list such as "#,1,5-9", in which the
/// words "space" and "comma" stand for those characters.
struct SymbolChoices {
    /// One of these two lists one side. All other symbols, except the ends, are on the other side.
    std::string walls;
    std::string open;
    /// These replace the usual marks of the ends.
    std::string start;
    std::string goal;
};

/// A maze that was read from a file.
struct Map {
    Grid grid;
    MarkedEnds ends;
    /// The side of a cell, in metres.
    double cellSize = 1;
    Problems warnings;
};

/// Returns the symbols' usual meanings, changed by the user's choices. Adds a warning if a list
/// matches none of the table's symbols.
MapLegend legendOf(const SymbolTable& table, const SymbolChoices& choices, Problems& warnings);

/// Gives each cell its symbol's meaning. Of several starts or goals, the first in reading order
/// counts. Throws an Error that lists the symbols if one of them has no meaning.
Map mapOf(const SymbolTable& table, const MapLegend& legend);

/// Does both of the above.
Map mapOf(const SymbolTable& table, const SymbolChoices& choices = {});

} // namespace shoal
