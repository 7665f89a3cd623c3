#pragma once

#include "formats/maps/map_legend.h"

#include <QTreeWidget>

namespace shoal {

/// Lists the symbols of a map file with their counts. The user ticks the walls, and may give any
/// other symbol a cost or make it an end.
class SymbolList : public QTreeWidget {
    Q_OBJECT

public:
    SymbolList();

    /// Shows the symbols of a table. A symbol that the user has decided on keeps that meaning.
    void setSymbols(std::vector<Symbol> symbols);
    /// A symbol without a meaning counts as open, once the user has decided on any symbol.
    MapLegend legend() const;

signals:
    void legendChanged();

private:
    std::optional<Meaning> meaningOf(const Symbol& symbol) const;
    void decide(std::size_t symbol, Meaning meaning);
    void showMeanings();

    std::vector<Symbol> m_symbols;
    std::map<std::string, Meaning> m_decisions;
};

} // namespace shoal
