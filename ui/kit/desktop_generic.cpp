#include "kit/desktop.h"

namespace shoal {

bool hasDisplay() {
    return true;
}

void watchColorScheme(QObject* /*owner*/, const ColorSchemeListener& /*listener*/) {}

} // namespace shoal
