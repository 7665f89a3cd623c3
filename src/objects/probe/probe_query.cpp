#include "objects/probe/probe_query.h"

#include "objects/marks.h"
#include "sim/outlines.h"
#include "sim/world_state.h"

namespace shoal {

using QueryKind = ProbeSettings::QueryKind;

PlacedProbe::PlacedProbe(const ProbeSettings& settings, const Context& context)
    : m_settings(settings), m_context(context), m_placement(context.self.placement) {}

std::optional<std::vector<Serial>> PlacedProbe::owners() const {
    return m_settings.affects ? std::optional(m_context.state.serialsOf(*m_settings.affects))
                              : std::nullopt;
}

spatial::Shape<3> PlacedProbe::shape() const {
    return m_settings.shape == ProbeSettings::ShapeKind::Sphere
               ? spatial::Shape<3>::sphere(m_settings.radius)
               : spatial::Shape<3>::box(m_context.world.flattened(m_settings.size));
}

Vec3 PlacedProbe::end() const {
    return m_context.world.flattened(m_context.self.parentPlacement.toWorld(m_settings.end));
}

bool PlacedProbe::finds(const ObstacleQuery& obstacle) const {
    const Vec3& center = m_placement.origin;
    const spatial::Shape<3> own = shape();
    const auto holds = [&](const Vec3& corner) {
        return own.isRound() ? glm::distance(corner, center) <= own.radius
                             : Box{-own.half, own.half}.contains(m_placement.toLocal(corner));
    };
    switch (m_settings.query) {
    case QueryKind::Intersects:
        return own.isRound() ? obstacle.meetsSphere(center, own.radius)
                             : obstacle.meetsBox(m_placement, own.half);
    case QueryKind::Contains:
        return std::ranges::all_of(obstacle.corners(), holds);
    case QueryKind::Raytrace:
        return obstacle.meetsRay(center, end(), m_settings.rayRadius);
    default:
        return true;
    }
}

std::vector<FoundBody> PlacedProbe::findObstacles() const {
    std::vector<FoundBody> found;
    const std::optional<std::vector<Serial>> wanted = owners();
    if (!wanted && !m_settings.findsObstacles) {
        return found;
    }
    for (const Obstacle& obstacle : m_context.surroundings().obstacles().all()) {
        if (wanted && !std::ranges::binary_search(*wanted, obstacle.owner)) {
            continue;
        }
        if (const ObstacleQuery query(obstacle, m_context.world); finds(query)) {
            found.push_back({{obstacle.owner, 0}, query.bounds().center(), 0});
        }
    }
    return found;
}

std::vector<FoundBody> PlacedProbe::find(spatial::Trace<3>* trace) const {
    std::vector<FoundBody> found = findBodies(trace);
    const std::vector<FoundBody> obstacles = findObstacles();
    if (obstacles.empty()) {
        return found;
    }
    found.insert(found.end(), obstacles.begin(), obstacles.end());
    if (m_settings.hasShape()) {
        std::ranges::sort(found, {}, &FoundBody::body);
    } else {
        std::ranges::stable_sort(found, {}, [this](const FoundBody& each) {
            return lengthSquared(m_context.world.offset(m_placement.origin, each.center));
        });
    }
    if (m_settings.query == QueryKind::Nearest) {
        found.resize(std::min(found.size(), std::size_t(m_settings.maximum)));
    }
    return found;
}

std::vector<FoundBody> PlacedProbe::findBodies(spatial::Trace<3>* trace) const {
    if (m_settings.hasShape() && !shape().isRound() && m_placement.axes != Mat3(1)) {
        return findInRotatedBox(trace);
    }
    const Vec3& center = m_placement.origin;
    const auto ask = [&](const spatial::Query<3>& query, std::size_t maximum = spatial::unlimited) {
        return m_context.bodies().find(query, owners(), maximum, trace);
    };
    switch (m_settings.query) {
    case QueryKind::Intersects:
        return ask(spatial::Intersects<3>{center, shape()});
    case QueryKind::Contains:
        return ask(spatial::Contains<3>{center, shape()});
    case QueryKind::Nearest:
        return ask(spatial::Nearest<3>{center}, std::size_t(m_settings.maximum));
    default:
        return ask(spatial::Raytrace<3>{{center, end(), m_settings.rayRadius}});
    }
}

/// The database has only axis-aligned boxes. So this queries the rotated box's bounding box, and
/// filters the results exactly.
std::vector<FoundBody> PlacedProbe::findInRotatedBox(spatial::Trace<3>* trace) const {
    spatial::Shape<3> box = shape();
    spatial::Shape<3> around;
    for (int axis = 0; axis < 3; ++axis) {
        around.half += glm::abs(m_placement.axes[axis]) * box.half[axis];
    }
    std::vector<FoundBody> found = m_context.bodies().find(
        spatial::Intersects<3>{m_placement.origin, around}, owners(), spatial::unlimited, trace);
    if (m_context.world.dimensions == 2) {
        box.half.z = limits::magnitude;
    }
    std::erase_if(found, [&](const FoundBody& body) {
        const Vec3 offset =
            m_context.world.offset(m_placement.origin, body.center) * m_placement.axes;
        const auto test = m_settings.query == QueryKind::Contains ? spatial::clearanceIn<3>
                                                                  : spatial::overlapOf<3>;
        return test(box, spatial::Shape<3>::sphere(body.radius), offset) < 0;
    });
    return found;
}

void PlacedProbe::draw(std::span<const FoundBody> found, Picture& picture) const {
    const WorldSettings& world = m_context.world;
    const Vec3& center = m_placement.origin;
    const Pen pen{2, m_context.self.color};
    const double markRadius = markRadiusIn(world);
    picture.spheres.push_back({center, float(markRadius), pen.color});
    if (m_settings.query == QueryKind::Nearest) {
        for (const FoundBody& body : found) {
            picture.lines.push_back(
                {center, center + world.offset(center, body.center), 1.5, pen.color});
        }
    } else if (m_settings.query == QueryKind::Raytrace) {
        picture.lines.push_back({center, end(), pen.width, pen.color, true});
        const Vec3 along = direction(end() - center);
        const Vec3 side =
            direction(glm::cross(along, Vec3(0, 0, 1)), {0, 1, 0}) * m_settings.rayRadius;
        const std::array edges{side, -side, glm::cross(along, side), glm::cross(side, along)};
        const Pen thin{1, pen.color.faded(0.7)};
        for (int i = 0; m_settings.rayRadius > 0 && i < 2 * (world.dimensions - 1); ++i) {
            picture.lines.push_back({center + edges[i], end() + edges[i], thin.width, thin.color});
            if (i < 2) {
                outlineSphere(i == 0 ? center : end(), m_settings.rayRadius, world.dimensions, thin,
                              picture.lines);
            }
        }
    } else if (shape().isRound()) {
        outlineSphere(center, shape().radius, world.dimensions, pen, picture.lines);
    } else {
        outlineBox({-shape().half, shape().half}, m_placement, pen, picture.lines);
    }
    picture.extent = Box::around(center, markRadius);
    for (const Line& line : picture.lines) {
        picture.extent =
            picture.extent->merged({glm::min(line.from, line.to), glm::max(line.from, line.to)});
    }
    if (m_context.selected) {
        addHandles(picture);
    }
    for (const Obstacle& obstacle : m_context.surroundings().obstacles().all()) {
        if (std::ranges::count(found, BodyId{obstacle.owner, 0}, &FoundBody::body) > 0) {
            outlineBox(ObstacleQuery(obstacle, world).bounds(), {}, pen, picture.lines);
        }
    }
}

void PlacedProbe::addHandles(Picture& picture) const {
    if (m_settings.query == QueryKind::Raytrace) {
        picture.handles.push_back({.kind = Handle::Kind::Free,
                                   .key = "end",
                                   .value = toValue(m_settings.end),
                                   .place = end(),
                                   .axes = m_context.self.parentPlacement.axes,
                                   .isInGroup = true});
    } else if (m_settings.hasShape() && shape().isRound()) {
        picture.handles.push_back(radiusHandle(m_settings.radius, m_placement));
    } else if (m_settings.hasShape()) {
        addFaceHandles(m_settings.size, m_placement, m_context.world.dimensions, picture);
    }
}

} // namespace shoal
