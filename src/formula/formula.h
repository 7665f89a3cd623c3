#pragma once

#include "formula/parser.h"

#include <memory>

namespace shoal::formula {

/// A formula's text and its compiled program. It is immutable, and cheap to copy.
class Formula {
public:
    /// Makes a formula that has no text and no program.
    Formula() = default;
    /// See `parse`. An empty text gives an empty formula.
    Formula(std::string text, Scope scope, std::optional<Type> wanted = {});

    bool empty() const { return !m_compiled; }
    const std::string& text() const;
    /// The formula must not be empty.
    const Program& program() const { return m_compiled->program; }

    bool operator==(const Formula& other) const { return text() == other.text(); }

private:
    struct Compiled {
        std::string text;
        Program program;
    };

    std::shared_ptr<const Compiled> m_compiled;
};

/// Returns the text with each mention of one object changed to another name. The text need not be a
/// valid formula.
std::string withObjectRenamed(std::string_view text, std::string_view from, std::string_view to);

/// Evaluates arithmetic such as "1/2" or "2 * pi". Returns nothing if the text is not a formula, or
/// depends on anything, or has no finite value.
std::optional<double> evaluateArithmetic(std::string_view text);

} // namespace shoal::formula
