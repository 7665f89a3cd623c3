#include "formats/gltf_sheet.h"

#include <nlohmann/json.hpp>

#include <cstring>

namespace shoal {

GltfSheet::GltfSheet(const Picture& picture)
    : m_nodeCount(picture.bodyCount), m_sheet(*picture.sheet) {}

bool GltfSheet::canContinueWith(const Picture& picture) const {
    return picture.bodyCount == m_nodeCount && picture.sheet->columns == m_sheet.columns &&
           std::ranges::includes(m_sheet.triangles, picture.sheet->triangles);
}

void GltfSheet::add(const Picture& picture, Spool& spool) {
    std::vector<Sheet::Corners> lost;
    std::ranges::set_difference(m_sheet.triangles, picture.sheet->triangles,
                                std::back_inserter(lost));
    for (const Sheet::Corners& corners : lost) {
        m_torn.push_back({corners, m_keyframes.size()});
    }
    m_sheet.triangles = picture.sheet->triangles;
    m_keyframes.push_back(spool.addList());
    for (const Sphere& node : std::span(picture.spheres).first(m_nodeCount)) {
        spool.append(m_keyframes.back(), node.center);
    }
}

double GltfSheet::bytesWith(double keyframes) const {
    return keyframes * (double(vertexCount() * 2 * sizeof(glm::vec3)) + keyframes * sizeof(float));
}

std::uint32_t GltfSheet::nodeOf(std::size_t vertex) const {
    const std::size_t extra = vertex - m_nodeCount;
    return vertex < m_nodeCount ? std::uint32_t(vertex) : m_torn[extra / 3].corners[extra % 3];
}

GltfSheet::Shape GltfSheet::shapeAt(std::size_t keyframe, Spool& spool) const {
    Shape shape{std::vector<glm::vec3>(vertexCount()), std::vector(vertexCount(), glm::vec3(0))};
    const std::string nodes = spool.read(m_keyframes[keyframe]);
    std::memcpy(static_cast<void*>(shape.positions.data()), nodes.data(), nodes.size());
    const auto addArea = [&](const Sheet::Corners& corners) {
        const auto [a, b, c] = corners;
        const glm::vec3 area = glm::cross(shape.positions[b] - shape.positions[a],
                                          shape.positions[c] - shape.positions[a]);
        for (const std::uint32_t corner : corners) {
            shape.normals[corner] += area;
        }
    };
    std::ranges::for_each(m_sheet.triangles, addArea);
    for (const TornTriangle& torn : m_torn) {
        if (keyframe < torn.keyframe) {
            addArea(torn.corners);
        }
    }
    for (std::size_t vertex = 0; vertex < vertexCount(); ++vertex) {
        shape.normals[vertex] = direction(shape.normals[nodeOf(vertex)], {0, 0, 1});
        if (vertex >= m_nodeCount) {
            const TornTriangle& torn = m_torn[(vertex - m_nodeCount) / 3];
            shape.positions[vertex] =
                shape.positions[keyframe < torn.keyframe ? nodeOf(vertex) : torn.corners[0]];
        }
    }
    return shape;
}

std::size_t GltfSheet::writeMesh(GlbWriter& glb, std::size_t material,
                                 const Progress& progress) const {
    Spool& spool = glb.spool();
    const std::size_t indices = spool.addList();
    const std::size_t coordinates = spool.addList();
    for (const Sheet::Corners& corners : m_sheet.triangles) {
        spool.append(indices, corners);
    }
    const auto columns = std::uint32_t(m_sheet.columns);
    const glm::vec2 lastNode(columns - 1, m_nodeCount / columns - 1);
    for (std::uint32_t vertex = 0; vertex < vertexCount(); ++vertex) {
        spool.append(coordinates,
                     glm::vec2(nodeOf(vertex) % columns, nodeOf(vertex) / columns) / lastNode);
        if (vertex >= m_nodeCount) {
            spool.append(indices, vertex);
        }
    }
    const Shape base = shapeAt(0, spool);
    GlbWriter::Json primitive{{"attributes", glb.addVertices(base.positions, base.normals)},
                              {"indices", glb.addAccessor(indices, 1, {}, GlbWriter::Use::Indices)},
                              {"material", material}};
    primitive["attributes"]["TEXCOORD_0"] =
        glb.addAccessor(coordinates, 2, {}, GlbWriter::Use::Vertices);
    for (std::size_t keyframe = 1; keyframe < m_keyframes.size(); ++keyframe) {
        progress.checkCancelled();
        Shape change = shapeAt(keyframe, spool);
        for (std::size_t vertex = 0; vertex < vertexCount(); ++vertex) {
            change.positions[vertex] -= base.positions[vertex];
            change.normals[vertex] -= base.normals[vertex];
        }
        primitive["targets"].push_back(glb.addVertices(change.positions, change.normals));
    }
    return glb.add("meshes", {{"primitives", GlbWriter::Json::array({primitive})}});
}

std::size_t GltfSheet::writeWeights(GlbWriter& glb) const {
    const std::size_t weights = glb.spool().addList();
    for (std::size_t keyframe = 0; keyframe < m_keyframes.size(); ++keyframe) {
        for (std::size_t target = 1; target < m_keyframes.size(); ++target) {
            glb.spool().append(weights, target == keyframe ? 1.0F : 0.0F);
        }
    }
    return glb.addAccessor(weights, 1, {});
}

} // namespace shoal
