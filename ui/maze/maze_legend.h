#pragma once

#include "sim/frame.h"

#include <QWidget>

namespace shoal {

/// Says what each look of a cell means, on as many lines as it takes.
class MazeLegend : public QWidget {
    Q_OBJECT

public:
    MazeLegend();

    void setSwatches(const CellImage::Palette& swatches);
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString label;
        /// Nothing for the key to a cell's numbers.
        std::optional<std::uint8_t> swatch;
    };

    /// Where each entry goes.
    std::vector<QRect> arrange(int width) const;

    std::vector<Entry> m_entries;
    CellImage::Palette m_swatches;
};

} // namespace shoal
