#include "formats/glb_writer.h"

#include "core/text.h"

#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include <array>
#include <bit>
#include <map>

namespace shoal {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are little-endian");

/// glTF uses OpenGL's codes for GL_UNSIGNED_INT, GL_FLOAT and the two kinds of buffer.
constexpr int uint32ComponentType = 5125;
constexpr int floatComponentType = 5126;
constexpr int arrayBufferTarget = 34962;
constexpr int elementBufferTarget = 34963;

constexpr std::size_t glbHeaderBytes = 12;
constexpr std::size_t chunkHeaderBytes = 8;

std::string uint32Bytes(std::size_t number) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(std::uint32_t(number));
    return {bytes.begin(), bytes.end()};
}

} // namespace

struct GlbWriter::Arrays : std::map<std::string, Json> {};

GlbWriter::GlbWriter(const FilePath& path) : m_output(path), m_arrays(std::make_unique<Arrays>()) {}

GlbWriter::~GlbWriter() = default;

std::size_t GlbWriter::add(const std::string& array, Json item) {
    Json& items = (*m_arrays)[array];
    items.push_back(std::move(item));
    return items.size() - 1;
}

std::size_t GlbWriter::addAccessor(std::size_t list, int components, Json accessor, Use use) {
    const std::size_t bytes = m_spool.bytesOf(list);
    Json view{{"buffer", 0}, {"byteOffset", m_bufferBytes}, {"byteLength", bytes}};
    if (use != Use::Animation) {
        view["target"] = use == Use::Indices ? elementBufferTarget : arrayBufferTarget;
    }
    m_lists.push_back(list);
    m_bufferBytes += bytes;
    accessor["bufferView"] = add("bufferViews", std::move(view));
    accessor["componentType"] = use == Use::Indices ? uint32ComponentType : floatComponentType;
    accessor["count"] = bytes / sizeof(float) / components;
    accessor["type"] = components == 1 ? "SCALAR" : concat("VEC", components);
    return add("accessors", std::move(accessor));
}

GlbWriter::Json GlbWriter::addVertices(std::span<const glm::vec3> positions,
                                       std::span<const glm::vec3> normals) {
    const std::size_t positionList = m_spool.addList();
    const std::size_t normalList = m_spool.addList();
    glm::vec3 low = positions.front();
    glm::vec3 high = low;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        m_spool.append(positionList, positions[i]);
        m_spool.append(normalList, normals[i]);
        low = glm::min(low, positions[i]);
        high = glm::max(high, positions[i]);
    }
    const Json bounds{{"min", std::array{low.x, low.y, low.z}},
                      {"max", std::array{high.x, high.y, high.z}}};
    return {{"POSITION", addAccessor(positionList, 3, bounds, Use::Vertices)},
            {"NORMAL", addAccessor(normalList, 3, {}, Use::Vertices)}};
}

std::string GlbWriter::takeJson(const std::vector<std::size_t>& roots) {
    // glTF forbids empty arrays and empty buffers.
    add("scenes", roots.empty() ? Json::object() : Json{{"nodes", roots}});
    if (m_bufferBytes > 0) {
        add("buffers", {{"byteLength", m_bufferBytes}});
    }
    if (m_arrays->contains("channels")) {
        add("animations", {{"name", "run"},
                           {"channels", std::move(m_arrays->extract("channels").mapped())},
                           {"samplers", std::move(m_arrays->extract("samplers").mapped())}});
    }
    Json::object_t document{{"asset", {{"version", "2.0"}, {"generator", "Shoal"}}}, {"scene", 0}};
    // An ordered object copies all its members whenever it grows.
    document.reserve(document.size() + m_arrays->size());
    for (auto& [name, items] : *m_arrays) {
        document.emplace(name, std::move(items));
    }
    return Json(std::move(document)).dump(-1, ' ', false, Json::error_handler_t::replace);
}

void GlbWriter::commit(const std::vector<std::size_t>& roots, const Progress& progress) {
    std::string json = takeJson(roots);
    // A chunk's length must be a multiple of four.
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const std::string bufferHeader =
        m_bufferBytes > 0 ? uint32Bytes(m_bufferBytes) + std::string("BIN\0", 4) : "";
    const std::size_t fileBytes =
        glbHeaderBytes + chunkHeaderBytes + json.size() + bufferHeader.size() + m_bufferBytes;
    m_output.write("glTF" + uint32Bytes(2) + uint32Bytes(fileBytes));
    m_output.write(uint32Bytes(json.size()) + "JSON");
    m_output.write(json);
    m_output.write(bufferHeader);
    for (const std::size_t list : m_lists) {
        progress.checkCancelled();
        m_spool.write(list, m_output);
    }
    m_output.commit();
}

} // namespace shoal
