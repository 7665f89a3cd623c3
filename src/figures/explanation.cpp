#include "figures/explanation.h"

#include "figures/number_text.h"
#include "figures/shown_costs.h"

namespace shoal {

using enum SearchStep::Outcome;

QString mistakeText(const StepMistake& mistake) {
    return Explanation::tr("Step %1 is wrong: %2.")
        .arg(countText(mistake.step), QString::fromStdString(mistake.reason));
}

QString cellText(Cell cell) {
    return QString::fromStdString(toText(cell));
}

bool Explanation::did(SearchStep::Outcome outcome) const {
    return m_search.step &&
           std::ranges::count(m_search.step->offers, outcome, &SearchStep::Offer::outcome) > 0;
}

std::vector<Explanation::Line> Explanation::pseudocode() const {
    const Algorithm algorithm = m_search.used.algorithm;
    const bool both = algorithm == Algorithm::Bidirectional;
    const bool found = m_search.status == SearchStatus::Found;
    const bool took = m_search.expanded > 0;
    const bool looked = m_search.step && !m_search.step->offers.empty();
    std::vector<Line> lines{
        {both ? tr("one frontier has the start, one the goal")
              : tr("put the start on the frontier"),
         !took},
        {both ? tr("while neither is empty:") : tr("while the frontier is not empty:"),
         m_search.status == SearchStatus::NoPath},
        {algorithm == Algorithm::BreadthFirst ? tr("  take its oldest cell")
         : algorithm == Algorithm::Dijkstra   ? tr("  take its cell of lowest g")
         : algorithm == Algorithm::Greedy     ? tr("  take its cell of lowest h")
         : both                               ? tr("  take the smaller one's lowest f")
                                              : tr("  take its cell of lowest f = g + h"),
         took}};
    if (!both) {
        lines.push_back({tr("  if it is the goal: walk back, stop"), found});
    }
    if (jumps(algorithm)) {
        lines.insert(lines.end(),
                     {{tr("  for each way on that is not pruned:"), took && !found},
                      {algorithm == Algorithm::Jps ? tr("    scan along it for jump points")
                                                   : tr("    look its jump points up"),
                       took && !found},
                      {tr("  for each jump point:"), looked}});
    } else {
        lines.insert(lines.end(), {{tr("  for each neighbour:"), looked},
                                   {tr("    skip it if blocked or closed"),
                                    did(Wall) || did(Corner) || did(Closed)}});
    }
    if (algorithm == Algorithm::Theta) {
        lines.push_back({tr("    go by the parent if that sees it"),
                         m_search.step && !m_search.step->looks.empty()});
    }
    lines.push_back({tr("    if it is new: add it"), did(Added)});
    if (algorithm != Algorithm::BreadthFirst) {
        lines.push_back({tr("    if this g is lower: improve it"), did(Improved)});
    }
    if (both) {
        lines.push_back({tr("  if no f beats the best meeting: stop"), found});
    }
    return lines;
}

QString Explanation::reason(const RankedCell& taken) const {
    const auto [g, h, f] = shownCosts(m_search, taken, 2);
    switch (m_search.used.algorithm) {
    case Algorithm::BreadthFirst:
        return tr("it had waited longest, %1 steps from the start").arg(g);
    case Algorithm::Dijkstra:
        return tr("lowest g, %1").arg(g);
    case Algorithm::Greedy:
        return tr("lowest h, %1").arg(h);
    default:
        return (taken.fromGoal ? tr("lowest f from the goal, %1") : tr("lowest f, %1"))
            .arg(QString("%1 = g %2 + h %3").arg(f, g, h).replace(' ', QChar::Nbsp));
    }
}

QString Explanation::ending() const {
    constexpr qsizetype mostListed = 12;
    if (m_search.status == SearchStatus::NoPath) {
        return tr("The frontier is empty, so there is no path.");
    }
    if (m_search.used.algorithm == Algorithm::Bidirectional) {
        return tr("No way that is left can beat the best meeting, so the path is the walk back "
                  "from there to both ends.");
    }
    QStringList cells;
    const std::vector<Cell> way = m_search.walkBack(m_search.target);
    for (std::size_t i = 0; i < std::min<std::size_t>(way.size(), mostListed); ++i) {
        cells << cellText(way[i]);
    }
    if (std::ssize(way) > mostListed) {
        cells << "…" << cellText(way.back());
    }
    return tr("It is the goal. Walk back through the parents: %1.").arg(cells.join(" → "));
}

QString Explanation::sentence() const {
    if (m_search.mistake) {
        return mistakeText(*m_search.mistake);
    }
    if (!m_search.current) {
        return m_search.status == SearchStatus::Searching
                   ? tr("The start is on the frontier, and no step has been taken.")
                   : tr("The agent cannot stand at one of the ends.");
    }
    const RankedCell taken =
        m_search.step ? m_search.step->taken : m_search.ranked(*m_search.current);
    const QString took =
        tr("Step %1 took %2: %3.")
            .arg(countText(m_search.expanded), cellText(taken.cell), reason(taken));
    return m_search.status == SearchStatus::Searching ? took : took + " " + ending();
}

std::vector<Explanation::Neighbour> Explanation::neighbours() const {
    std::vector<SearchStep::Offer> offers =
        m_search.step ? m_search.step->offers : std::vector<SearchStep::Offer>();
    std::ranges::stable_sort(offers, std::greater(), &SearchStep::Offer::outcome);
    std::vector<Neighbour> rows;
    for (const SearchStep::Offer& offer : offers) {
        const QString g = roundedText(offer.g, 2);
        const QString old = roundedText(offer.oldG, 2);
        const QString via = offer.parent == m_search.step->taken.cell
                                ? QString()
                                : tr(", seen from %1").arg(cellText(offer.parent));
        // The texts are in the order of SearchStep::Outcome.
        const QStringList outcomes{tr("wall"),
                                   tr("would cut a corner"),
                                   tr("closed already"),
                                   tr("kept, g %1 ≤ %2").arg(old, g),
                                   tr("added, g %1").arg(g) + via,
                                   tr("improved, g %1 → %2").arg(old, g) + via};
        if (m_search.inputs.grid->contains(offer.cell)) {
            rows.push_back({offer.cell, offer.outcome, outcomes[int(offer.outcome)]});
        }
    }
    return rows;
}

} // namespace shoal
