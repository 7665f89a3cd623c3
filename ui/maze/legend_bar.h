#pragma once

#include "figures/maze_legend.h"

#include <QWidget>

namespace shoal {

/// Shows a MazeLegend, and asks for the height that it needs.
class LegendBar : public QWidget {
    Q_OBJECT

public:
    LegendBar();

    const MazeLegend& legend() const { return m_legend; }
    void setLegend(const MazeLegend& legend);
    int heightForWidth(int width) const override {
        return m_legend.heightForWidth(width, legendFont());
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont legendFont() const;

    MazeLegend m_legend;
};

} // namespace shoal
