#pragma once

#include <QWidget>

#include <functional>

namespace shoal {

/// Asks for a file, and writes what `paint` draws there, as an SVG or as a PNG at twice `size`.
void exportDrawing(QWidget* parent, const QString& title, const QString& suggestion, QSize size,
                   const std::function<void(QPainter&)>& paint);

} // namespace shoal
