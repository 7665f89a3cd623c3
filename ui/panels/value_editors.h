#pragma once

#include "panels/binding.h"

#include <QWidget>

namespace shoal {

struct ValueEditor {
    /// The widget's object name is the binding's path.
    QWidget* widget;
    /// Shows the binding's current values.
    std::function<void()> refresh;
    /// Shows the value that the object chooses for a key whose 0 means "Auto". It may be empty.
    std::function<void(std::optional<double>)> showAutomatic;
};

/// Creates the editor for the kind of the binding's property. For a record or a list this is only
/// the heading, since the fields and items get editors of their own.
ValueEditor makeValueEditor(const Binding& binding);

} // namespace shoal
