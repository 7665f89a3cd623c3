#pragma once

#include "panels/binding.h"

#include <QWidget>

namespace shoal {

struct ValueEditor {
    /// Named after the binding's path.
    QWidget* widget;
    /// Shows the binding's present values.
    std::function<void()> refresh;
};

/// The control that suits the kind of the binding's property. For a record or a list that is only
/// its heading: the fields and items get editors of their own.
ValueEditor makeValueEditor(const Binding& binding);

} // namespace shoal
