#include "formats/maps/tile_layers.h"

#include "core/text.h"
#include "scene/json.h"

#include <algorithm>
#include <cmath>

namespace shoal {

TileGrid::TileGrid(int width, int height)
    : m_width(width), m_height(height), m_cells(std::size_t(width) * height, m_symbols.idOf("0")) {}

void TileGrid::set(Cell cell, std::int64_t tile) {
    const auto [entry, isNew] = m_ids.try_emplace(tile);
    if (isNew) {
        entry->second = m_symbols.idOf(toText(tile));
    }
    m_cells[std::size_t(cell.y) * m_width + cell.x] = entry->second;
}

SymbolTable TileGrid::table() && {
    SymbolTable table = m_symbols.tableOf(m_width, m_height, std::move(m_cells));
    if (std::ranges::count(table.symbols, "0", &Symbol::text) > 0) {
        for (Symbol& symbol : table.symbols) {
            symbol.usualMeaning = symbol.text == "0" ? openMeaning : wallMeaning;
        }
    }
    return table;
}

std::string layerChoiceHint(std::vector<std::string> names) {
    constexpr std::size_t maxListed = 30;
    const std::size_t count = names.size();
    names.resize(std::min(count, maxListed));
    std::ranges::transform(names, names.begin(), inQuotes);
    if (count > maxListed) {
        names.push_back(concat("one of ", count - maxListed, " more"));
    }
    return concat("choose ", alternatives(names), " with --layer");
}

std::int64_t wholeNumberOf(const Value& value, std::string_view what) {
    if (!value.is(Value::Kind::Number) || value.number() != std::floor(value.number()) ||
        std::abs(value.number()) > std::numeric_limits<std::uint32_t>::max()) {
        throw Error({.line = value.line(),
                     .cause = concat(what, " must be a whole number, found ", summary(value))});
    }
    return std::int64_t(value.number());
}

} // namespace shoal
