#pragma once

#include "core/vectors.h"

namespace shoal {

/// The obstacles as a roadmap sees them. It is immutable, and safe to ask from many threads.
class FreeSpace {
public:
    virtual ~FreeSpace() = default;

    /// A sphere could move at least this far in any direction; `range` is the most that it says.
    /// It is negative if the sphere overlaps an obstacle, or is inside a solid one.
    virtual double clearanceAt(const Vec3& center, double radius, double range) const = 0;

    /// The same for a sphere that is known to be inside none, which may be quicker.
    virtual double clearanceOfFree(const Vec3& center, double radius, double range) const {
        return clearanceAt(center, radius, range);
    }

    /// Whether a sphere that is outside the obstacles can go straight from one place to the other.
    virtual bool clears(const Vec3& from, const Vec3& to, double radius) const = 0;
};

} // namespace shoal
