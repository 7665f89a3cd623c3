#include "geometry/mesh_reader/gltf_accessors.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <cstring>

namespace shoal {
namespace {

[[noreturn]] void refuseAccessor(std::string_view detail) {
    throw Error({.cause = concat("is damaged or cut short: an accessor ", detail)});
}

/// How one of glTF's component types is stored.
struct ComponentFormat {
    std::size_t bytes;
    double (*read)(const char* at, bool isNormalized);
};

template <class Number>
constexpr ComponentFormat formatOf() {
    return {sizeof(Number), [](const char* at, bool isNormalized) {
                Number number{};
                std::memcpy(&number, at, sizeof number);
                return isNormalized && std::integral<Number>
                           ? std::max(double(number) / double(std::numeric_limits<Number>::max()),
                                      -1.0)
                           : double(number);
            }};
}

/// glTF uses OpenGL's codes, from GL_BYTE to GL_FLOAT.
ComponentFormat componentFormat(int code) {
    switch (code) {
    case 5120:
        return formatOf<std::int8_t>();
    case 5121:
        return formatOf<std::uint8_t>();
    case 5122:
        return formatOf<std::int16_t>();
    case 5123:
        return formatOf<std::uint16_t>();
    case 5125:
        return formatOf<std::uint32_t>();
    case 5126:
        return formatOf<float>();
    default:
        refuseAccessor(concat("has the unknown component type ", code));
    }
}

} // namespace

const std::vector<double>& GltfAccessors::numbersOf(std::size_t index, std::size_t components) {
    const nlohmann::json& accessor = m_file.json().at("accessors").at(index);
    const std::string type = components == 1    ? "SCALAR"
                             : components == 16 ? "MAT4"
                                                : concat("VEC", components);
    if (accessor.at("type") != type) {
        refuseAccessor("is not of the type " + type);
    }
    if (const auto known = m_accessors.find(index); known != m_accessors.end()) {
        return known->second;
    }
    const std::size_t count = accessor.at("count");
    if (count > 3 * limits::triangles) {
        throw Error({.cause = concat("has more than ", limits::triangles, " triangles")});
    }
    const int componentType = accessor.at("componentType");
    const bool isNormalized = accessor.value("normalized", false);
    std::vector<double> numbers =
        accessor.contains("bufferView")
            ? readElements(accessor, componentType, isNormalized, count, components)
            : std::vector<double>(count * components);
    if (const auto sparse = accessor.find("sparse"); sparse != accessor.end()) {
        const std::size_t changes = std::min(sparse->at("count").get<std::size_t>(), count);
        const nlohmann::json& indices = sparse->at("indices");
        const std::vector<double> places =
            readElements(indices, indices.at("componentType"), false, changes, 1);
        const std::vector<double> values =
            readElements(sparse->at("values"), componentType, isNormalized, changes, components);
        for (std::size_t i = 0; i < changes; ++i) {
            if (!(places[i] >= 0 && places[i] < double(count))) {
                refuseAccessor("changes an element that it does not have");
            }
            std::copy_n(&values[i * components], components,
                        &numbers[std::size_t(places[i]) * components]);
        }
    }
    return m_accessors[index] = std::move(numbers);
}

std::vector<double> GltfAccessors::readElements(const nlohmann::json& source, int componentType,
                                                bool isNormalized, std::size_t count,
                                                std::size_t components) {
    const nlohmann::json& view =
        m_file.json().at("bufferViews").at(source.at("bufferView").get<std::size_t>());
    const auto [buffer, isNew] = m_buffers.try_emplace(view.at("buffer").get<std::size_t>());
    if (isNew) {
        buffer->second = m_file.loadBuffer(buffer->first);
    }
    const auto skip = [](std::string_view bytes, const nlohmann::json& record) {
        return bytes.substr(std::min(record.value("byteOffset", std::size_t{0}), bytes.size()));
    };
    const std::string_view bytes = skip(
        skip(buffer->second, view).substr(0, view.at("byteLength").get<std::size_t>()), source);
    const ComponentFormat format = componentFormat(componentType);
    const std::size_t elementBytes = format.bytes * components;
    const std::size_t stride = std::max(view.value("byteStride", std::size_t{0}), elementBytes);
    if (count > 0 &&
        (bytes.size() < elementBytes || (bytes.size() - elementBytes) / stride < count - 1)) {
        refuseAccessor("reaches past the end of its buffer");
    }
    std::vector<double> numbers(count * components);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = format.read(&bytes[i / components * stride + i % components * format.bytes],
                                 isNormalized);
    }
    return numbers;
}

} // namespace shoal
