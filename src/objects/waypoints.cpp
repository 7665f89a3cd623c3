#include "objects/waypoints.h"

#include "core/text.h"
#include "objects/marks.h"
#include "sim/outlines.h"

namespace shoal {

Value withWaypointInSight(const KeyEdit& edit) {
    Value::Items points = edit.after["waypoints"].items();
    if (points.size() != edit.before["waypoints"].items().size() + 1 ||
        toVector(points.back()) != Vec3(0)) {
        return edit.after;
    }
    const WorldSettings world = worldTable().read(edit.world);
    constexpr double radiansApart = 1.7;
    const Vec3 axis = world.dimensions == 2 ? Vec3(0, 0, 1) : Vec3(0, 1, 0);
    const Vec3 way = rotationBy(axis * (radiansApart * double(points.size())))[0];
    Vec3 place = world.bounds.center() + way * world.bounds.size() * 0.35;
    if (const Value& last = points.size() > 1 ? points[points.size() - 2] : edit.after["goal"];
        world.dimensions == 3 && !last.is(Value::Kind::Null)) {
        place.y = toVector(last).y;
    }
    points.back() = toValue(roundedTo(world.flattened(place), 0.01));
    return edit.after.with("waypoints", Value::list(std::move(points)));
}

void describeWaypoints(std::span<const Vec3> points, const Context& context, Picture& picture) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3 place = context.world.flattened(points[i]);
        const Vec3 next = context.world.flattened(points[(i + 1) % points.size()]);
        outlineSphere(place, markRadiusIn(context.world), context.world.dimensions,
                      {1.25F, context.self.color}, picture.lines);
        if (context.selected) {
            picture.lines.push_back({place, next, 1.25F, context.self.color.faded(0.6), true});
            picture.handles.push_back({.kind = Handle::Kind::Free,
                                       .key = concat("waypoints[", i, "]"),
                                       .value = toValue(points[i]),
                                       .place = place});
        }
    }
}

} // namespace shoal
