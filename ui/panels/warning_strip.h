#pragma once

#include <QLabel>

namespace shoal {

class Runner;

/// Shows the objects' warnings at the present frame, in a strip of its own below the view. It is
/// hidden while there are none.
class WarningStrip : public QLabel {
    Q_OBJECT

public:
    explicit WarningStrip(Runner& runner);
};

} // namespace shoal
