// Systems other than POSIX have no call that flushes a folder.

#include "formats/folder_sync.h"

namespace shoal {

void syncFolder(const FilePath& /*folder*/) {}

} // namespace shoal
