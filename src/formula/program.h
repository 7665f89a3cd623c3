#pragma once

// The compiled form of a formula. It works on numbers only, so a vector is three of them. Each
// number has a slot, which is written once: first the inputs, then the constants and references,
// and then the result of each instruction.

#include "formula/tokens.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace shoal::formula {

enum class Type { Number, Vector };

/// Says what a formula is evaluated for, and so which inputs it has. A boid has those of a body.
enum class Scope { Scene, Body, Boid, Cell };

using Slot = std::uint32_t;

/// The slots of the inputs. A vector takes three in a row.
namespace input {
inline constexpr Slot time = 0;
inline constexpr Slot position = 1;
inline constexpr Slot velocity = 4;
inline constexpr Slot mass = 7;
inline constexpr Slot age = 8;
inline constexpr Slot id = 9;
/// A whole number that tells the element's object from others, for `random()`.
inline constexpr Slot owner = 10;
inline constexpr Slot neighbours = 11;
inline constexpr Slot otherPosition = 12;
inline constexpr Slot otherVelocity = 15;
/// A cell's x, y, goal_x, goal_y, dx and dy.
inline constexpr Slot cell = 18;
inline constexpr Slot count = 24;
} // namespace input

enum class Op : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Modulo,
    Min,
    Max,
    Less,
    LessOrEqual,
    Equal,
    /// Gives the second operand if the first is not 0, and otherwise the third.
    Select,
    Abs,
    Sign,
    Floor,
    Ceil,
    Sqrt,
    Exp,
    Log,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan2,
    Noise,
    /// Its operands are the element's id, its owner, and the number of the call within the text.
    Random,
    /// Adds up its operand over all neighbours.
    Sum,
};

struct Instruction {
    Op op;
    /// An operand that the operation does not have repeats the first.
    std::array<Slot, 3> operands;
    /// Which column of scratch memory takes the results, when many elements are evaluated at once.
    std::uint32_t column = 0;
    /// The part of the text that it came from.
    TextRange source;
};

/// A value that a formula takes from the scene.
struct Reference {
    enum class Kind { Parameter, Position, Velocity, Metric };

    Kind kind = Kind::Parameter;
    std::string object;
    std::string metric;
    /// Where the object's name is first written.
    TextRange source;
    Slot slot = 0;

    int width() const { return kind == Kind::Position || kind == Kind::Velocity ? 3 : 1; }
};

struct Program {
    Type type = Type::Number;
    /// The values of all slots before the first instruction's. Only those of constants matter.
    std::vector<double> constants;
    std::vector<Reference> references;
    std::vector<Instruction> instructions;
    /// The slots of the result's components. A number is in all three.
    std::array<Slot, 3> result{};
    std::uint32_t columnCount = 0;
    /// Whether the result depends on each input.
    std::array<bool, input::count> usesInput{};

    bool usesAny(Slot first, Slot count) const {
        return std::ranges::count(std::span(usesInput).subspan(first, count), true) > 0;
    }
    std::size_t slotCount() const { return constants.size() + instructions.size(); }
};

} // namespace shoal::formula
