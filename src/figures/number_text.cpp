#include "figures/number_text.h"

#include "core/text.h"

#include <cmath>

namespace shoal {

QString durationText(double seconds) {
    const auto inUnit = [](double amount, const char* unit) {
        return QString("%1 %2").arg(amount, 0, 'f', amount < 10 ? 1 : 0).arg(unit);
    };
    return seconds < 1e-3 ? inUnit(seconds * 1e6, "µs")
           : seconds < 1  ? inUnit(seconds * 1e3, "ms")
                          : inUnit(seconds, "s");
}

QString roundedText(double number, int decimals) {
    const double scale = std::pow(10, decimals);
    return QString::fromStdString(toText(std::round(number * scale) / scale));
}

QString countedText(qint64 count, const QString& noun) {
    const bool hisses = noun.endsWith("ch") || noun.endsWith('s') || noun.endsWith('x');
    return countText(count) + ' ' + noun + (count == 1 ? "" : hisses ? "es" : "s");
}

QString countText(qint64 count) {
    QString text = QString::number(count);
    for (qsizetype at = text.size() - 3; at > 0 && count >= 10'000; at -= 3) {
        text.insert(at, u'\u202F');
    }
    return text;
}

} // namespace shoal
