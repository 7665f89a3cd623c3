#include "physics/work_limit.h"

namespace shoal {

std::string_view explanationOf(WorkLimit limit) {
    switch (limit) {
    case WorkLimit::Crushed:
        return "it was crushed where there is no room for it, so it overlapped or was moved to a "
               "free place. Leave it more room";
    case WorkLimit::Bounces:
        return "it bounced too often in one step to be followed, so some of its motion was lost. "
               "Try a lower speed or restitution, or more room";
    case WorkLimit::TightOrbit:
        return "the force on it changed too quickly to be followed, as in a tight orbit, so it was "
               "held still there. Try a larger softening, or a gentler formula";
    case WorkLimit::Vibration:
        return "its springs vibrated too quickly to be followed, so that vibration was damped "
               "out. Start them at their rest lengths, or try softer springs";
    case WorkLimit::Unbalanced:
        return "the forces of its springs could not be balanced, so its motion is not accurate. "
               "Try softer springs, or masses that differ less";
    case WorkLimit::ClothSubsteps:
        return "it needed more sub-steps than it takes by itself, so it stretches more than its "
               "stiffness says. Try a lower resolution, or set substeps";
    }
    return {};
}

} // namespace shoal
