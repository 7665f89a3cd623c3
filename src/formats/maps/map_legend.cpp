#include "formats/maps/map_legend.h"

#include "core/text.h"

#include <algorithm>

namespace shoal {
namespace {

/// A list of symbols as the user typed it.
class ListedSymbols {
public:
    explicit ListedSymbols(std::string list)
        : m_hasSpace(list.starts_with(" ,") || list == " " || list.ends_with(", ")) {
        std::ranges::replace(list, ',', ' ');
        for (const std::string_view word : splitWords(list)) {
            m_words.emplace_back(word);
            const std::size_t dash = word.find_first_of("-.", 1);
            const auto first = parseWholeNumber(word.substr(0, dash));
            const auto last = parseWholeNumber(word.substr(word.find_last_of("-.") + 1));
            if (dash != std::string_view::npos && first && last) {
                m_ranges.emplace_back(*first, *last);
            }
        }
    }

    bool isEmpty() const { return m_words.empty() && !m_hasSpace; }

    bool contains(const Symbol& symbol) const {
        const std::string& text = symbol.text;
        const std::optional<std::int64_t> number = parseWholeNumber(text);
        const std::string word = text == " " ? "space" : text == "," ? "comma" : text;
        return (m_hasSpace && text == " ") || std::ranges::count(m_words, word) > 0 ||
               std::ranges::any_of(m_ranges, [&](const auto& range) {
                   return number && *number >= range.first && *number <= range.second;
               });
    }

private:
    bool m_hasSpace;
    std::vector<std::string> m_words;
    std::vector<std::pair<std::int64_t, std::int64_t>> m_ranges;
};

/// Lists the symbols with their counts, the commonest first.
std::string listOfSymbols(std::vector<Symbol> symbols) {
    constexpr std::size_t maxListed = 20;
    std::ranges::stable_sort(symbols, std::greater(), &Symbol::count);
    std::string list;
    for (const Symbol& symbol : std::span(symbols).first(std::min(symbols.size(), maxListed))) {
        list +=
            concat(list.empty() ? "" : ", ", symbol.text == " " ? "space" : inQuotes(symbol.text),
                   " (", symbol.count, ")");
    }
    return symbols.size() > maxListed ? concat(list, " and ", symbols.size() - maxListed, " more")
                                      : list;
}

void requireMeanings(const SymbolTable& table, const MapLegend& legend) {
    const auto unknown = std::ranges::find(legend, std::optional<Meaning>());
    if (unknown == legend.end()) {
        return;
    }
    const auto id = SymbolId(unknown - legend.begin());
    const auto index = std::size_t(std::ranges::find(table.cells, id) - table.cells.begin());
    const std::string& text = table.symbols[id].text;
    throw Error(
        {.line = table.lines.empty() ? 0 : table.lines[index / table.width],
         .cause = concat("column ", index % table.width + 1,
                         text == " " ? " is empty" : " holds " + inQuotes(text),
                         ", which could be a wall or open. The map's symbols are ",
                         listOfSymbols(table.symbols),
                         ". List the walls with --walls, or the open ones with --open, and any "
                         "other marks of the ends with --start and --goal")});
}

/// Returns the first cell that is marked as that end, and warns if there are more.
std::optional<Cell> findEnd(const SymbolTable& table, const MapLegend& legend, Meaning::End end,
                            Map& map) {
    std::vector<Symbol> marks;
    for (std::size_t id = 0; id < legend.size(); ++id) {
        if (legend[id]->end == end) {
            marks.push_back(table.symbols[id]);
        }
    }
    if (marks.empty()) {
        return std::nullopt;
    }
    const Cell first = map.grid.cellAt(std::size_t(
        std::ranges::find(table.cells, end, [&](SymbolId id) { return legend[id]->end; }) -
        table.cells.begin()));
    if (marks.size() > 1 || marks.front().count > 1) {
        map.warnings.push_back(
            {.cause =
                 concat("several cells mark a ", end == Meaning::End::Start ? "start" : "goal",
                        ": ", listOfSymbols(marks), ". The first counts, at ", first,
                        ", and the others are open; ",
                        end == Meaning::End::Start ? "--start" : "--goal", " names another mark")});
    }
    return first;
}

} // namespace

MapLegend legendOf(const SymbolTable& table, const SymbolChoices& choices, Problems& warnings) {
    const auto parse = [&](std::string_view flag, const std::string& text) {
        ListedSymbols list(text);
        if (!list.isEmpty() && std::ranges::none_of(table.symbols, [&](const Symbol& symbol) {
                return list.contains(symbol);
            })) {
            warnings.push_back({.place = std::string(flag),
                                .cause = concat(inQuotes(text), " is none of the map's symbols, ",
                                                "which are ", listOfSymbols(table.symbols))});
        }
        return list;
    };
    const ListedSymbols walls = parse("--walls", choices.walls);
    const ListedSymbols open = parse("--open", choices.open);
    const ListedSymbols start = parse("--start", choices.start);
    const ListedSymbols goal = parse("--goal", choices.goal);

    const auto meaningOf = [&](const Symbol& symbol) -> std::optional<Meaning> {
        for (const auto& [list, meaning] :
             {std::pair(&start, startMeaning), std::pair(&goal, goalMeaning),
              std::pair(&walls, wallMeaning), std::pair(&open, openMeaning)}) {
            if (list->contains(symbol)) {
                return meaning;
            }
        }
        if (symbol.usualMeaning == startMeaning || symbol.usualMeaning == goalMeaning) {
            const bool isReplaced = !(symbol.usualMeaning == startMeaning ? start : goal).isEmpty();
            return isReplaced ? openMeaning : symbol.usualMeaning;
        }
        // With both lists, or with neither, the other symbols keep their usual meanings.
        return walls.isEmpty() == open.isEmpty() ? symbol.usualMeaning
               : walls.isEmpty()                 ? wallMeaning
                                                 : openMeaning;
    };
    MapLegend legend(table.symbols.size());
    std::ranges::transform(table.symbols, legend.begin(), meaningOf);
    return legend;
}

Map mapOf(const SymbolTable& table, const MapLegend& legend) {
    requireMeanings(table, legend);
    Map map{.grid = Grid(table.width, table.height),
            .cellSize = table.cellSize,
            .warnings = table.warnings};
    for (int y = 0; y < table.height; ++y) {
        std::ranges::transform(
            std::span(table.cells).subspan(map.grid.indexOf({0, y}), table.width),
            map.grid.row(y).begin(), [&](SymbolId id) { return legend[id]->terrain; });
    }
    map.ends.start = findEnd(table, legend, Meaning::End::Start, map);
    map.ends.goal = findEnd(table, legend, Meaning::End::Goal, map);
    if (map.ends.start.has_value() != map.ends.goal.has_value()) {
        map.warnings.push_back({.cause = map.ends.start ? "the map marks a start, but no goal"
                                                        : "the map marks a goal, but no start"});
    }
    if (!table.doubt.empty() &&
        std::ranges::equal(legend, table.symbols, {}, {}, &Symbol::usualMeaning)) {
        map.warnings.push_back({.cause = table.doubt});
    }
    return map;
}

Map mapOf(const SymbolTable& table, const SymbolChoices& choices) {
    Problems warnings;
    Map map = mapOf(table, legendOf(table, choices, warnings));
    map.warnings.insert(map.warnings.end(), warnings.begin(), warnings.end());
    return map;
}

} // namespace shoal
