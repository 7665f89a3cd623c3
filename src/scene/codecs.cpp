#include "scene/codecs.h"

#include <cmath>

namespace shoal {
namespace {

Codec<std::string> textCodec(Shape shape) {
    return {std::move(shape), &Value::text, [](const std::string& text) { return Value(text); }};
}

} // namespace

Value toValue(const Vec3& vector) {
    return Value::list({vector.x, vector.y, vector.z});
}

Value toValue(Cell cell) {
    return Value::list({cell.x, cell.y});
}

Vec3 toVector(const Value& value) {
    Vec3 vector(0);
    for (int axis = 0; axis < 3 && axis < std::ssize(value.items()); ++axis) {
        vector[axis] = value.items()[axis].number();
    }
    return vector;
}

Cell toCell(const Value& value) {
    const Vec3 vector = glm::clamp(toVector(value), -limits::magnitude, limits::magnitude);
    return {static_cast<int>(vector.x), static_cast<int>(vector.y)};
}

std::optional<Color> toColor(const Value& value) {
    const auto isFraction = [](const Value& item) {
        return item.is(Value::Kind::Number) && Range{0, 1}.contains(item.number());
    };
    if (value.items().size() != 3 || !std::ranges::all_of(value.items(), isFraction)) {
        return parseColor(value.text());
    }
    const glm::vec<3, std::uint8_t> bytes(glm::round(toVector(value) * 255.0));
    return Color{bytes.r, bytes.g, bytes.b};
}

template <class T>
Codec<T> codecOf() {
    const auto write = [](const T& held) {
        if constexpr (std::convertible_to<T, Value>) {
            return Value(held);
        } else if constexpr (std::same_as<T, Color>) {
            return Value(toText(held));
        } else {
            return toValue(held);
        }
    };
    if constexpr (std::same_as<T, bool>) {
        return {{PropertyKind::Flag}, &Value::flag, write};
    } else if constexpr (std::is_arithmetic_v<T>) {
        return {{std::integral<T> ? PropertyKind::Whole : PropertyKind::Number},
                [](const Value& value) { return static_cast<T>(value.number()); },
                write};
    } else if constexpr (std::same_as<T, Vec3>) {
        return {{PropertyKind::Vector}, toVector, write};
    } else if constexpr (std::same_as<T, Cell>) {
        return {{PropertyKind::WholePair}, toCell, write};
    } else if constexpr (std::same_as<T, Color>) {
        return {{PropertyKind::Color},
                [](const Value& value) { return toColor(value).value_or(Color()); },
                write};
    } else {
        return textCodec({PropertyKind::Text});
    }
}

template Codec<bool> codecOf();
template Codec<int> codecOf();
template Codec<std::int64_t> codecOf();
template Codec<double> codecOf();
template Codec<std::string> codecOf();
template Codec<Vec3> codecOf();
template Codec<Cell> codecOf();
template Codec<Color> codecOf();

Codec<std::string> paragraphsCodec() {
    return textCodec({PropertyKind::Paragraphs});
}

Codec<std::string> fileCodec() {
    return textCodec({PropertyKind::File});
}

Codec<std::string> referenceCodec(std::vector<std::string> types) {
    return textCodec({.kind = PropertyKind::Reference, .referenceTypes = std::move(types)});
}

Codec<formula::Formula> formulaCodec(formula::Scope scope, std::optional<formula::Type> result) {
    return {{.kind = PropertyKind::Formula, .scope = scope, .result = result},
            [scope](const Value& value) { return formula::Formula(value.text(), scope); },
            [](const formula::Formula& formula) { return Value(formula.text()); }};
}

Codec<Value> valueCodec(PropertyKind kind) {
    return {{kind}, std::identity(), std::identity()};
}

Codec<Value> characterGridCodec(std::string alphabet) {
    return {{.kind = PropertyKind::CharacterGrid, .alphabet = std::move(alphabet)},
            std::identity(),
            std::identity()};
}

} // namespace shoal
