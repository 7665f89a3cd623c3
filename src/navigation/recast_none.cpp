// Stands in for the folder recast, in a build without that library.

#include "core/error.h"
#include "navigation/navmesh.h"

namespace shoal {

bool canBuildNavmeshes() {
    return false;
}

Navmesh buildNavmesh(const NavmeshLayout& /*layout*/, const Progress& /*progress*/) {
    throw Error({.cause =
                     "this Shoal was built without the library Recast, so it cannot make a "
                     "navmesh. Install Recast (librecast-dev in Debian) and build Shoal again"});
}

} // namespace shoal
