#pragma once

#include "formula/program.h"

#include <map>
#include <optional>

namespace shoal::formula {

/// A number or a vector, while a formula is being compiled.
struct Operand {
    Type type = Type::Number;
    /// A number is in all three, so that it can be combined with each component of a vector.
    std::array<Slot, 3> parts{};

    static Operand number(Slot slot) { return {Type::Number, {slot, slot, slot}}; }
    static Operand vector(Slot first) { return {Type::Vector, {first, first + 1, first + 2}}; }
    Operand operator[](std::size_t axis) const { return number(parts[axis]); }
};

/// Collects the instructions of a Program. It folds constants, computes equal expressions only
/// once, and leaves out what the result does not need.
class ProgramBuilder {
public:
    ProgramBuilder() : m_nodes(input::count) {}

    /// Sets the part of the text that the next instructions come from.
    void setSource(TextRange source) { m_source = source; }

    Operand constant(double value);
    Operand reference(Reference reference);
    /// Applies an operation to each component. The result is a vector if any operand is.
    Operand apply(Op op, const Operand& a, const Operand& b, const Operand& c);
    Operand apply(Op op, const Operand& a, const Operand& b) { return apply(op, a, b, a); }
    Operand apply(Op op, const Operand& a) { return apply(op, a, a, a); }
    /// Returns a random number that is independent of those of earlier calls.
    Operand random();

    /// Returns the value of a number that is known already.
    std::optional<double> constantOf(const Operand& operand) const;

    Program finish(const Operand& result) const;

private:
    /// An input or a reference has neither member.
    struct Node {
        std::optional<double> constant;
        std::optional<Instruction> instruction;
    };

    Slot build(Op op, std::array<Slot, 3> operands);

    std::vector<Node> m_nodes;
    std::vector<Reference> m_references;
    std::map<std::uint64_t, Slot> m_constants;
    std::map<std::pair<Op, std::array<Slot, 3>>, Slot> m_expressions;
    TextRange m_source;
    int m_randomCalls = 0;
};

} // namespace shoal::formula
