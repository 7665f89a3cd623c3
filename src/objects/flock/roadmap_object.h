#pragma once

#include "objects/flock/following.h"
#include "sim/catalog.h"

namespace shoal {

struct Entity;

ObjectType roadmapType();

/// No goal and no guide, unless the entity is a roadmap that takes part.
Guidance guidanceOfRoadmap(const Entity& entity);

} // namespace shoal
