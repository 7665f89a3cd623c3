#include "formats/bundle.h"

#include "cli/console.h"
#include "objects/builtin_types.h"

namespace shoal::cli {

Exit bundle(const SceneSource& source, const std::string& folder) {
    print(toUtf8(writeBundle(pathFromUtf8(folder), load(source), builtinTypes().schema())) + '\n');
    return Exit::Done;
}

} // namespace shoal::cli
