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

GlbWriter::Json timeBounds(float first, float last) {
    return {{"min", std::array{first}}, {"max", std::array{last}}};
}

} // namespace

void GltfAnimation::add(const Frame& frame) {
    m_begin = m_times.empty() ? frame.time : m_begin;
    // glTF requires times that increase strictly, even after they are rounded to floats.
    m_times.push_back(std::max(float(frame.time - m_begin),
                               m_times.empty() ? 0 : std::nextafter(m_times.back(), 1e30F)));
    m_bounds = frame.bounds;
    for (const Picture& picture : frame.pictures) {
        if (!picture.visible) {
            continue;
        }
        picture.sheet ? addSheet(picture) : addBodies(picture);
        std::int64_t id = 0;
        const auto poseOf = [](const Placement& placement) {
            return Pose{placement.origin,
                        glm::normalize(glm::quat_cast(glm::mat3(placement.axes)))};
        };
        for (const MeshInstance& mesh :
             std::span(picture.meshes).first(picture.isObstacle ? picture.meshes.size() : 0)) {
            // An obstacle is see-through only so that the user can look into it.
            Color color = mesh.color;
            color.alpha = 255;
            addPose(picture, --id, meshOf(mesh.skin, color, [&] { return *mesh.skin; }), mesh.scale,
                    poseOf(mesh.placement));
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
    requireWithinLimits();
}

/// Projects the file's size, assuming that whatever has moved goes on until it dies.
void GltfAnimation::requireWithinLimits() const {
    const double remaining = std::max(double(m_keyframes) - double(m_times.size()), 0.0);
    const double secondsApart =
        m_times.size() > 1 ? m_times.back() / double(m_times.size() - 1) : 1;
    auto bytes = double(m_meshBytes);
    for (const Track& track : m_tracks) {
        const auto count = double(track.count);
        const double toLive =
            track.lifetime > 0 ? std::max(track.lifetime / secondsApart - count, 0.0) : remaining;
        const bool isLive = track.first + track.count == m_times.size();
        const double keyframes = count + (isLive ? std::min(remaining, toLive) : 0);
        const int floats =
            (track.positions ? 3 : 0) + (track.rotations ? 4 : 0) + (track.positionTimes ? 1 : 0);
        bytes +=
            track.sheet ? track.sheet->bytesWith(keyframes) : keyframes * floats * sizeof(float);
    }
    if (m_tracks.size() > limits::gltfNodes) {
        throw Error(
            {.file = toUtf8(m_path),
             .cause = concat("a glTF file may have at most ", limits::gltfNodes, " bodies")});
    }
    if (bytes > double(limits::gltfBytes)) {
        throw Error(
            {.file = toUtf8(m_path),
             .cause = concat("would take about ", std::ceil(bytes / 0x1p30 * 10) / 10,
                             " GiB, and a glTF file may have at most ", limits::gltfBytes >> 30,
                             " GiB. Try fewer frames, or every few")});
    }
}

void GltfAnimation::addSheet(const Picture& picture) {
    const std::size_t now = m_times.size() - 1;
    std::size_t& live =
        m_liveTracks.try_emplace({picture.object, 0}, m_tracks.size()).first->second;
    if (live == m_tracks.size() || m_tracks[live].first + m_tracks[live].count != now ||
        !m_tracks[live].sheet->canContinueWith(picture)) {
        if (picture.sheet->triangles.empty()) {
            m_liveTracks.erase({picture.object, 0});
            return;
        }
        m_objects.try_emplace(picture.object, picture.name, picture.sheet->color);
        live = m_tracks.size();
        m_tracks.push_back({.object = picture.object,
                            .name = picture.name + " sheet",
                            .scale = glm::vec3(1),
                            .first = now,
                            .sheet = std::make_unique<GltfSheet>(picture)});
    }
    m_tracks[live].sheet->add(picture, m_glb.spool());
    ++m_tracks[live].count;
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
        addPose(picture, picture.idOfBody(i), mesh, glm::vec3(isInstanced ? 1 : body.radius),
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
        m_tracks.back().lifetime = id < 0 ? 0 : picture.bodyLifetime;
    }
    Track& track = m_tracks[live];
    // q and -q are the same rotation. The one nearer the previous keyframe interpolates the short
    // way round.
    pose.rotation =
        glm::dot(pose.rotation, track.latest.rotation) < 0 ? -pose.rotation : pose.rotation;
    Spool& spool = m_glb.spool();
    const auto startIfChanged = [&](Channel& channel, const auto& start, const auto& value) {
        if (!channel && value != start) {
            channel = spool.addList();
            for (std::size_t i = 0; i < track.count; ++i) {
                spool.append(*channel, start);
            }
        }
    };
    startIfChanged(track.positions, floatsOf(track.start.position), floatsOf(pose.position));
    if (track.positions) {
        if (picture.bodiesWrap) {
            addEdgeCrossings(track, pose.position);
        }
        spool.append(*track.positions, floatsOf(pose.position));
    }
    if (track.positionTimes) {
        spool.append(*track.positionTimes, m_times.back());
    }
    startIfChanged(track.rotations, floatsOf(track.start.rotation), floatsOf(pose.rotation));
    if (track.rotations) {
        spool.append(*track.rotations, floatsOf(pose.rotation));
    }
    track.latest = pose;
    ++track.count;
}

void GltfAnimation::addEdgeCrossings(Track& track, const Vec3& position) {
    const Vec3 from = track.latest.position;
    const Vec3 size = m_bounds.size();
    // The body took the shorter way. `share` is the part of that way at which it meets an edge.
    Vec3 way = position - from;
    std::vector<std::pair<double, int>> crossings;
    for (int axis = 0; axis < 3; ++axis) {
        if (size[axis] > 0 && std::abs(way[axis]) > size[axis] / 2) {
            way[axis] -= std::copysign(size[axis], way[axis]);
            const double edge =
                position[axis] < from[axis] ? m_bounds.max[axis] : m_bounds.min[axis];
            const double share = way[axis] != 0 ? (edge - from[axis]) / way[axis] : 0;
            crossings.emplace_back(std::clamp(share, 0.0, 1.0), axis);
        }
    }
    if (crossings.empty()) {
        return;
    }
    Spool& spool = m_glb.spool();
    if (!track.positionTimes) {
        track.positionTimes = spool.addList();
        for (const float time : std::span(m_times).subspan(track.first, track.count)) {
            spool.append(*track.positionTimes, time);
        }
    }
    std::ranges::sort(crossings);
    const float begin = m_times[m_times.size() - 2];
    const float end = m_times.back();
    float time = begin;
    Vec3 shift(0);
    for (const auto& [share, axis] : crossings) {
        for (const bool hasCrossed : {false, true}) {
            shift[axis] = hasCrossed ? std::copysign(size[axis], position[axis] - from[axis]) : 0;
            // The times must increase strictly, and all of them must fit before the next keyframe.
            time =
                std::max(std::nextafter(time, end), begin + float(0.999 * share) * (end - begin));
            if (time < end) {
                spool.append(*track.positionTimes, time);
                spool.append(*track.positions, glm::vec3(from + share * way + shift));
            }
        }
    }
}

std::optional<std::size_t> GltfAnimation::meshOf(const std::shared_ptr<const void>& source,
                                                 Color color, const std::function<Skin()>& make) {
    const auto [entry, isNew] = m_meshes.try_emplace({source, concat(color, color.alpha)});
    if (const Skin skin = isNew ? make() : Skin(); !skin.corners.empty()) {
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;
        for (const Skin::Corner& corner : skin.corners) {
            positions.push_back(corner.position);
            normals.emplace_back(direction(corner.normal, {0, 1, 0}));
        }
        m_meshBytes += 2 * positions.size() * sizeof(glm::vec3);
        const GlbWriter::Json primitive{{"attributes", m_glb.addVertices(positions, normals)},
                                        {"material", m_glb.add("materials", materialOf(color))}};
        entry->second = m_glb.add("meshes", {{"primitives", GlbWriter::Json::array({primitive})}});
    }
    return entry->second;
}

std::size_t GltfAnimation::addTimeAccessor(const std::vector<float>& times) {
    const std::size_t list = m_glb.spool().addList();
    for (const float time : times) {
        m_glb.spool().append(list, time);
    }
    return m_glb.addAccessor(list, 1, timeBounds(times.front(), times.back()));
}

std::size_t GltfAnimation::addNode(const Track& track, const Progress& progress) {
    const std::size_t mesh =
        track.sheet
            ? track.sheet->writeMesh(
                  m_glb, m_glb.add("materials", materialOf(m_objects.at(track.object).second)),
                  progress)
            : track.mesh;
    const std::size_t end = track.first + track.count;
    const glm::vec3 firstScale = track.first == 0 ? track.scale : glm::vec3(0);
    const std::size_t node = m_glb.add("nodes", {{"name", track.name},
                                                 {"mesh", mesh},
                                                 {"translation", floatsOf(track.start.position)},
                                                 {"rotation", floatsOf(track.start.rotation)},
                                                 {"scale", floatsOf(firstScale)}});
    const auto animate = [&](const char* path, std::size_t times, std::size_t values,
                             const char* interpolation) {
        const std::size_t sampler = m_glb.add(
            "samplers", {{"input", times}, {"output", values}, {"interpolation", interpolation}});
        m_glb.add("channels", {{"sampler", sampler}, {"target", {{"node", node}, {"path", path}}}});
    };
    const auto keyframeTimes = [&] {
        const auto [times, isNew] = m_timeAccessors.try_emplace({track.first, end});
        if (isNew) {
            times->second = addTimeAccessor({m_times.data() + track.first, m_times.data() + end});
        }
        return times->second;
    };
    if (track.positions) {
        const std::size_t times =
            track.positionTimes
                ? m_glb.addAccessor(*track.positionTimes, 1,
                                    timeBounds(m_times[track.first], m_times[end - 1]))
                : keyframeTimes();
        animate("translation", times, m_glb.addAccessor(*track.positions, 3, {}), "LINEAR");
    }
    if (track.rotations) {
        const std::size_t times = keyframeTimes();
        animate("rotation", times, m_glb.addAccessor(*track.rotations, 4, {}), "LINEAR");
    }
    if (track.sheet && track.count > 1) {
        const std::size_t times = keyframeTimes();
        animate("weights", times, track.sheet->writeWeights(m_glb), "LINEAR");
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
        children[track.object].emplace_back(addNode(track, progress));
    }
    std::vector<std::size_t> roots;
    for (const auto& [object, nodes] : children) {
        roots.push_back(
            m_glb.add("nodes", {{"name", m_objects.at(object).first}, {"children", nodes}}));
    }
    m_glb.commit(roots, progress);
}

} // namespace shoal
