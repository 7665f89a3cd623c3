#include "objects/group/group.h"

namespace shoal {

ObjectType groupType() {
    return {.schema = {.name = std::string(groupTypeName),
                       .label = "Group",
                       .help = "Holds objects, which move, hide and switch off with it.",
                       .icon = "folder",
                       .common = commonTable(Color::fromHex(0x9aa4b2), false),
                       .holdsChildren = true,
                       .canMove = true}};
}

} // namespace shoal
