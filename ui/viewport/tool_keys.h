#pragma once

#include "viewport/tool_box.h"

#include <QObject>

namespace shoal {

/// Hands the active tool the keys that it takes, while the view has the focus.
class ToolKeys final : public QObject {
public:
    ToolKeys(QWidget& view, ToolBox& tools);

protected:
    bool eventFilter(QObject* view, QEvent* event) override;

private:
    ToolBox& m_tools;
    /// The tool that has been told of `m_held`.
    Tool* m_holder = nullptr;
    std::set<int> m_held;
};

} // namespace shoal
