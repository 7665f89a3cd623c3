#pragma once

#include <QString>

namespace shoal {

/// "12 µs", "3.4 ms" or "1.2 s".
QString durationText(double seconds);

/// With at most `decimals` places, and no trailing zeros.
QString roundedText(double number, int decimals);

/// With thin spaces between thousands.
QString countText(qint64 count);

} // namespace shoal
