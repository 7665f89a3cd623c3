#include "cli/console.h"
#include "scene/json.h"

namespace shoal::cli {

Exit inspect(const SceneSource& source, const std::string& name, std::int64_t frame) {
    const World world = runTo(source, frame);
    print(writeCompactJson(inFile(source.path, [&] { return world.inspect(name); })) + '\n');
    return Exit::Done;
}

} // namespace shoal::cli
