#include "objects/marks.h"

#include "core/math.h"
#include "core/text.h"
#include "sim/outlines.h"

namespace shoal {

double markRadiusIn(const WorldSettings& world) {
    return glm::length(world.flattened(world.bounds.size())) / 160;
}

void addMark(const Vec3& place, const Context& context, Picture& picture) {
    const double radius = markRadiusIn(context.world);
    picture.spheres.push_back({place, float(radius), context.self.color});
    picture.extent = Box::around(place, 1.5 * radius);
    if (context.world.dimensions == 3) {
        picture.lines.push_back({place, Vec3(place.x, context.world.bounds.min.y, place.z), 1,
                                 context.self.color.faded(0.3)});
    }
}

std::shared_ptr<const Skin> cubeSkin() {
    static const auto skin = std::make_shared<const Skin>(skinOf(cubeMesh()));
    return skin;
}

Handle radiusHandle(double radius, const Placement& placement) {
    const Vec3 way = direction(placement.axes[0] - placement.axes[1]);
    return {
        .key = "radius", .value = radius, .place = placement.origin + way * radius, .axis = way};
}

void addFaceHandles(const Vec3& size, const Placement& placement, int dimensions,
                    Picture& picture) {
    for (int axis = 0; axis < dimensions; ++axis) {
        for (const Vec3& outwards : {placement.axes[axis], -placement.axes[axis]}) {
            picture.handles.push_back({.kind = Handle::Kind::Face,
                                       .key = concat("size[", axis, "]"),
                                       .value = size[axis],
                                       .place = placement.origin + outwards * (size[axis] / 2),
                                       .axis = outwards,
                                       .origin = placement.origin});
        }
    }
}

void describeRegion(const Box& region, const Context& context, Picture& picture) {
    const Box box{context.world.flattened(region.min), context.world.flattened(region.max)};
    outlineBox(box, {}, {1, context.self.color.faded(context.selected ? 0.8 : 0.4)}, picture.lines);
    for (int axis = 0; context.selected && axis < context.world.dimensions; ++axis) {
        for (const auto& [name, corner] : {std::pair("min", box.min), std::pair("max", box.max)}) {
            Vec3 place = box.center();
            place[axis] = corner[axis];
            picture.handles.push_back({.key = concat("region.", name, "[", axis, "]"),
                                       .value = corner[axis],
                                       .place = place,
                                       .axis = Mat3(1)[axis]});
        }
    }
}

Value regionAround(const Vec3& center, double half, const WorldSettings& world) {
    const double step = math::powerOfTen(math::orderOfMagnitude(half) - 1);
    return boxTable({}).write(
        {roundedTo(world.flattened(glm::max(center - half, world.bounds.min)), step),
         roundedTo(world.flattened(glm::min(center + half, world.bounds.max)), step)});
}

} // namespace shoal
