#pragma once

#include "core/vectors.h"

namespace shoal {

/// The collision queries that a roadmap needs. Implementations are immutable and thread-safe.
class FreeSpace {
public:
    virtual ~FreeSpace() = default;

    /// Returns a lower bound on how far a sphere could move in any direction, up to `range`. The
    /// result is negative if the sphere overlaps an obstacle or is inside a solid one.
    virtual double clearanceAt(const Vec3& center, double radius, double range) const = 0;

    /// Like `clearanceAt`, for a sphere that is known to be outside all obstacles. It may be
    /// faster.
    virtual double clearanceOfFree(const Vec3& center, double radius, double range) const {
        return clearanceAt(center, radius, range);
    }

    /// Returns whether a sphere that starts outside the obstacles can move straight from `from` to
    /// `to`.
    virtual bool clears(const Vec3& from, const Vec3& to, double radius) const = 0;
};

} // namespace shoal
