#pragma once

#include "render/camera.h"
#include "sim/frame.h"

namespace shoal {

struct Hit {
    ObjectId object;
    Vec3 point;
    /// The id of the body that was hit, if the hit was on one of the object's bodies.
    std::optional<std::uint32_t> body;
};

/// Returns the nearest visible object under a pixel. Tiny spheres are enlarged so that they can be
/// hit. A transparent mesh counts only if nothing else is there.
std::optional<Hit> pick(const Frame& frame, const Camera& camera, Vec2 pixel);

/// A point on a surface, with the unit normal on the side that the ray came from.
struct SurfacePoint {
    Vec3 point;
    Vec3 normal;
};

/// Returns where a ray first meets a mesh, further along it than `after`. It passes through
/// what is cut away.
std::optional<SurfacePoint> castRay(const Ray& ray, const MeshInstance& mesh, double after);

/// Returns the nearest point under a pixel that lies on an opaque mesh or a maze.
std::optional<Vec3> pickSolid(const Frame& frame, const Camera& camera, Vec2 pixel);

/// Returns the nearest point under a pixel on which something could stand: on an opaque obstacle,
/// or else in the plane of the floor.
std::optional<SurfacePoint> pickGround(const Frame& frame, const Camera& camera, Vec2 pixel);
/// Does the same for a ray, further along it than `after`.
std::optional<SurfacePoint> castAtGround(const Frame& frame, const Ray& ray, double after);
/// Returns the floor under a pixel, within the bounds. For a wall it is the floor at its foot.
std::optional<Vec3> pickFloor(const Frame& frame, const Camera& camera, Vec2 pixel);

struct BodyHit {
    ObjectId object;
    std::uint32_t id;
    Vec3 center;
};

/// Returns the body under a pixel. Bodies may be small and fast, so failing that it returns the
/// closest one within 24 pixels.
std::optional<BodyHit> pickBody(const Frame& frame, const Camera& camera, Vec2 pixel);

/// Returns the visible objects that a rubber-band rectangle selects: those whose projected bounding
/// boxes overlap it without enclosing it.
std::vector<ObjectId> pickWithin(const Frame& frame, const Camera& camera, Vec2 corner,
                                 Vec2 otherCorner);

/// Returns the bounding box of the world's bounds and all visible objects.
Box contentsOf(const Frame& frame);

/// Returns what a view of the whole scene should show. That is a level if there is one. It is all
/// of `contentsOf` if anything can
/// move through it, and otherwise only the floor and what stands on it.
Box subjectOf(const Frame& frame);

/// Returns the saved camera or, without one, a camera that shows the whole frame.
Camera openingCamera(const Frame& frame, const std::optional<CameraSettings>& saved, Vec2 size);

} // namespace shoal
