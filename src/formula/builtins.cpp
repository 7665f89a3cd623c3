#include "formula/builtins.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace shoal::formula {
namespace {

using Arguments = std::span<const Operand>;

Operand emitDot(ProgramBuilder& b, const Operand& u, const Operand& v) {
    const Operand products = b.apply(Op::Multiply, u, v);
    return products.type == Type::Number
               ? products
               : b.apply(Op::Add, b.apply(Op::Add, products[0], products[1]), products[2]);
}

Operand emitLength(ProgramBuilder& b, const Operand& u) {
    return u.type == Type::Number ? b.apply(Op::Abs, u) : b.apply(Op::Sqrt, emitDot(b, u, u));
}

Operand emitClamp(ProgramBuilder& b, const Operand& x, const Operand& low, const Operand& high) {
    return b.apply(Op::Min, b.apply(Op::Max, x, low), high);
}

Operand emitCross(ProgramBuilder& b, Arguments x) {
    const auto rotated = [](Operand vector, int by) {
        std::ranges::rotate(vector.parts, vector.parts.begin() + by);
        return vector;
    };
    const Operand forth = b.apply(Op::Multiply, rotated(x[0], 1), rotated(x[1], 2));
    return b.apply(Op::Subtract, forth, b.apply(Op::Multiply, rotated(x[0], 2), rotated(x[1], 1)));
}

Operand emitSmoothstep(ProgramBuilder& b, Arguments x) {
    const Operand width = b.apply(Op::Subtract, x[1], x[0]);
    const Operand along = b.apply(Op::Divide, b.apply(Op::Subtract, x[2], x[0]), width);
    const Operand zero = b.constant(0);
    const Operand share = emitClamp(b, along, zero, b.constant(1));
    const Operand twice = b.apply(Op::Add, share, share);
    const Operand rest = b.apply(Op::Subtract, b.constant(3), twice);
    return b.apply(Op::Multiply, b.apply(Op::Multiply, share, share), rest);
}

Operand emitNormalize(ProgramBuilder& b, Arguments x) {
    const Operand length = emitLength(b, x[0]);
    return b.apply(Op::Divide, x[0], b.apply(Op::Select, length, length, b.constant(1)));
}

Operand emitMean(ProgramBuilder& b, Arguments x) {
    const Operand count = b.apply(Op::Max, Operand::number(input::neighbours), b.constant(1));
    return b.apply(Op::Divide, b.apply(Op::Sum, x[0]), count);
}

Builtin variable(std::string_view name, std::string_view help, Scope scope, Operand value) {
    return {name, name, help, scope, "", [value](ProgramBuilder&, Arguments) { return value; }};
}

std::vector<Builtin> variables() {
    const auto number = Operand::number;
    const auto vector = Operand::vector;
    return {
        variable("p", "The body's position, in metres.", Scope::Body, vector(input::position)),
        variable("v", "The body's velocity, in m/s.", Scope::Body, vector(input::velocity)),
        variable("m", "The body's mass, in kilograms.", Scope::Body, number(input::mass)),
        variable("age", "The seconds since the body was born.", Scope::Body, number(input::age)),
        variable("id", "The body's number within its object.", Scope::Body, number(input::id)),
        variable("neighbors", "How many neighbours the boid sees.", Scope::Boid,
                 number(input::neighbours)),
        variable("other.p", "A neighbour's position, within sum or mean.", Scope::Boid,
                 vector(input::otherPosition)),
        variable("other.v", "A neighbour's velocity, within sum or mean.", Scope::Boid,
                 vector(input::otherVelocity)),
        variable("x", "The cell's column.", Scope::Cell, number(input::cell)),
        variable("y", "The cell's row.", Scope::Cell, number(input::cell + 1)),
        variable("goal_x", "The goal's column.", Scope::Cell, number(input::cell + 2)),
        variable("goal_y", "The goal's row.", Scope::Cell, number(input::cell + 3)),
        variable("dx", "The columns from the cell to the goal, never negative.", Scope::Cell,
                 number(input::cell + 4)),
        variable("dy", "The rows from the cell to the goal, never negative.", Scope::Cell,
                 number(input::cell + 5)),
        variable("t", "The time, in seconds.", Scope::Scene, number(input::time)),
        {"pi", "pi", "Half a turn, in radians.", Scope::Scene, "",
         [](ProgramBuilder& b, Arguments) { return b.constant(std::numbers::pi); }}};
}

std::vector<Builtin> makeBuiltins() {
    std::vector<Builtin> all = variables();
    const auto add = [&](std::string_view usage, std::string_view arguments, std::string_view help,
                         decltype(Builtin::build) build, Scope scope = Scope::Scene) {
        all.push_back(
            {usage.substr(0, usage.find('(')), usage, help, scope, arguments, std::move(build)});
    };
    const auto direct = [](Op op) {
        return [op](ProgramBuilder& b, Arguments x) { return b.apply(op, x.front(), x.back()); };
    };
    const auto scaled = [](double factor) {
        return [factor](ProgramBuilder& b, Arguments x) {
            return b.apply(Op::Multiply, x[0], b.constant(factor));
        };
    };
    add("sum(a)", "a", "The sum over the boid's neighbours.", direct(Op::Sum), Scope::Boid);
    add("mean(a)", "a", "The mean over the boid's neighbours, or zero if it has none.", emitMean,
        Scope::Boid);
    add("position('name')", "q", "Where an object is, or its bodies' centre of mass.", {});
    add("velocity('name')", "q", "How fast an object moves, or its bodies' centre of mass.", {});
    add("metric('name', 'metric')", "qq", "One of an object's metrics.", {});
    add("vec3(x, y, z)", "nNN",
        "A vector. With one number all three are alike, and with two z is 0.",
        [](ProgramBuilder& b, Arguments x) {
            const Operand z = x.size() == 2 ? b.constant(0) : x.back();
            return Operand{Type::Vector, {x[0].parts[0], x[x.size() / 2].parts[0], z.parts[0]}};
        });
    add("length(a)", "a", "The length of a vector.",
        [](ProgramBuilder& b, Arguments x) { return emitLength(b, x[0]); });
    add("distance(a, b)", "aa", "The distance between two points.",
        [](ProgramBuilder& b, Arguments x) {
            return emitLength(b, b.apply(Op::Subtract, x[0], x[1]));
        });
    add("normalize(a)", "v", "The vector of length 1 along a. Zero stays zero.", emitNormalize);
    add("dot(a, b)", "vv", "The dot product.",
        [](ProgramBuilder& b, Arguments x) { return emitDot(b, x[0], x[1]); });
    add("cross(a, b)", "vv", "The cross product.", emitCross);
    add("random()", "", "Uniform in [0, 1), and new for each frame, body and call.",
        [](ProgramBuilder& b, Arguments) { return b.random(); });
    add("noise(point)", "v", "Perlin's smooth noise, within ±1, with features about 1 across.",
        [](ProgramBuilder& b, Arguments x) {
            return b.apply(Op::Noise, x[0][0], x[0][1], x[0][2]);
        });
    add("min(a, b)", "aa", "The smaller.", direct(Op::Min));
    add("max(a, b)", "aa", "The larger.", direct(Op::Max));
    add("clamp(a, low, high)", "aaa", "a, but kept from low to high.",
        [](ProgramBuilder& b, Arguments x) { return emitClamp(b, x[0], x[1], x[2]); });
    add("mix(a, b, share)", "aaa", "That share of the way from a to b.",
        [](ProgramBuilder& b, Arguments x) {
            const Operand way = b.apply(Op::Subtract, x[1], x[0]);
            return b.apply(Op::Add, x[0], b.apply(Op::Multiply, way, x[2]));
        });
    add("step(edge, a)", "aa", "0 below the edge, and 1 from there on.", direct(Op::LessOrEqual));
    add("smoothstep(low, high, a)", "aaa", "Rises smoothly from 0 at low to 1 at high.",
        emitSmoothstep);
    add("abs(a)", "a", "The absolute value.", direct(Op::Abs));
    add("sign(a)", "a", "-1, 0 or 1.", direct(Op::Sign));
    add("floor(a)", "a", "Rounds down.", direct(Op::Floor));
    add("ceil(a)", "a", "Rounds up.", direct(Op::Ceil));
    add("fract(a)", "a", "a - floor(a).", [](ProgramBuilder& b, Arguments x) {
        return b.apply(Op::Subtract, x[0], b.apply(Op::Floor, x[0]));
    });
    add("mod(a, b)", "aa", "The remainder, with the sign of b.", direct(Op::Modulo));
    add("sqrt(a)", "a", "The square root.", direct(Op::Sqrt));
    add("pow(a, b)", "aa", "The same as a^b.",
        [](ProgramBuilder& b, Arguments x) { return emitPower(b, x[0], x[1]); });
    add("exp(a)", "a", "e to the power a.", direct(Op::Exp));
    add("log(a)", "a", "The natural logarithm.", direct(Op::Log));
    add("sin(a)", "a", "The sine of an angle in radians.", direct(Op::Sin));
    add("cos(a)", "a", "The cosine of an angle in radians.", direct(Op::Cos));
    add("tan(a)", "a", "The tangent of an angle in radians.", direct(Op::Tan));
    add("asin(a)", "a", "The angle with that sine.", direct(Op::Asin));
    add("acos(a)", "a", "The angle with that cosine.", direct(Op::Acos));
    add("atan(y, x)", "aA", "The angle of the point (x, y). Without an x, it is 1.",
        [](ProgramBuilder& b, Arguments x) {
            return b.apply(Op::Atan2, x[0], x.size() == 2 ? x[1] : b.constant(1));
        });
    add("radians(a)", "a", "Converts degrees to radians.", scaled(std::numbers::pi / 180));
    add("degrees(a)", "a", "Converts radians to degrees.", scaled(180 / std::numbers::pi));
    return all;
}

} // namespace

std::span<const Builtin> builtins() {
    static const std::vector<Builtin> all = makeBuiltins();
    return all;
}

const Builtin* findBuiltin(std::string_view name) {
    const auto found = std::ranges::find(builtins(), name, &Builtin::name);
    return found == builtins().end() ? nullptr : &*found;
}

bool isFreeName(std::string_view name) {
    const Builtin* builtin = findBuiltin(name);
    return isIdentifier(name) && (!builtin || builtin->isFunction()) && name != "other";
}

Operand emitPower(ProgramBuilder& builder, const Operand& base, const Operand& exponent) {
    constexpr double largestMultiplied = 8;
    const double power = builder.constantOf(exponent).value_or(0);
    if (power == 0.5) {
        return builder.apply(Op::Sqrt, base);
    }
    if (power == 0 || power != std::floor(power) || std::abs(power) > largestMultiplied) {
        return builder.apply(Op::Power, base, exponent);
    }
    Operand product = base;
    for (int factors = 1; factors < std::abs(power); ++factors) {
        product = builder.apply(Op::Multiply, product, base);
    }
    return power > 0 ? product : builder.apply(Op::Divide, builder.constant(1), product);
}

} // namespace shoal::formula
