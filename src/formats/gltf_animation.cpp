#include "formats/gltf_animation.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/math.h"
#include "core/text.h"
#include "formats/export_meshes.h"

#include <nlohmann/json.hpp>

namespace shoal {
namespace {

std::array<float, 3> floatsOf(const glm::vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

std::array<float, 4> floatsOf(const glm::quat& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// Returns the rotation that turns +x to a heading, and keeps +y as nearly upright as it can.
glm::quat rotationTowards(const Vec3& heading) {
    const Vec3 nose = direction(heading, {1, 0, 0});
    const Vec3 side = direction(glm::cross(nose, Vec3(0, 1, 0)), {0, 0, 1});
    return glm::normalize(glm::quat_cast(glm::mat3(nose, glm::cross(side, nose), side)));
}

GlbWriter::Json materialOf(Color color) {
    const auto linear = [](std::uint8_t level) { return math::pow(level / 255.0, 2.2); };
    const std::array baseColor{linear(color.red), linear(color.green), linear(color.blue),
                               color.alpha / 255.0};
    return {{"pbrMetallicRoughness", {{"baseColorFactor", baseColor}, {"metallicFactor", 0}}},
            {"doubleSided", true},
            {"alphaMode", color.alpha < 255 ? "BLEND" : "OPAQUE"}};
}

} // namespace

void GltfAnimation::add(const Frame& frame) {
    m_begin = m_times.empty() ? frame.time : m_begin;
    // glTF requires times that increase strictly, even after they are rounded to floats.
    m_times.push_back(std::max(float(frame.time - m_begin),
                               m_times.empty() ? 0 : std::nextafter(m_times.back(), 1e30F)));
    for (const Picture& picture : frame.pictures) {
        if (!picture.visible) {
            continue;
        }
        addBodies(picture);
        std::int64_t id = 0;
        const auto poseOf = [](const Placement& placement) {
            return Pose{placement.origin,
                        glm::normalize(glm::quat_cast(glm::mat3(placement.axes)))};
        };
        for (const MeshInstance& mesh :
             std::span(picture.meshes).first(picture.isObstacle ? picture.meshes.size() : 0)) {
            addPose(picture, --id, meshOf(mesh.skin, mesh.color, [&] { return *mesh.skin; }),
                    mesh.scale, poseOf(mesh.placement));
        }
        // The palette identifies the walls' mesh, because any edit gives a maze a new palette.
        for (const CellImage& image : picture.cellImages) {
            Placement placement = image.placement;
            placement.axes[1] = glm::cross(placement.axes[2], placement.axes[0]);
            addPose(picture, --id,
                    meshOf(image.palette, image.palette->front().color,
                           [&] { return wallSkinOf(image); }),
                    glm::vec3(1), poseOf(placement));
        }
    }
    if (m_tracks.size() > limits::gltfNodes || m_glb.spool().bytes() > limits::gltfBytes) {
        throw Error(
            {.file = toUtf8(m_path),
             .cause = concat("a glTF file may have at most ", limits::gltfNodes, " bodies and ",
                             limits::gltfBytes >> 30, " GiB. Try fewer frames, or every few")});
    }
}

void GltfAnimation::addBodies(const Picture& picture) {
    if (picture.bodyCount == 0) {
        return;
    }
    const Color color =
        m_objects.try_emplace(picture.object, picture.name, picture.spheres.front().color)
            .first->second.second;
    const bool isInstanced = picture.bodyLook == Picture::BodyLook::MeshInstances;
    const std::optional<std::size_t> mesh =
        isInstanced
            ? meshOf(picture.instances.skin, color, [&] { return skinOf(picture.instances); })
            : meshOf(nullptr, color, ballSkin);
    for (std::size_t i = 0; i < std::min(picture.bodyCount, limits::gltfNodes + 1); ++i) {
        const Sphere& body = picture.spheres[i];
        addPose(picture, picture.firstBodyId + std::int64_t(i), mesh,
                glm::vec3(isInstanced ? 1 : body.radius),
                {body.center, isInstanced ? rotationTowards(picture.instances.poses[i].heading)
                                          : Pose().rotation});
    }
}

void GltfAnimation::addPose(const Picture& picture, std::int64_t id,
                            std::optional<std::size_t> mesh, glm::vec3 scale, Pose pose) {
    if (!mesh) {
        return;
    }
    m_objects.try_emplace(picture.object, picture.name, Color());
    const std::size_t now = m_times.size() - 1;
    std::size_t& live =
        m_liveTracks.try_emplace({picture.object, id}, m_tracks.size()).first->second;
    if (live == m_tracks.size() || m_tracks[live].first + m_tracks[live].count != now ||
        m_tracks[live].mesh != mesh || (id < 0 && m_tracks[live].scale != scale)) {
        live = m_tracks.size();
        m_tracks.push_back({picture.object,
                            id < 0 ? picture.name + " mesh" : concat(picture.name, " ", id), *mesh,
                            scale, now, 0, pose, pose});
    }
    Track& track = m_tracks[live];
    // q and -q are the same rotation. The one nearer the previous keyframe interpolates the short
    // way round.
    pose.rotation =
        glm::dot(pose.rotation, track.latest.rotation) < 0 ? -pose.rotation : pose.rotation;
    Spool& spool = m_glb.spool();
    const auto extend = [&](Channel& channel, const auto& start, const auto& value) {
        if (!channel && value != start) {
            channel = spool.addList();
            for (std::size_t i = 0; i < track.count; ++i) {
                spool.append(*channel, start);
            }
        }
        if (channel) {
            spool.append(*channel, value);
        }
    };
    extend(track.positions, floatsOf(track.start.position), floatsOf(pose.position));
    extend(track.rotations, floatsOf(track.start.rotation), floatsOf(pose.rotation));
    track.latest = pose;
    ++track.count;
}

std::optional<std::size_t> GltfAnimation::meshOf(const std::shared_ptr<const void>& source,
                                                 Color color, const std::function<Skin()>& make) {
    const auto [entry, isNew] = m_meshes.try_emplace({source, concat(color, color.alpha)});
    if (const Skin skin = isNew ? make() : Skin(); !skin.corners.empty()) {
        Spool& spool = m_glb.spool();
        const std::size_t positions = spool.addList();
        const std::size_t normals = spool.addList();
        Box box = Box::around(skin.corners.front().position, 0);
        for (const Skin::Corner& corner : skin.corners) {
            spool.append(positions, floatsOf(corner.position));
            spool.append(normals, floatsOf(glm::vec3(direction(corner.normal, {0, 1, 0}))));
            box = box.merged({corner.position, corner.position});
        }
        const GlbWriter::Json bounds{{"min", floatsOf(glm::vec3(box.min))},
                                     {"max", floatsOf(glm::vec3(box.max))}};
        const GlbWriter::Json primitive{
            {"attributes",
             {{"POSITION", m_glb.addAccessor(positions, 3, bounds, true)},
              {"NORMAL", m_glb.addAccessor(normals, 3, {}, true)}}},
            {"material", m_glb.add("materials", materialOf(color))}};
        entry->second = m_glb.add("meshes", {{"primitives", GlbWriter::Json::array({primitive})}});
    }
    return entry->second;
}

std::size_t GltfAnimation::addTimeAccessor(const std::vector<float>& times) {
    const std::size_t list = m_glb.spool().addList();
    m_glb.spool().append(list, times);
    return m_glb.addAccessor(
        list, 1, {{"min", std::array{times.front()}}, {"max", std::array{times.back()}}});
}

std::size_t GltfAnimation::addNode(const Track& track) {
    const std::size_t end = track.first + track.count;
    const glm::vec3 firstScale = track.first == 0 ? track.scale : glm::vec3(0);
    const std::size_t node = m_glb.add("nodes", {{"name", track.name},
                                                 {"mesh", track.mesh},
                                                 {"translation", floatsOf(track.start.position)},
                                                 {"rotation", floatsOf(track.start.rotation)},
                                                 {"scale", floatsOf(firstScale)}});
    const auto animate = [&](const char* path, std::size_t times, std::size_t values,
                             const char* interpolation) {
        const std::size_t sampler = m_glb.add(
            "samplers", {{"input", times}, {"output", values}, {"interpolation", interpolation}});
        m_glb.add("channels", {{"sampler", sampler}, {"target", {{"node", node}, {"path", path}}}});
    };
    for (const auto& [path, channel, components] : {std::tuple("translation", track.positions, 3),
                                                    std::tuple("rotation", track.rotations, 4)}) {
        if (channel) {
            const auto [times, isNew] = m_timeAccessors.try_emplace({track.first, end});
            times->second =
                isNew ? addTimeAccessor({m_times.data() + track.first, m_times.data() + end})
                      : times->second;
            animate(path, times->second, m_glb.addAccessor(*channel, components, {}), "LINEAR");
        }
    }
    if (track.count < m_times.size()) {
        const std::size_t scales = m_glb.spool().addList();
        std::vector<float> times;
        for (const std::size_t key : {std::size_t{0}, track.first, end}) {
            if (key < m_times.size() && (times.empty() || key > 0)) {
                times.push_back(m_times[key]);
                m_glb.spool().append(scales,
                                     floatsOf(key == track.first ? track.scale : glm::vec3(0)));
            }
        }
        const std::size_t keys = addTimeAccessor(times);
        animate("scale", keys, m_glb.addAccessor(scales, 3, {}), "STEP");
    }
    return node;
}

void GltfAnimation::commit(const Progress& progress) {
    std::map<ObjectId, std::vector<std::size_t>> children;
    for (const Track& track : m_tracks) {
        progress.checkCancelled();
        children[track.object].emplace_back(addNode(track));
    }
    std::vector<std::size_t> roots;
    for (const auto& [object, nodes] : children) {
        roots.push_back(
            m_glb.add("nodes", {{"name", m_objects.at(object).first}, {"children", nodes}}));
    }
    m_glb.commit(roots, progress);
}

} // namespace shoal
