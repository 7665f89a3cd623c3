#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace shoal {

/// An immutable JSON value. Copying is cheap, because copies share their contents. An accessor for
/// the wrong kind does not fail, but returns false, zero or an empty value.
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
    /// Creates a number that a double cannot hold exactly. Its digits are kept, so that saving
    /// preserves them.
    static Value longNumber(std::string digits);

    Kind kind() const;
    bool is(Kind wanted) const { return kind() == wanted; }

    bool flag() const;
    double number() const;
    /// Returns a number as it is written in a file.
    std::string digits() const;
    const std::string& text() const;
    const Items& items() const;
    const Members& members() const;

    const Value* find(std::string_view key) const;
    /// Returns the member with this key, or a null Value if there is none.
    const Value& operator[](std::string_view key) const;
    /// These return a copy of the record with one member set or removed.
    [[nodiscard]] Value with(std::string_view key, Value value) const;
    [[nodiscard]] Value without(std::string_view key) const;

    /// Returns the source line of the value, or 0 if it was not read from a file. Comparisons
    /// ignore it.
    int line() const { return m_line; }
    [[nodiscard]] Value atLine(int line) const;

    /// Records are equal regardless of the order of their members.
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
