#pragma once

#include "core/color.h"

#include <QColor>
#include <QPalette>

namespace shoal {

inline QColor toQColor(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

/// Whether text is light on dark in this palette.
inline bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() <
           palette.color(QPalette::WindowText).lightness();
}

} // namespace shoal
