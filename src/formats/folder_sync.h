#pragma once

#include "core/paths.h"

namespace shoal {

/// Flushes a folder's list of names to the disk, so that a rename in it survives a loss of power.
/// A failure is ignored, because some file systems do not support this.
void syncFolder(const FilePath& folder);

} // namespace shoal
