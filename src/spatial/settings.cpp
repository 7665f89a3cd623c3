#include "spatial/settings.h"

namespace shoal::spatial {

std::string_view toText(IndexKind kind) {
    constexpr std::array<std::string_view, 6> names{"auto",       "array", "binary_tree",
                                                    "power_tree", "grid",  "sweep"};
    return names[static_cast<std::size_t>(kind)];
}

} // namespace shoal::spatial
