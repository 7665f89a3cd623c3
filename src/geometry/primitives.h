#pragma once

#include "geometry/collider.h"

namespace shoal {

/// A convex solid, centred on the origin. Capsules and cylinders stand along y.
class Primitive final : public Collider {
public:
    static Primitive box(const Vec3& size) { return {size / 2.0, 0, Form::Box}; }
    static Primitive sphere(double radius) { return {Vec3(0), radius, Form::Box}; }
    /// `height` is the length of the capsule's straight part.
    static Primitive capsule(double radius, double height) {
        return {{0, height / 2, 0}, radius, Form::Box};
    }
    static Primitive cylinder(double radius, double height) {
        return {{radius, height / 2, radius}, 0, Form::Cylinder};
    }
    /// The half of a box that rises from its −x foot to its +x top.
    static Primitive wedge(const Vec3& size) { return {size / 2.0, 0, Form::Wedge}; }

    /// Returns the tangent plane at the point of the surface that is nearest to `point`.
    SeparatingPlane nearestPlane(const Vec3& point) const;

    Box bounds() const override { return {-m_half - m_rounding, m_half + m_rounding}; }
    double separatingPlanes(const Vec3& point, double radius, double range,
                            std::vector<SeparatingPlane>& found) const override;
    SeparatingPlane firstPlane(const Vec3& point, double /*radius*/, double range) const override {
        const SeparatingPlane nearest = nearestPlane(point);
        return nearest.distance <= range ? nearest : SeparatingPlane{Vec3(0), range};
    }
    bool clears(const Vec3& from, const Vec3& to, double radius) const override;
    bool contains(const Vec3& point) const override { return nearestPlane(point).distance < 0; }
    TriangleMesh surface() const override;

private:
    enum class Form { Box, Cylinder, Wedge };

    /// The support function: how far the solid reaches along a unit vector.
    double extentAlong(const Vec3& normal) const;

    Primitive(const Vec3& half, double rounding, Form form)
        : m_half(half), m_rounding(rounding), m_form(form) {}

    /// A Box is all points within `m_rounding` of a box of half-size `m_half`, which makes spheres
    /// and capsules too. The other forms just fit into that box.
    Vec3 m_half;
    double m_rounding;
    Form m_form;
};

} // namespace shoal
