#pragma once

#include "document/operations.h"

namespace shoal {

/// Where a scene's obstacles, and some chosen objects, are at the start of a run. It answers the
/// geometric questions of the editor's commands.
class SceneLayout {
public:
    /// Throws Error if the world's keys are wrong.
    SceneLayout(const Scene& scene, const Catalog& catalog, Objects chosen);

    /// Returns the box round a chosen object and its descendants, or nothing if they have no place.
    std::optional<Box> extentOf(ObjectId id) const;
    /// Returns the boxes round the obstacles, except for that object and its descendants.
    std::vector<Box> obstaclesOtherThan(ObjectId id) const;

    /// Returns how far a chosen object must move down to rest on an obstacle or on the floor. It is
    /// negative for an object that has sunk into one.
    double dropDistanceOf(ObjectId id) const;
    /// Takes note that an object has been moved, so that others can be dropped on it.
    void translate(ObjectId id, const Vec3& shift);

private:
    struct Part {
        /// The object, and each group that it is in.
        std::vector<ObjectId> owners;
        Box extent;
        std::vector<MeshInstance> meshes;
        std::vector<Sphere> spheres;
        /// Only an obstacle has any.
        std::vector<Obstacle> solids;

        bool belongsTo(ObjectId id) const { return std::ranges::count(owners, id) > 0; }
    };
    struct Probe {
        Vec3 center;
        double radius;
    };

    /// Returns probes on the underside of a part, where it is above or below a box.
    std::vector<Probe> undersideOf(const Part& part, const Box& other) const;

    Environment m_environment;
    std::vector<Part> m_parts;
};

} // namespace shoal
