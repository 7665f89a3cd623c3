#include "sim/motion_look.h"

#include "core/text.h"
#include "sim/outlines.h"

#include <glm/matrix.hpp>

namespace shoal {
namespace {

/// Draws and marks points that are in the coordinates of the object's group.
class CoursePainter {
public:
    CoursePainter(const Context& context, Picture& picture)
        : m_context(context), m_picture(picture) {}

    void line(const Vec3& from, const Vec3& to, bool arrow = false) {
        m_picture.lines.push_back({inWorld(from), inWorld(to), m_context.selected ? 2.5F : 1.5F,
                                   m_context.self.color.faded(m_context.selected ? 1 : 0.55),
                                   arrow});
    }

    /// `pointAt` takes a share of the way, from 0 to 1.
    template <class PointAt>
    void dashes(int count, const PointAt& pointAt) {
        for (int i = 0; i < count; ++i) {
            line(pointAt(double(i) / count), pointAt((i + 0.5) / count));
        }
    }

    void dashes(const Vec3& from, const Vec3& to) {
        const double dash = glm::length(m_context.world.bounds.size()) / 80;
        dashes(int(std::clamp(glm::distance(from, to) / dash, 3.0, 60.0)),
               [&](double share) { return glm::mix(from, to, share); });
    }

    void handle(std::string key, const Vec3& point) {
        if (m_context.selected) {
            m_picture.handles.push_back({.kind = Handle::Kind::Free,
                                         .key = std::move(key),
                                         .value = toValue(point),
                                         .place = inWorld(point),
                                         .axes = m_context.self.parentPlacement.axes});
        }
    }

private:
    Vec3 inWorld(const Vec3& point) const {
        return m_context.world.flattened(m_context.self.parentPlacement.toWorld(point));
    }

    const Context& m_context;
    Picture& m_picture;
};

/// A spin is shown as an arrow round its axis.
void paintSpin(const Motion& spin, const Vec3& center, const Context& context, double radius,
               CoursePainter& painter) {
    constexpr int pieces = 18;
    const auto turned = [&](double share) {
        return spin.placementAfter(share * spin.period, {}, context.world.dimensions).axes;
    };
    const Vec3 axis = direction(turnOf(turned(0.25)));
    const Vec3 arm = direction(glm::cross(axis, Vec3(1, 0, 0)), {0, 1, 0}) * radius;
    for (int i = 0; i < pieces; ++i) {
        painter.line(center + turned(0.75 * i / pieces) * arm,
                     center + turned(0.75 * (i + 1) / pieces) * arm, i + 1 == pieces);
    }
}

void paintMotion(const Motion& motion, const Vec3& start, const Context& context,
                 CoursePainter& painter) {
    if (motion.kind == Motion::Kind::Orbit) {
        painter.dashes(24, [&](double share) {
            return motion.placementAfter(share * motion.period, {start}, context.world.dimensions)
                .origin;
        });
        painter.handle("motion.center", motion.center);
    } else if (motion.kind == Motion::Kind::Shuttle) {
        painter.dashes(start, motion.to);
        painter.handle("motion.to", motion.to);
    } else if (motion.kind == Motion::Kind::Spin && context.selected) {
        paintSpin(motion, start, context, glm::length(context.world.bounds.size()) / 25, painter);
    } else if (motion.kind == Motion::Kind::Path) {
        Vec3 last = start;
        for (std::size_t i = 0; i < motion.points.size(); ++i) {
            painter.dashes(std::exchange(last, motion.points[i]), motion.points[i]);
            painter.handle(concat("motion.points[", i, "]"), last);
        }
        if (motion.loop && motion.points.size() > 1) {
            painter.dashes(last, start);
        }
    }
}

void paintKeyframes(const Entity& entity, CoursePainter& painter) {
    const auto animation = std::ranges::find(entity.animations, "position", &Animation::key);
    if (animation == entity.animations.end()) {
        return;
    }
    for (std::size_t i = 1; i < animation->keyframes.size(); ++i) {
        painter.dashes(toVector(animation->keyframes[i - 1].value),
                       toVector(animation->keyframes[i].value));
    }
    // The handles go by the order in which the keyframes are written. One at the home position
    // would cover the gizmo.
    const auto index = std::size_t(animation - entity.animations.begin());
    const Value::Items& written =
        entity.instance.keys[animateKey].items()[index]["keyframes"].items();
    for (std::size_t i = 0; i < written.size(); ++i) {
        if (const Vec3 point = toVector(written[i]["value"]); point != entity.track.position) {
            painter.handle(concat(animateKey, "[", index, "].keyframes[", i, "].value"), point);
        }
    }
}

void moveHandlesHome(const Placement& home, const Context& context, Picture& picture) {
    const Placement& present = context.self.placement;
    const Mat3 turn = home.axes * glm::transpose(present.axes);
    for (Handle& handle : picture.handles) {
        if (!handle.isInGroup) {
            handle.place = home.toWorld(present.toLocal(handle.place));
            handle.origin = home.toWorld(present.toLocal(handle.origin));
            handle.axis = turn * handle.axis;
            handle.axes = turn * handle.axes;
        }
    }
    if (picture.extent && !nearlyEqual(home.origin, present.origin)) {
        outlineBox(*picture.extent, {home.origin - present.origin},
                   {1, context.self.color.faded(0.5)}, picture.lines);
    }
}

} // namespace

void describeMotion(const Entity& entity, const Context& context, Picture& picture) {
    if (context.selected && entity.type->canMove) {
        moveHandlesHome(entity.track.home, context, picture);
    }
    CoursePainter painter(context, picture);
    if (entity.track.motion) {
        paintMotion(*entity.track.motion, entity.track.position, context, painter);
    }
    paintKeyframes(entity, painter);
}

} // namespace shoal
