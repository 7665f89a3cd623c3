#pragma once

namespace shoal {

/// Makes a write past the process's limit on file size fail like any other write. By default, POSIX
/// ends the process instead.
void surviveFileSizeLimit();

} // namespace shoal
