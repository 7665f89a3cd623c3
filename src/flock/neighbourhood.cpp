#include "flock/neighbourhood.h"

#include "core/math.h"

#include <glm/trigonometric.hpp>

namespace shoal {
namespace {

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

namespace {

/// Senses the boids in some runs of slots, which must be in ascending order.
Neighbourhood senseAmong(std::span<const spatial::Run> runs, const BoidGrid& grid,
                         const SightLimits& limits, std::uint32_t slot,
                         std::vector<std::uint32_t>* neighbours) {
    const glm::vec3 velocity = grid.velocityOf(slot);
    const float cone = limits.cone * glm::dot(velocity, velocity);
    const auto forEachOther = [&](auto visit) {
        for (const spatial::Run& run : runs) {
            for (std::uint32_t other = run.begin; other < run.end; ++other) {
                visit(other, grid.offset(slot, other));
            }
        }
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
    if (limits.cap > 0) {
        forEachOther([&](std::uint32_t other, const glm::vec3& offset) {
            if (isInView(other, offset, view)) {
                distances.push_back(glm::dot(offset, offset));
            }
        });
    }
    if (limits.cap > 0 && distances.size() >= limits.cap) {
        std::ranges::sort(distances);
        if (distances[limits.cap - 1] < view) {
            view = distances[limits.cap - 1];
            separation = std::min(separation, view);
        }
    }

    Neighbourhood found;
    forEachOther([&](std::uint32_t other, const glm::vec3& offset) {
        if (isInView(other, offset, view) && (limits.cap == 0 || found.count < float(limits.cap))) {
            found.count += 1;
            found.offsets += offset;
            found.velocities += grid.velocityOf(other);
            if (neighbours) {
                neighbours->push_back(other);
            }
        }
        if (const float squared = glm::dot(offset, offset); squared > 0 && squared <= separation) {
            found.crowding -= offset * (1 / std::sqrt(squared) - limits.inverseSeparation);
        } else if (squared == 0 && other != slot) {
            found.coincident += 1;
        }
    });
    return found;
}

} // namespace

Neighbourhood senseOne(const BoidGrid& grid, const SightLimits& limits, std::uint32_t slot,
                       std::vector<std::uint32_t>* neighbours) {
    return senseAmong(std::array{spatial::Run{0, grid.size()}}, grid, limits, slot, neighbours);
}

void listNeighbours(const BoidGrid& grid, const SightLimits& limits, std::uint32_t slot,
                    std::vector<std::uint32_t>& neighbours) {
    thread_local std::vector<spatial::Run> runs;
    grid.findNear(slot, slot, std::sqrt(limits.viewSquared), runs);
    neighbours.clear();
    senseAmong(runs, grid, limits, slot, &neighbours);
}

} // namespace shoal
