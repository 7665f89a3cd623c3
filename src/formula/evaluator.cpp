#include "formula/evaluator.h"

#include "core/text.h"

#include <algorithm>
#include <numeric>

namespace shoal::formula {
namespace {

/// Calls `set(slot, value)` for each component of each reference, at a time.
template <class Set>
void loadReferences(const Evaluator& evaluator, double time, Set set) {
    for (auto value = evaluator.references.begin();
         const Reference& reference : evaluator.formula.program().references) {
        for (int axis = 0; axis < reference.width(); ++axis) {
            set(reference.slot + Slot(axis),
                value->now[axis] + value->rate[axis] * (time - evaluator.time));
        }
        ++value;
    }
}

/// Returns the values of all slots. Unless `keepsAll` is set, a column is overwritten once no
/// instruction needs it any more.
std::span<const Column> runOnColumns(const Evaluator& evaluator, const InputColumns& inputs,
                                     std::size_t count, bool keepsAll) {
    constexpr std::size_t doublesPerLine = 8;
    const Program& program = evaluator.formula.program();
    thread_local std::vector<Column> slots;
    thread_local std::vector<double> scratch;
    const std::size_t stride = (count / doublesPerLine + 1) * doublesPerLine;
    const std::size_t needed =
        stride * (keepsAll ? program.instructions.size() : program.columnCount) + doublesPerLine;
    scratch.resize(std::max(scratch.size(), needed));
    void* start = scratch.data();
    std::size_t room = needed * sizeof(double);
    auto* memory =
        static_cast<double*>(std::align(doublesPerLine * sizeof(double), 1, start, room));

    slots.resize(program.slotCount());
    std::ranges::copy(inputs, slots.begin());
    for (std::size_t slot = input::count; slot < program.constants.size(); ++slot) {
        slots[slot] = {.uniform = program.constants[slot]};
    }
    loadReferences(evaluator, inputs[input::time].uniform,
                   [](Slot slot, double value) { slots[slot] = {.uniform = value}; });
    for (std::size_t i = 0; i < program.instructions.size(); ++i) {
        const auto& [op, operands, column, source] = program.instructions[i];
        const Column& a = slots[operands[0]];
        const Column& b = slots[operands[1]];
        const Column& c = slots[operands[2]];
        Column& result = slots[program.constants.size() + i];
        if (op == Op::Sum) {
            result = {.uniform = a.values    ? std::accumulate(a.values, a.values + count, 0.0)
                                 : count > 0 ? a.uniform * double(count)
                                             : 0};
        } else if (a.values || b.values || c.values) {
            double* values = memory + stride * (keepsAll ? i : column);
            applyToColumns(op, a, b, c, evaluator.seeds, count, values);
            result = {values};
        } else {
            result = {.uniform = apply(op, a.uniform, b.uniform, c.uniform, evaluator.seeds)};
        }
    }
    return slots;
}

InputColumns columnsOf(const Inputs& inputs) {
    InputColumns columns;
    std::ranges::transform(inputs, columns.begin(),
                           [](double value) { return Column{.uniform = value}; });
    return columns;
}

/// Follows a result that is not finite back to the slot where it arose, and returns that slot and
/// the neighbour for which it did.
std::pair<Slot, std::size_t> originOfFailure(const Program& program, std::span<const Column> slots,
                                             std::size_t count) {
    std::size_t lane = 0;
    const auto isBad = [&](Slot slot) { return !std::isfinite(slots[slot][lane]); };
    const auto* bad = std::ranges::find_if(program.result, isBad);
    Slot slot = bad == program.result.end() ? program.result[0] : *bad;
    while (slot >= program.constants.size()) {
        const auto& [op, operands, column, source] =
            program.instructions[slot - program.constants.size()];
        if (op == Op::Sum) {
            for (lane = 0; lane + 1 < count && !isBad(operands[0]);) {
                ++lane;
            }
        }
        bad = op == Op::Select && !std::isnan(slots[operands[0]][lane])
                  ? &operands[slots[operands[0]][lane] != 0 ? 1 : 2]
                  : std::ranges::find_if(operands, isBad);
        if (bad == operands.end()) {
            break;
        }
        slot = *bad;
    }
    return {slot, lane};
}

const Reference* referenceAt(const Program& program, Slot slot) {
    const auto found = std::ranges::find_if(program.references, [slot](const Reference& reference) {
        return slot >= reference.slot && slot < reference.slot + Slot(reference.width());
    });
    return found == program.references.end() ? nullptr : &*found;
}

/// Describes the element for which a formula was evaluated, as far as the formula depends on it.
std::string circumstancesOf(const Program& program, const InputColumns& inputs) {
    const auto valueOf = [&](Slot slot) { return roundedTo(inputs[slot].uniform, 1e-4); };
    const auto vectorAt = [&](std::string_view name, Slot first) {
        return program.usesAny(first, 3)
                   ? concat(", ", name, " = ",
                            Vec3(valueOf(first), valueOf(first + 1), valueOf(first + 2)))
                   : "";
    };
    return program.usesAny(input::cell, input::count - input::cell)
               ? concat("for the cell ", valueOf(input::cell), ",", valueOf(input::cell + 1))
               : concat("at t = ", valueOf(input::time), vectorAt("p", input::position),
                        vectorAt("v", input::velocity));
}

} // namespace

Vec3 Evaluator::operator()(const Inputs& inputs) const {
    const Program& program = formula.program();
    thread_local std::vector<double> storage;
    storage.resize(std::max(storage.size(), program.slotCount()));
    double* const slots = storage.data();
    std::ranges::copy(inputs, slots);
    double* next = std::copy(program.constants.begin() + input::count, program.constants.end(),
                             slots + input::count);
    loadReferences(*this, inputs[input::time],
                   [slots](Slot slot, double value) { slots[slot] = value; });
    for (const auto& [op, operands, column, source] : program.instructions) {
        *next++ = apply(op, slots[operands[0]], slots[operands[1]], slots[operands[2]], seeds);
    }
    return {slots[program.result[0]], slots[program.result[1]], slots[program.result[2]]};
}

std::array<Column, 3> Evaluator::operator()(const InputColumns& inputs, std::size_t count) const {
    const std::span<const Column> slots = runOnColumns(*this, inputs, count, false);
    const auto [x, y, z] = formula.program().result;
    return {slots[x], slots[y], slots[z]};
}

bool Evaluator::lacksReference(const Inputs& inputs) const {
    const Program& program = formula.program();
    const std::span<const Column> slots = runOnColumns(*this, columnsOf(inputs), 0, true);
    return referenceAt(program, originOfFailure(program, slots, 0).first) != nullptr;
}

NoValue Evaluator::failure(const Inputs& inputs) const {
    return failure(columnsOf(inputs), 0);
}

NoValue Evaluator::failure(const InputColumns& inputs, std::size_t count) const {
    const Program& program = formula.program();
    const std::span<const Column> slots = runOnColumns(*this, inputs, count, true);
    const auto [slot, lane] = originOfFailure(program, slots, count);
    std::string cause = "its body has been flung beyond all bounds";
    if (const Reference* reference = referenceAt(program, slot)) {
        cause = reference->kind == Reference::Kind::Metric
                    ? concat(inQuotes(reference->object), " has no value for ",
                             inQuotes(reference->metric), " just then")
                    : concat(inQuotes(reference->object), " is gone or switched off");
    } else if (slot >= program.constants.size()) {
        const auto& [op, operands, column, source] =
            program.instructions[slot - program.constants.size()];
        cause = concat(inQuotes(formula.text().substr(source.begin, source.end - source.begin)),
                       " ", causeOfNoValue(op, slots[operands[0]][lane], slots[operands[1]][lane]));
    }
    Problem problem = origin;
    problem.cause =
        concat("the formula has no value ", circumstancesOf(program, inputs), ", because ", cause);
    return NoValue(std::move(problem));
}

} // namespace shoal::formula
