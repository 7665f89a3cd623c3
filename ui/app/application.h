#pragma once

namespace shoal {

/// Sets what must be set before the QApplication is constructed. The editor and its tests both call
/// it.
void prepareApplication();
/// Sets the style and the icon. Call it after the QApplication is constructed.
void styleApplication();

} // namespace shoal
