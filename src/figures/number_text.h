#pragma once

#include <QString>

namespace shoal {

/// Formats a duration as "12 µs", "3.4 ms" or "1.2 s".
QString durationText(double seconds);

/// Formats a number with at most `decimals` places and no trailing zeros.
QString roundedText(double number, int decimals);

/// Formats a count with its noun, as in "1 run" and "55 runs".
QString countedText(qint64 count, const QString& noun);

/// Formats a count, with thin spaces between thousands from 10 000 up.
QString countText(qint64 count);

} // namespace shoal
