#include "scene/property.h"

#include "core/text.h"

#include <algorithm>

namespace shoal {
namespace {

Value orderedValue(const Value& value, const Property& property) {
    if (property.shape.kind == PropertyKind::Record && value.is(Value::Kind::Record)) {
        return inTableOrder(value, property.shape.fields);
    }
    if (property.shape.kind == PropertyKind::List && value.is(Value::Kind::List)) {
        Value::Items items;
        for (const Value& item : value.items()) {
            items.push_back(orderedValue(item, property.shape.fields.front()));
        }
        return Value::list(std::move(items));
    }
    return value;
}

} // namespace

std::string toText(const Range& range) {
    return range.excludesMin ? concat("above ", range.min, ", up to ", range.max)
                             : concat("from ", range.min, " to ", range.max);
}

const Property* findProperty(Properties properties, std::string_view key) {
    const auto property = std::ranges::find(properties, key, &Property::key);
    return property == properties.end() ? nullptr : &*property;
}

const Property* findEventList(Properties properties) {
    const auto list = std::ranges::find_if(properties, [](const Property& property) {
        return property.shape.kind == PropertyKind::List &&
               property.shape.fields.front().shape.kind == PropertyKind::Event;
    });
    return list == properties.end() ? nullptr : &*list;
}

std::vector<std::string> keysOf(Properties properties) {
    std::vector<std::string> keys;
    for (const Property& property : properties) {
        keys.push_back(property.key);
    }
    return keys;
}

bool applies(const Property& property, Properties siblings, const Value& record) {
    const Property* subject = findProperty(siblings, property.when.key);
    if (!subject) {
        return true;
    }
    const Value* written = record.find(subject->key);
    return std::ranges::count(property.when.values, written ? *written : subject->fallback) > 0 &&
           applies(*subject, siblings, record);
}

Value inTableOrder(const Value& record, Properties properties) {
    Value::Members members;
    for (const Property& property : properties) {
        if (const Value* value = record.find(property.key)) {
            members.emplace_back(property.key, orderedValue(*value, property));
        }
    }
    for (const Value::Member& member : record.members()) {
        if (!findProperty(properties, member.first)) {
            members.push_back(member);
        }
    }
    return Value::record(std::move(members));
}

} // namespace shoal
