#pragma once

#include "core/stopwatch.h"
#include "viewport/tool_box.h"

#include <QTimer>

#include <set>

namespace shoal {

/// Flies the camera with W, A, S, D, Q and E while the right button is held in a view. Shift makes
/// it faster. Those keys are shortcuts at all other times.
class FlightKeys : public QObject {
    Q_OBJECT

public:
    FlightKeys(QWidget& view, ToolBox& tools);

signals:
    void flown();

protected:
    bool eventFilter(QObject* view, QEvent* event) override;

private:
    void advance();

    ToolBox& m_tools;
    /// The keys that went down during a flight, and have not come up.
    std::set<int> m_held;
    QTimer m_timer;
    Stopwatch m_sinceAdvance;
};

} // namespace shoal
