#include "navigation/recast/navmesh_ground.h"

#include "navigation/recast/navmesh_way.h"

#include <DetourNavMeshQuery.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <utility>

namespace shoal {
namespace {

/// An edge has a point near each end. A long one has more, this many agent radii apart.
constexpr double radiiBetweenPoints = 8;
constexpr double mostPointsBetween = 3;
constexpr double cornerInsetRadii = 0.6;
/// A search over an edge point takes about as long as one over this many nodes of a lattice.
constexpr std::int64_t nodesPerPoint = 30;

const dtQueryFilter& walkablePolygons() {
    static const dtQueryFilter filter;
    return filter;
}

} // namespace

NavmeshGround::NavmeshGround(std::unique_ptr<dtNavMesh> mesh, const Vec3& origin,
                             double agentRadius)
    : m_mesh(std::move(mesh)), m_origin(origin), m_agentRadius(agentRadius),
      m_firstReference(m_mesh->getPolyRefBase(std::as_const(*m_mesh).getTile(0))) {
    readPolygons();
}

void NavmeshGround::readPolygons() {
    const dtMeshTile& tile = *std::as_const(*m_mesh).getTile(0);
    const std::span<const dtPoly> polygons(tile.polys, std::size_t(tile.header->polyCount));
    const auto vertexAt = [&](std::ptrdiff_t index) {
        return m_origin + toVec3(tile.verts + 3 * index);
    };
    m_bounds = {m_origin + toVec3(tile.header->bmin), m_origin + toVec3(tile.header->bmax)};
    m_polygons.resize(polygons.size());
    std::vector<std::vector<Side>> rimAtVertex(std::size_t(tile.header->vertCount));
    for (std::uint32_t index = 0; index < polygons.size(); ++index) {
        const dtPoly& source = polygons[index];
        Polygon& polygon = m_polygons[index];
        if (tile.detailMeshes[index].vertCount == 0) {
            polygon.height = vertexAt(source.verts[0]).y;
        }
        for (int edge = 0; source.flags != 0 && edge < source.vertCount; ++edge) {
            const std::array ends{source.verts[edge], source.verts[(edge + 1) % source.vertCount]};
            const Vec2 begin = toPlan(vertexAt(ends[0]), 3);
            const Vec2 way = toPlan(vertexAt(ends[1]), 3) - begin;
            const Side& side = polygon.sides.emplace_back(
                Side{begin, planDirection(way), -rightOf(planDirection(way)), glm::length(way)});
            polygon.height = polygon.height == vertexAt(ends[0]).y ? polygon.height : std::nullopt;
            // A neighbour is stored as its index plus one.
            const std::uint32_t neighbour = source.neis[edge];
            if (neighbour == 0 || polygons[neighbour - 1].flags == 0) {
                rimAtVertex[ends[0]].push_back(side);
                rimAtVertex[ends[1]].push_back(side);
            } else if (neighbour <= index) {
                addPointsOn(vertexAt(ends[0]), vertexAt(ends[1]),
                            {.polygons = {neighbour - 1, index}, .across = side.normal});
            }
        }
    }
    for (std::uint32_t index = 0; index < polygons.size(); ++index) {
        std::vector<Side>& rim = m_polygons[index].rim;
        for (const unsigned short vertex :
             std::span(polygons[index].verts, polygons[index].vertCount)) {
            for (const Side& side : rimAtVertex[vertex]) {
                if (std::ranges::none_of(rim, [&](const Side& other) {
                        return other.begin == side.begin && other.along == side.along;
                    })) {
                    rim.push_back(side);
                }
            }
        }
    }
}

void NavmeshGround::addPointsOn(const Vec3& begin, const Vec3& end, const EdgePoint& pattern) {
    const double length = glm::distance(begin, end);
    const double inset = std::min(cornerInsetRadii * m_agentRadius / length, 0.5);
    const int gaps =
        inset == 0.5
            ? 0
            : 1 + int(std::min(length / (radiiBetweenPoints * m_agentRadius), mostPointsBetween));
    for (int index = 0; index <= gaps; ++index) {
        for (const std::uint32_t polygon : pattern.polygons) {
            m_polygons[polygon].points.push_back(std::uint32_t(m_points.size()));
        }
        m_points.emplace_back(pattern).position =
            glm::mix(begin, end, inset + (1 - 2 * inset) * index / std::max(gaps, 1));
    }
}

const dtNavMeshQuery& NavmeshGround::query() const {
    constexpr int searchNodes = 64;
    thread_local dtNavMeshQuery query;
    if (query.getAttachedNavMesh() != m_mesh.get()) {
        query.init(m_mesh.get(), searchNodes);
    }
    return query;
}

bool NavmeshGround::Polygon::contains(Vec2 place) const {
    return !sides.empty() && std::ranges::all_of(sides, [&](const Side& side) {
        return glm::dot(place - side.begin, side.normal) >= 0;
    });
}

Foothold NavmeshGround::onPolygon(std::uint32_t polygon, Vec2 place, double nearHeight) const {
    if (const std::optional<double>& height = m_polygons[polygon].height) {
        return {place, *height, polygon};
    }
    glm::vec3 nearest = toLocal(place, nearHeight);
    query().closestPointOnPoly(m_firstReference + polygon,
                               glm::value_ptr(toLocal(place, nearHeight)), glm::value_ptr(nearest),
                               nullptr);
    return {place, m_origin.y + nearest.y, polygon};
}

std::vector<Foothold> NavmeshGround::footholdsAt(Vec2 place) const {
    std::array<dtPolyRef, 256> found{};
    int count = 0;
    const glm::vec3 halfSize(0, m_bounds.size().y, 0);
    query().queryPolygons(glm::value_ptr(toLocal(place, m_bounds.center().y)),
                          glm::value_ptr(halfSize), &walkablePolygons(), found.data(), &count,
                          int(found.size()));
    std::vector<Foothold> footholds;
    for (const dtPolyRef reference : std::span(found).first(std::size_t(count))) {
        if (const auto polygon = std::uint32_t(reference - m_firstReference);
            m_polygons[polygon].contains(place)) {
            footholds.push_back(onPolygon(polygon, place, m_bounds.center().y));
        }
    }
    std::ranges::sort(footholds, std::greater(),
                      [](const Foothold& each) { return std::pair(each.height, each.polygon); });
    return footholds;
}

/// Detour searches a box. That is widened until it holds the sphere through the nearest point.
std::optional<Foothold> NavmeshGround::nearestFoothold(const Vec3& point) const {
    const glm::vec3 center = point - m_origin;
    const double furthest = m_bounds.distanceTo(point) + glm::length(m_bounds.size());
    for (double range = 2 * m_agentRadius;; range *= 2) {
        dtPolyRef reference = 0;
        glm::vec3 nearest(0);
        query().findNearestPoly(glm::value_ptr(center), glm::value_ptr(glm::vec3(float(range))),
                                &walkablePolygons(), &reference, glm::value_ptr(nearest));
        if (reference != 0 && glm::distance(center, nearest) <= range) {
            const auto polygon = std::uint32_t(reference - m_firstReference);
            const Vec3 found = m_origin + Vec3(nearest);
            const bool isAbove = m_polygons[polygon].contains(toPlan(point, 3));
            return onPolygon(polygon, toPlan(isAbove ? point : found, 3), found.y);
        }
        if (range > furthest) {
            return std::nullopt;
        }
    }
}

void NavmeshGround::addWalls(const Foothold& foothold, double reach, NearWalls& walls) const {
    const double tolerance = 1e-3 * m_agentRadius;
    for (const Side& side : m_polygons[foothold.polygon].rim) {
        const Vec2 offset = foothold.place - side.begin;
        const double gap = glm::dot(offset, side.normal);
        if (gap > reach || gap < -tolerance) {
            continue;
        }
        const double along = glm::dot(offset, side.along);
        if (along > 0 && along < side.length) {
            walls.add(side.normal, std::max(gap, 0.0));
        } else if (const Vec2 away = offset - side.along * (along > 0 ? side.length : 0);
                   glm::dot(away, away) < reach * reach && glm::length(away) > tolerance) {
            walls.add(planDirection(away), glm::length(away));
        }
    }
}

Foothold NavmeshGround::moved(const Foothold& from, Vec2 to) const {
    if (m_polygons[from.polygon].contains(to)) {
        return onPolygon(from.polygon, to, from.height);
    }
    std::array<dtPolyRef, 16> visited{};
    int count = 0;
    const glm::vec3 target = toLocal(to, from.height);
    glm::vec3 reached(0);
    query().moveAlongSurface(m_firstReference + from.polygon,
                             glm::value_ptr(toLocal(from.place, from.height)),
                             glm::value_ptr(target), &walkablePolygons(), glm::value_ptr(reached),
                             visited.data(), &count, int(visited.size()));
    if (count == 0) {
        return from;
    }
    return onPolygon(std::uint32_t(visited[std::size_t(count) - 1] - m_firstReference),
                     reached == target ? to : toPlan(m_origin + Vec3(reached), 3), from.height);
}

bool NavmeshGround::sees(const Foothold& from, const EdgePoint& target) const {
    if (std::ranges::count(target.polygons, from.polygon) > 0) {
        return true;
    }
    std::array<dtPolyRef, 256> crossed; // NOLINT(cppcoreguidelines-pro-type-member-init)
    dtRaycastHit hit{.path = crossed.data(), .maxPath = int(crossed.size())};
    query().raycast(
        m_firstReference + from.polygon, glm::value_ptr(toLocal(from.place, from.height)),
        glm::value_ptr(glm::vec3(target.position - m_origin)), &walkablePolygons(), 0, &hit);
    return hit.t > 0.9999F && hit.pathCount > 0 &&
           std::ranges::count(target.polygons,
                              crossed[std::size_t(hit.pathCount) - 1] - m_firstReference) > 0;
}

std::int64_t NavmeshGround::searchNodes() const {
    return nodesPerPoint * std::ssize(m_points);
}

std::shared_ptr<const Way> NavmeshGround::wayTo(const Vec3& goal, const Progress& progress) const {
    const std::optional<Foothold> end = nearestFoothold(goal);
    return end ? std::make_shared<NavmeshWay>(
                     std::static_pointer_cast<const NavmeshGround>(shared_from_this()), *end,
                     progress)
               : nullptr;
}

} // namespace shoal
