#pragma once

namespace shoal {

/// What must be set before the QApplication is made, in the editor and in its tests alike.
void prepareApplication();
/// And what must be set after.
void styleApplication();

} // namespace shoal
