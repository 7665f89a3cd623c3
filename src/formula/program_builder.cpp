#include "formula/program_builder.h"

#include "formula/operations.h"

#include <algorithm>
#include <bit>

namespace shoal::formula {
namespace {

/// Gives each instruction a column, and uses a column again after its last reader. A block of
/// elements then needs so little memory that it stays in the processor's first cache.
void assignColumns(Program& program) {
    constexpr std::size_t never = ~std::size_t{0};
    std::vector<std::size_t> lastReaders(program.slotCount());
    for (std::size_t i = 0; i < program.instructions.size(); ++i) {
        for (const Slot operand : program.instructions[i].operands) {
            lastReaders[operand] = i;
        }
    }
    for (const Slot slot : program.result) {
        lastReaders[slot] = never;
    }
    std::vector<std::uint32_t> unused;
    for (std::size_t i = 0; i < program.instructions.size(); ++i) {
        Instruction& instruction = program.instructions[i];
        for (const Slot operand : instruction.operands) {
            if (operand >= program.constants.size() && lastReaders[operand] == i) {
                unused.push_back(program.instructions[operand - program.constants.size()].column);
                lastReaders[operand] = never;
            }
        }
        if (unused.empty()) {
            unused.push_back(program.columnCount++);
        }
        instruction.column = unused.back();
        unused.pop_back();
    }
}

} // namespace

Operand ProgramBuilder::constant(double value) {
    const auto [entry, isNew] =
        m_constants.try_emplace(std::bit_cast<std::uint64_t>(value), Slot(m_nodes.size()));
    if (isNew) {
        m_nodes.push_back({.constant = value});
    }
    return Operand::number(entry->second);
}

Operand ProgramBuilder::reference(Reference reference) {
    auto known = std::ranges::find_if(m_references, [&](const Reference& other) {
        return other.kind == reference.kind && other.object == reference.object &&
               other.metric == reference.metric;
    });
    if (known == m_references.end()) {
        reference.slot = Slot(m_nodes.size());
        m_nodes.resize(m_nodes.size() + std::size_t(reference.width()));
        known = m_references.insert(known, std::move(reference));
    }
    return known->width() == 3 ? Operand::vector(known->slot) : Operand::number(known->slot);
}

Slot ProgramBuilder::build(Op op, std::array<Slot, 3> operands) {
    const auto constantAt = [&](std::size_t i) { return m_nodes[operands[i]].constant; };
    if (const auto a = constantAt(0), b = constantAt(1), c = constantAt(2);
        a && b && c && op != Op::Noise && op != Op::Sum) {
        // An instruction without a value is kept, so that it can be named as the cause.
        if (const double value = formula::apply(op, *a, *b, *c, {}); std::isfinite(value)) {
            return constant(value).parts[0];
        }
    }
    const auto [entry, isNew] = m_expressions.try_emplace({op, operands}, Slot(m_nodes.size()));
    if (isNew) {
        m_nodes.push_back({.instruction = Instruction{op, operands, 0, m_source}});
    }
    return entry->second;
}

Operand ProgramBuilder::apply(Op op, const Operand& a, const Operand& b, const Operand& c) {
    Operand result{std::max({a.type, b.type, c.type})};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        result.parts[axis] = build(op, {a.parts[axis], b.parts[axis], c.parts[axis]});
    }
    return result;
}

Operand ProgramBuilder::random() {
    return apply(Op::Random, Operand::number(input::id), Operand::number(input::owner),
                 constant(m_randomCalls++));
}

std::optional<double> ProgramBuilder::constantOf(const Operand& operand) const {
    return operand.type == Type::Number ? m_nodes[operand.parts[0]].constant : std::nullopt;
}

Program ProgramBuilder::finish(const Operand& result) const {
    std::vector<bool> isNeeded(m_nodes.size());
    for (const Slot slot : result.parts) {
        isNeeded[slot] = true;
    }
    for (std::size_t slot = m_nodes.size(); slot-- > 0;) {
        if (const auto& instruction = m_nodes[slot].instruction; instruction && isNeeded[slot]) {
            for (const Slot operand : instruction->operands) {
                isNeeded[operand] = true;
            }
        }
    }
    Program program{.type = result.type, .references = m_references};
    std::copy_n(isNeeded.begin(), input::count, program.usesInput.begin());
    std::vector<Slot> renumbered(m_nodes.size());
    for (std::size_t slot = 0; slot < m_nodes.size(); ++slot) {
        if (const Node& node = m_nodes[slot];
            !node.instruction && (isNeeded[slot] || !node.constant)) {
            renumbered[slot] = Slot(program.constants.size());
            program.constants.push_back(node.constant.value_or(0));
        }
    }
    const auto renumber = [&](std::array<Slot, 3> slots) {
        return std::array{renumbered[slots[0]], renumbered[slots[1]], renumbered[slots[2]]};
    };
    for (std::size_t slot = 0; slot < m_nodes.size(); ++slot) {
        if (const auto& instruction = m_nodes[slot].instruction; instruction && isNeeded[slot]) {
            renumbered[slot] = Slot(program.slotCount());
            program.instructions.push_back(*instruction);
            program.instructions.back().operands = renumber(instruction->operands);
        }
    }
    for (Reference& reference : program.references) {
        reference.slot = renumbered[reference.slot];
    }
    program.result = renumber(result.parts);
    assignColumns(program);
    return program;
}

} // namespace shoal::formula
