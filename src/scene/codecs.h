#pragma once

#include "core/color.h"
#include "core/vectors.h"
#include "formula/formula.h"
#include "scene/property.h"
#include "search/grid.h"

#include <algorithm>
#include <functional>
#include <optional>

namespace shoal {

/// Converts between a C++ type and its JSON form. `read` is called only with validated values.
template <class T>
struct Codec {
    Shape shape;
    std::function<T(const Value&)> read;
    std::function<Value(const T&)> write;
};

Value toValue(const Vec3& vector);
Value toValue(Cell cell);
Vec3 toVector(const Value& value);
Cell toCell(const Value& value);
/// Parses "#rrggbb", "#rgb", or a list of three numbers from 0 to 1.
std::optional<Color> toColor(const Value& value);

/// Returns the standard codec for bool, int, std::int64_t, double, std::string, Vec3, Cell or
/// Color.
template <class T>
Codec<T> codecOf();

Codec<std::string> paragraphsCodec();
Codec<std::string> fileCodec();
/// Returns a codec for the name of an object of one of `types`, or of any type if that is empty.
Codec<std::string> referenceCodec(std::vector<std::string> types = {});
/// Returns a codec for rows of characters. The rows remain a Value, so that they are shared instead
/// of copied.
Codec<Value> characterGridCodec(std::string alphabet);

Codec<formula::Formula> formulaCodec(formula::Scope scope, std::optional<formula::Type> result);
/// Returns a codec that leaves values of that kind as they are.
Codec<Value> valueCodec(PropertyKind kind);

/// One alternative of a choice: its C++ value, its value in a file, and its label in the editor.
template <class T>
struct Option {
    T meaning;
    Value value;
    std::string label;
};

template <class T>
Codec<T> choiceCodec(const std::vector<Option<T>>& options) {
    Shape shape{PropertyKind::Choice};
    for (const Option<T>& option : options) {
        shape.choices.push_back({option.value, option.label});
    }
    return {shape,
            [options](const Value& value) {
                return std::ranges::find(options, value, &Option<T>::value)->meaning;
            },
            [options](const T& meaning) {
                return std::ranges::find(options, meaning, &Option<T>::meaning)->value;
            }};
}

/// Returns a codec that also accepts null, which it reads as an empty optional.
template <class T>
Codec<std::optional<T>> optionalCodec(const Codec<T>& inner = codecOf<T>()) {
    Shape shape = inner.shape;
    shape.nullable = true;
    return {shape,
            [read = inner.read](const Value& value) {
                return value.is(Value::Kind::Null) ? std::nullopt : std::optional(read(value));
            },
            [write = inner.write](const std::optional<T>& held) {
                return held ? write(*held) : Value();
            }};
}

/// Returns a codec for a list. `element` gives the unit and range of its items.
template <class T>
Codec<std::vector<T>> listCodec(const Codec<T>& inner = codecOf<T>(), Property element = {}) {
    element.shape = inner.shape;
    element.fallback = inner.write(T{});
    return {{.kind = PropertyKind::List, .fields = {element}},
            [read = inner.read](const Value& value) {
                std::vector<T> items;
                std::ranges::transform(value.items(), std::back_inserter(items), read);
                return items;
            },
            [write = inner.write](const std::vector<T>& items) {
                Value::Items values;
                std::ranges::transform(items, std::back_inserter(values), write);
                return Value::list(std::move(values));
            }};
}

} // namespace shoal
