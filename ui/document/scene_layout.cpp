#include "document/scene_layout.h"

#include "document/transforms.h"
#include "objects/marks.h"
#include "render/picking.h"
#include "sim/world.h"
#include "sim/world_view.h"

#include <set>

namespace shoal {
namespace {

/// An underside is probed at the points of a grid of this many steps, and at so many of its
/// vertices.
constexpr int probeGridSteps = 16;
constexpr std::size_t mostProbedVertices = 600;
/// Surfaces that are closer than this share of the world's size count as touching.
constexpr double touchingShare = 1e-8;

/// Returns the scene without the objects whose place is not needed, since they may be slow to
/// start.
Scene withOnlyNeededObjects(Scene scene, const Catalog& catalog, Objects chosen) {
    std::set<ObjectId> needed(chosen.begin(), chosen.end());
    for (SceneObject& object : scene.objects) {
        const TypeRuntime* runtime = catalog.runtimeOf(object.type);
        if (needed.contains(object.parent)) {
            needed.insert(object.id);
        }
        if (runtime && runtime->create && !runtime->isObstacle() &&
            (!needed.contains(object.id) || isRegion(scene, catalog.schema(), object.id))) {
            object.keys = object.keys.with("enabled", false);
        }
    }
    return scene;
}

} // namespace

SceneLayout::SceneLayout(const Scene& scene, const Catalog& catalog, Objects chosen) {
    const World world(withOnlyNeededObjects(scene, catalog, chosen), catalog);
    m_environment = static_cast<const Environment&>(world.state().settings);
    m_environment.boundary = Boundary::Open;
    WorldCaches caches;
    const WorldView view{world.state(), caches};
    const Progress unwatched;
    for (const Entity& entity : world.state().entities) {
        Picture picture;
        Influences influences;
        if (entity.behaviour) {
            entity.behaviour->describe(view.contextOf(entity, unwatched), picture);
            entity.behaviour->influence(view.contextOf(entity, unwatched),
                                        {0, longestIntervalSeconds}, influences);
        } else if (const std::optional<Box> region = regionOf(scene, catalog.schema(), entity.id)) {
            picture = {.extent = region,
                       .meshes = {{cubeSkin(), {region->center()}, region->size() / 2.0}}};
        }
        if (!picture.extent) {
            continue;
        }
        Part& part = m_parts.emplace_back(
            Part{{}, *picture.extent, picture.meshes, picture.spheres, influences.obstacles});
        for (ObjectId owner = entity.id; owner != ObjectId::World;
             owner = scene.find(owner)->parent) {
            part.owners.push_back(owner);
        }
        for (MeshInstance& mesh : part.meshes) {
            mesh.scale.z = m_environment.dimensions == 2 ? 1 : mesh.scale.z;
        }
        for (Obstacle& solid : part.solids) {
            solid.velocity = Vec3(0);
        }
    }
}

std::optional<Box> SceneLayout::extentOf(ObjectId id) const {
    std::optional<Box> all;
    for (const Part& part : m_parts) {
        all = part.belongsTo(id) ? all.value_or(part.extent).merged(part.extent) : all;
    }
    return all;
}

std::vector<Box> SceneLayout::obstaclesOtherThan(ObjectId id) const {
    std::vector<Box> boxes;
    for (const Part& part : m_parts) {
        if (!part.solids.empty() && !part.belongsTo(id)) {
            boxes.push_back(part.extent);
        }
    }
    return boxes;
}

auto SceneLayout::undersideOf(const Part& part, const Box& other) const -> std::vector<Probe> {
    const double touching = touchingShare * glm::length(m_environment.bounds.size());
    const Vec3 inset(10 * touching, 0, m_environment.dimensions == 3 ? 10 * touching : 0);
    Box shared{m_environment.flattened(glm::max(part.extent.min, other.min)) + inset,
               m_environment.flattened(glm::min(part.extent.max, other.max)) - inset};
    if (shared.min.x > shared.max.x || shared.min.z > shared.max.z) {
        return {};
    }
    std::vector<Probe> probes;
    const auto castUp = [&](const Vec3& place) {
        const Ray ray{{std::clamp(place.x, shared.min.x, shared.max.x), part.extent.min.y - 1,
                       std::clamp(place.z, shared.min.z, shared.max.z)},
                      {0, 1, 0}};
        for (const MeshInstance& mesh : part.meshes) {
            if (const std::optional<SurfacePoint> hit = castRay(ray, mesh, 0)) {
                probes.push_back({hit->point, touching});
            }
        }
    };
    for (int row = 0; row <= (m_environment.dimensions == 3 ? probeGridSteps : 0); ++row) {
        for (int column = 0; column <= probeGridSteps; ++column) {
            castUp(shared.min + shared.size() * Vec3(column, 0, row) / double(probeGridSteps));
        }
    }
    shared.min.y = part.extent.min.y;
    shared.max.y = part.extent.max.y;
    for (const MeshInstance& mesh : part.meshes) {
        const std::vector<Skin::Corner>& corners = mesh.skin->corners;
        for (std::size_t i = 0; i < corners.size(); i += 1 + corners.size() / mostProbedVertices) {
            const Vec3 vertex = m_environment.flattened(
                mesh.placement.toWorld(Vec3(corners[i].position) * mesh.scale));
            if (shared.contains(vertex)) {
                probes.push_back({vertex, touching});
            }
        }
    }
    for (std::size_t i = 0; part.meshes.empty() && i < part.spheres.size(); ++i) {
        probes.push_back({part.spheres[i].center, part.spheres[i].radius});
    }
    for (Probe& probe : probes) {
        probe.center.y += 2 * touching;
    }
    return probes;
}

double SceneLayout::dropDistanceOf(ObjectId id) const {
    constexpr int halvings = 40;
    const std::optional<Box> extent = extentOf(id);
    if (!extent) {
        return 0;
    }
    std::vector<std::pair<Obstacles, std::vector<Probe>>> supports;
    double lift = std::max(m_environment.bounds.min.y - extent->min.y, 0.0);
    for (const Part& own : m_parts) {
        for (const Part& other : own.belongsTo(id) ? std::span(m_parts) : std::span<const Part>()) {
            std::vector<Probe> probes = other.solids.empty() || other.belongsTo(id)
                                            ? std::vector<Probe>()
                                            : undersideOf(own, other.extent);
            if (probes.empty()) {
                continue;
            }
            const auto& [solid, all] =
                supports.emplace_back(Obstacles(other.solids, m_environment, 0), std::move(probes));
            if (std::ranges::any_of(all, [&solid = solid](const Probe& probe) {
                    return solid.contain(probe.center, 0);
                })) {
                lift = std::max(lift, other.extent.max.y - extent->min.y);
            }
        }
    }
    double fall = extent->min.y + lift - m_environment.bounds.min.y;
    for (const auto& [solid, probes] : supports) {
        for (const Probe& probe : probes) {
            const Vec3 from = probe.center + Vec3(0, lift, 0);
            const auto canFall = [&, &solid = solid](double distance) {
                return solid.clear(from, from - Vec3(0, distance, 0), probe.radius);
            };
            if (canFall(fall)) {
                continue;
            }
            double free = 0;
            for (int halving = 0; halving < halvings; ++halving) {
                const double middle = (free + fall) / 2;
                (canFall(middle) ? free : fall) = middle;
            }
            fall = free;
        }
    }
    return fall - lift;
}

void SceneLayout::translate(ObjectId id, const Vec3& shift) {
    for (Part& part : m_parts) {
        if (!part.belongsTo(id)) {
            continue;
        }
        part.extent = {part.extent.min + shift, part.extent.max + shift};
        for (MeshInstance& mesh : part.meshes) {
            mesh.placement.origin += shift;
        }
        for (Sphere& sphere : part.spheres) {
            sphere.center += Point(shift);
        }
        for (Obstacle& solid : part.solids) {
            solid.placement.origin += shift;
        }
    }
}

} // namespace shoal
