#include "scene/key_path.h"

#include "core/error.h"
#include "core/text.h"
#include "scene/json.h"

namespace shoal {
namespace {

using Steps = std::span<const KeyPath::Step>;

Properties fieldsOf(const Property* property) {
    return property && property->shape.kind == PropertyKind::Record ? property->shape.fields
                                                                    : Properties();
}

/// Returns the property that describes an item of this property's value.
const Property* elementOf(const Property* property) {
    const bool isList = property && property->shape.kind == PropertyKind::List;
    return isList ? &property->shape.fields.front() : property;
}

Value memberOf(const Value& record, const std::string& key, const Property* property) {
    const Value* member = record.find(key);
    return member ? *member : property ? property->fallback : Value();
}

/// Returns the items of a list. A vector with two components gets its implicit z of 0.
Value::Items itemsOf(const Value& list, const Property* property) {
    Value::Items items = list.items();
    if (property && property->shape.kind == PropertyKind::Vector && items.size() == 2) {
        items.emplace_back(0);
    }
    return items;
}

/// Returns `holder` with the value at `steps` replaced. If `holder` is a record, `fields` describes
/// it. If it is a list, `property` does.
Value replaced(const Value& holder, Properties fields, const Property* property, Steps steps,
               const std::optional<Value>& value) {
    const auto descend = [&](const Value& child, const Property* inner) {
        return steps.size() == 1 ? *value
                                 : replaced(child, fieldsOf(inner), inner, steps.subspan(1), value);
    };
    if (const auto* key = std::get_if<std::string>(&steps.front())) {
        if (!holder.is(Value::Kind::Record) && !holder.is(Value::Kind::Null)) {
            throw Error({.cause = concat(summary(holder), " has no key ", inQuotes(*key))});
        }
        const Property* inner = findProperty(fields, *key);
        return steps.size() == 1 && !value
                   ? holder.without(*key)
                   : holder.with(*key, descend(memberOf(holder, *key, inner), inner));
    }
    const std::size_t index = std::get<std::size_t>(steps.front());
    Value::Items items = itemsOf(holder, property);
    if (index >= items.size()) {
        throw Error({.cause = concat("there is no item [", index, "] in ", summary(holder))});
    }
    const Property* inner = elementOf(property);
    if (steps.size() > 1 || value) {
        items[index] = descend(items[index], inner);
    } else if (inner != property) {
        items[index] = inner->fallback;
    } else if (property && index < property->fallback.items().size()) {
        items[index] = property->fallback.items()[index];
    }
    return Value::list(std::move(items));
}

} // namespace

KeyPath KeyPath::parse(std::string_view text) {
    const auto malformed = [whole = text] {
        return Error({.cause = concat(inQuotes(whole), " is not a key, nor a path such as "
                                                       "\"bounds.min[1]\"")});
    };
    const auto takeKey = [&] {
        const std::string key(text.substr(0, text.find_first_of(".[")));
        text.remove_prefix(key.size());
        return key.empty() ? throw malformed() : key;
    };
    KeyPath path(takeKey());
    while (!text.empty()) {
        const char opener = text.front();
        text.remove_prefix(1);
        if (opener == '.' && path.m_steps.size() < limits::groupDepth) {
            path.m_steps.emplace_back(takeKey());
            continue;
        }
        const std::size_t close = text.find(']');
        const std::optional<std::int64_t> index = parseWholeNumber(text.substr(0, close));
        if (opener != '[' || close == std::string_view::npos || !index || *index < 0) {
            throw malformed();
        }
        path.m_steps.emplace_back(static_cast<std::size_t>(*index));
        text.remove_prefix(close + 1);
    }
    return path;
}

KeyPath KeyPath::operator/(Step step) const {
    KeyPath longer = *this;
    longer.m_steps.push_back(std::move(step));
    return longer;
}

KeyPath KeyPath::parent() const {
    KeyPath shorter = *this;
    shorter.m_steps.resize(std::max<std::size_t>(m_steps.size() - 1, 1));
    return shorter;
}

std::string toText(const KeyPath& path) {
    std::string text = path.key();
    for (const KeyPath::Step& step : path.steps().subspan(1)) {
        const auto* key = std::get_if<std::string>(&step);
        text += key ? "." + *key : concat("[", std::get<std::size_t>(step), "]");
    }
    return text;
}

const Property* findProperty(Properties properties, const KeyPath& path) {
    const Property* property = nullptr;
    for (const KeyPath::Step& step : path.steps()) {
        const auto* key = std::get_if<std::string>(&step);
        property = key ? findProperty(properties, *key) : elementOf(property);
        properties = fieldsOf(property);
    }
    return property;
}

Value valueAt(const Value& record, Properties properties, const KeyPath& path) {
    Value value = record;
    const Property* property = nullptr;
    for (const KeyPath::Step& step : path.steps()) {
        if (const auto* key = std::get_if<std::string>(&step)) {
            property = findProperty(properties, *key);
            value = memberOf(value, *key, property);
        } else {
            const Value::Items items = itemsOf(value, property);
            const std::size_t index = std::get<std::size_t>(step);
            value = index < items.size() ? items[index] : Value();
            property = elementOf(property);
        }
        properties = fieldsOf(property);
    }
    return value;
}

Value withValueAt(const Value& record, Properties properties, const KeyPath& path,
                  const std::optional<Value>& value) {
    return replaced(record, properties, nullptr, path.steps(), value);
}

} // namespace shoal
