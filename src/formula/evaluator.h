#pragma once

#include "core/error.h"
#include "core/vectors.h"
#include "formula/column_kernels.h"
#include "formula/formula.h"

namespace shoal::formula {

/// The inputs for one element, by their slots.
struct Inputs : std::array<double, input::count> {
    Inputs() : array{} {}

    void setVector(Slot first, const Vec3& vector) { std::copy_n(&vector.x, 3, begin() + first); }
};

/// The inputs for many elements, or for one boid and its neighbours. The time must be uniform.
using InputColumns = std::array<Column, input::count>;

/// Thrown when a formula has no finite value. It stops the run.
class NoValue : public Diverged {
public:
    using Diverged::Diverged;
};

/// A formula together with the values that it takes from the scene. It is safe to use from many
/// threads.
struct Evaluator {
    /// The value of one Reference at `time`, and how fast it changes. A number is in x.
    struct Value {
        Vec3 now{0};
        Vec3 rate{0};

        bool operator==(const Value&) const = default;
    };

    Formula formula;
    /// One for each of the program's references. A value that the scene lacks is NaN.
    std::vector<Value> references;
    double time = 0;
    Seeds seeds;
    /// The line and the place that a failure names.
    Problem origin;

    /// Returns the result for one element. A number is in all three components.
    Vec3 operator()(const Inputs& inputs) const;
    /// Evaluates each instruction for `count` elements in turn, which is several times as fast. The
    /// results are valid until this thread evaluates columns again.
    std::array<Column, 3> operator()(const InputColumns& inputs, std::size_t count) const;

    /// Returns whether the result is missing only because the scene lacks a reference's value.
    bool lacksReference(const Inputs& inputs) const;
    /// Returns the error for inputs that give no finite result, which names the cause.
    NoValue failure(const Inputs& inputs) const;
    NoValue failure(const InputColumns& inputs, std::size_t count) const;

    bool operator==(const Evaluator&) const = default;
};

inline bool isFinite(const Vec3& vector) {
    return 0 * vector.x + 0 * vector.y + 0 * vector.z == 0;
}

} // namespace shoal::formula
