#include "formats/folder_sync.h"

#include <fcntl.h>
#include <unistd.h>

namespace shoal {

void syncFolder(const FilePath& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

} // namespace shoal
