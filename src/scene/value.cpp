#include "scene/value.h"

#include "core/text.h"

#include <algorithm>
#include <array>

namespace shoal {

Value::Value(std::string text) : m_data(std::make_shared<const std::string>(std::move(text))) {}

Value Value::list(Items items) {
    Value value;
    value.m_data = std::make_shared<const Items>(std::move(items));
    return value;
}

Value Value::record(Members members) {
    Value value;
    value.m_data = std::make_shared<const Members>(std::move(members));
    return value;
}

Value Value::longNumber(std::string digits) {
    Value value;
    value.m_data = std::make_shared<const LongNumber>(LongNumber{std::move(digits)});
    return value;
}

Value::Kind Value::kind() const {
    constexpr std::array kinds{Kind::Null, Kind::Flag, Kind::Number, Kind::Number,
                               Kind::Text, Kind::List, Kind::Record};
    return kinds[m_data.index()];
}

template <class T>
const T& Value::sharedOrEmpty() const {
    static const T empty{};
    const auto* shared = std::get_if<Shared<T>>(&m_data);
    return shared ? **shared : empty;
}

bool Value::flag() const {
    return is(Kind::Flag) && std::get<bool>(m_data);
}

double Value::number() const {
    const double* number = std::get_if<double>(&m_data);
    return number ? *number : parseNumber(sharedOrEmpty<LongNumber>().digits).value_or(0);
}

std::string Value::digits() const {
    const double* number = std::get_if<double>(&m_data);
    return number ? toText(*number) : sharedOrEmpty<LongNumber>().digits;
}

const std::string& Value::text() const {
    return sharedOrEmpty<std::string>();
}

const Value::Items& Value::items() const {
    return sharedOrEmpty<Items>();
}

const Value::Members& Value::members() const {
    return sharedOrEmpty<Members>();
}

const Value* Value::find(std::string_view key) const {
    const auto member = std::ranges::find(members(), key, &Member::first);
    return member == members().end() ? nullptr : &member->second;
}

const Value& Value::operator[](std::string_view key) const {
    static const Value null;
    const Value* member = find(key);
    return member ? *member : null;
}

Value Value::with(std::string_view key, Value value) const {
    Members changed = members();
    const auto member = std::ranges::find(changed, key, &Member::first);
    if (member == changed.end()) {
        changed.emplace_back(key, std::move(value));
    } else {
        member->second = std::move(value);
    }
    return record(std::move(changed)).atLine(m_line);
}

Value Value::without(std::string_view key) const {
    Members changed = members();
    std::erase_if(changed, [&](const Member& member) { return member.first == key; });
    return record(std::move(changed)).atLine(m_line);
}

Value Value::atLine(int line) const {
    Value value = *this;
    value.m_line = line;
    return value;
}

bool Value::operator==(const Value& other) const {
    if (m_data == other.m_data) { // Equal scalars, or pointers to the same shared contents.
        return true;
    }
    if (kind() != other.kind()) {
        return false;
    }
    switch (kind()) {
    case Kind::Number:
        return number() == other.number() && digits() == other.digits();
    case Kind::Text:
        return text() == other.text();
    case Kind::List:
        return items() == other.items();
    case Kind::Record:
        return std::ranges::is_permutation(members(), other.members());
    default:
        return false;
    }
}

} // namespace shoal
