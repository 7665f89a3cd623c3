#pragma once

#include "panels/binding.h"

#include <QWidget>

namespace shoal {

struct ValueEditor {
    /// The widget's object name is the binding's path.
    QWidget* widget;
    /// Shows the binding's current values.
    std::function<void()> refresh;
};

/// Creates the editor for the kind of the binding's property. For a record or a list this is only
/// the heading, since the fields and items get editors of their own.
ValueEditor makeValueEditor(const Binding& binding);

} // namespace shoal
