#include "flock/neighbourhood.h"

#include "core/math.h"

#include <glm/trigonometric.hpp>

namespace shoal {
namespace {

glm::vec3 rowOf(const BoidGrid::Columns& columns, std::uint32_t slot) {
    return {columns[0][slot], columns[1][slot], columns[2][slot]};
}

float coneOf(double degrees) {
    const double cosine = math::cos(glm::radians(degrees / 2));
    return degrees >= 360 ? -2 : float(cosine * std::abs(cosine));
}

} // namespace

SightLimits::SightLimits(const BoidSight& sight, std::size_t flockSize)
    : viewSquared(float(sight.viewRadius * sight.viewRadius)),
      separationSquared(float(sight.separationRadius * sight.separationRadius)),
      inverseSeparation(sight.separationRadius > 0 ? float(1 / sight.separationRadius) : 0),
      cone(coneOf(sight.fieldOfView)),
      cap(std::size_t(sight.maxNeighbors) < flockSize ? sight.maxNeighbors : 0) {}

Neighbourhood senseOne(const BoidGrid& grid, const SightLimits& limits, std::uint32_t slot,
                       std::vector<std::uint32_t>* neighbours) {
    const glm::vec3 velocity = rowOf(grid.velocities(), slot);
    const float cone = limits.cone * glm::dot(velocity, velocity);
    const auto offsetTo = [&](std::uint32_t other) {
        glm::vec3 offset = rowOf(grid.positions(), other) - rowOf(grid.positions(), slot);
        for (int axis = 0; axis < 3; ++axis) {
            if (const float period = grid.period()[axis]; period > 0) {
                offset[axis] -= period * std::nearbyint(offset[axis] * (1 / period));
            }
        }
        return offset;
    };
    const auto isInView = [&](std::uint32_t other, const glm::vec3& offset, float furthestSquared) {
        const float ahead = glm::dot(offset, velocity);
        const float squared = glm::dot(offset, offset);
        return other != slot && grid.owners()[other] == grid.owners()[slot] &&
               squared <= furthestSquared && ahead * std::abs(ahead) >= cone * squared;
    };

    float view = limits.viewSquared;
    float separation = limits.separationSquared;
    std::vector<float> distances;
    for (std::uint32_t other = 0; limits.cap > 0 && other < grid.size(); ++other) {
        if (const glm::vec3 offset = offsetTo(other); isInView(other, offset, view)) {
            distances.push_back(glm::dot(offset, offset));
        }
    }
    if (limits.cap > 0 && distances.size() >= limits.cap) {
        std::ranges::sort(distances);
        if (distances[limits.cap - 1] < view) {
            view = distances[limits.cap - 1];
            separation = std::min(separation, view);
        }
    }

    Neighbourhood found;
    for (std::uint32_t other = 0; other < grid.size(); ++other) {
        const glm::vec3 offset = offsetTo(other);
        if (isInView(other, offset, view) && (limits.cap == 0 || found.count < float(limits.cap))) {
            found.count += 1;
            found.offsets += offset;
            found.velocities += rowOf(grid.velocities(), other);
            if (neighbours) {
                neighbours->push_back(other);
            }
        }
        if (const float squared = glm::dot(offset, offset); squared > 0 && squared <= separation) {
            found.crowding -= offset * (1 / std::sqrt(squared) - limits.inverseSeparation);
        } else if (squared == 0 && other != slot) {
            found.coincident += 1;
        }
    }
    return found;
}

} // namespace shoal
