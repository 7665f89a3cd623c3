#include "formats/maps/symbol_table.h"

#include "core/limits.h"
#include "core/text.h"

#include <algorithm>

namespace shoal {

SymbolSet::SymbolSet() {
    m_idsByByte.fill(-1);
    idOf(" ");
}

SymbolId SymbolSet::idOf(std::string_view text) {
    int* shortcut = text.size() == 1 ? &m_idsByByte[std::uint8_t(text.front())] : nullptr;
    if (shortcut && *shortcut >= 0) {
        return SymbolId(*shortcut);
    }
    const auto [entry, isNew] = m_ids.try_emplace(std::string(text), SymbolId(m_texts.size()));
    if (isNew) {
        if (m_texts.size() > limits::mapSymbols) {
            throw Error({.cause = concat("a map may have at most ", limits::mapSymbols,
                                         " different symbols")});
        }
        m_texts.emplace_back(text);
    }
    if (shortcut) {
        *shortcut = entry->second;
    }
    return entry->second;
}

SymbolTable SymbolSet::tableOf(int width, int height, std::vector<SymbolId> cells) const {
    SymbolTable table{.width = width, .height = height, .cells = std::move(cells)};
    std::vector<int> indices(m_texts.size(), -1);
    for (SymbolId& cell : table.cells) {
        int& index = indices[cell];
        if (index < 0) {
            index = int(table.symbols.size());
            table.symbols.push_back({m_texts[cell]});
        }
        cell = SymbolId(index);
        ++table.symbols[cell].count;
    }
    return table;
}

void requireMapSize(std::int64_t width, std::int64_t height, int line) {
    if (std::min(width, height) < 1 || std::max(width, height) > limits::gridSide) {
        throw Error({.line = line,
                     .cause = concat("a map may be from 1 to ", limits::gridSide,
                                     " cells each way, found ", width, " x ", height)});
    }
}

} // namespace shoal
