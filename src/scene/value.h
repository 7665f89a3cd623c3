#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace shoal {

/// An immutable JSON value. Copies share their contents, so they cost next to nothing.
/// Asking for a kind that the value is not gives false, zero or nothing.
class Value {
public:
    enum class Kind { Null, Flag, Number, Text, List, Record };
    using Items = std::vector<Value>;
    using Member = std::pair<std::string, Value>;
    using Members = std::vector<Member>;

    Value() = default;
    // NOLINTBEGIN(google-explicit-constructor): literals should read as they do in a file.
    template <class Scalar>
        requires std::is_arithmetic_v<Scalar>
    Value(Scalar scalar) {
        if constexpr (std::same_as<Scalar, bool>) {
            m_data = scalar;
        } else {
            m_data = static_cast<double>(scalar);
        }
    }
    Value(std::string text);
    Value(const char* text) : Value(std::string(text)) {}
    // NOLINTEND(google-explicit-constructor)

    static Value list(Items items = {});
    static Value record(Members members = {});
    /// A number that a double cannot hold, kept digit for digit so that it survives a save.
    static Value longNumber(std::string digits);

    Kind kind() const;
    bool is(Kind wanted) const { return kind() == wanted; }

    bool flag() const;
    double number() const;
    /// A number as a file spells it.
    std::string digits() const;
    const std::string& text() const;
    const Items& items() const;
    const Members& members() const;

    const Value* find(std::string_view key) const;
    /// The member, or null.
    const Value& operator[](std::string_view key) const;
    /// A record like this one, but for that member.
    [[nodiscard]] Value with(std::string_view key, Value value) const;
    [[nodiscard]] Value without(std::string_view key) const;

    /// Where it was read from; 0 if it was not. It takes no part in comparisons.
    int line() const { return m_line; }
    [[nodiscard]] Value atLine(int line) const;

    /// The order of a record's members does not matter.
    bool operator==(const Value& other) const;

private:
    struct LongNumber {
        std::string digits;
    };
    template <class T>
    using Shared = std::shared_ptr<const T>;

    template <class T>
    const T& sharedOrEmpty() const;

    std::variant<std::monostate, bool, double, Shared<LongNumber>, Shared<std::string>,
                 Shared<Items>, Shared<Members>>
        m_data;
    int m_line = 0;
};

} // namespace shoal
