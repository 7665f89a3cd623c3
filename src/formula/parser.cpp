#include "formula/parser.h"

#include "core/limits.h"
#include "core/text.h"
#include "formula/builtins.h"

#include <algorithm>
#include <utility>

namespace shoal::formula {
namespace {

/// An operand, and the part of the text that gave it.
struct Expression {
    Operand value;
    TextRange range;
};

std::string_view nameOf(Type type) {
    return type == Type::Vector ? "a vector" : "a number";
}

/// Returns how tightly a binary operator binds, or 0 if the token is none.
int precedenceOf(const Token& token) {
    return token.is("||")                                                       ? 1
           : token.is("&&")                                                     ? 2
           : token.is("==") || token.is("!=")                                   ? 3
           : token.is("<") || token.is("<=") || token.is(">") || token.is(">=") ? 4
           : token.is("+") || token.is("-")                                     ? 5
           : token.is("*") || token.is("/")                                     ? 6
                                                                                : 0;
}

/// A recursive-descent parser that emits instructions as it goes.
class Parser {
public:
    Parser(std::string_view text, Scope scope) : m_tokens(tokenize(text)), m_scope(scope) {}

    Program parseFormula(std::optional<Type> wanted) {
        while (next().kind == Token::Kind::Name && m_tokens[m_next + 1].is("=")) {
            const Token& name = take();
            if (const Builtin* builtin = findBuiltin(name.text);
                builtin && !builtin->isFunction() && builtin->isIn(m_scope)) {
                throw SyntaxError(name.range, concat(inQuotes(name.text),
                                                     " is a built-in name. Choose another one"));
            }
            take();
            const Operand value = parseConditional().value;
            m_locals[name.text] = value;
            expect(";", "after a definition, and then the result");
        }
        const Expression result = parseConditional();
        accept(";");
        if (next().kind != Token::Kind::End) {
            throw unexpected(next().is("=") ? "== to compare" : "an operator");
        }
        if (wanted && result.value.type != *wanted) {
            throw SyntaxError(result.range, concat("the result must be ", nameOf(*wanted),
                                                   ", but it is ", nameOf(result.value.type)));
        }
        return m_builder.finish(result.value);
    }

private:
    const Token& next() const { return m_tokens[m_next]; }
    const Token& take() { return m_tokens[m_next++]; }
    TextRange rangeFrom(TextRange first) const {
        return {first.begin, m_tokens[m_next - 1].range.end};
    }

    bool accept(std::string_view symbol) {
        const bool isThere = next().is(symbol);
        m_next += isThere ? 1 : 0;
        return isThere;
    }

    void expect(std::string_view symbol, std::string_view purpose) {
        if (!accept(symbol)) {
            throw unexpected(concat(inQuotes(symbol), " ", purpose));
        }
    }

    SyntaxError unexpected(std::string_view wanted) const {
        const Token& token = next();
        if (token.text == "%") {
            return {token.range, "write mod(a, b) for a remainder"};
        }
        if (token.is("*")) {
            return {token.range, concat("expected ", wanted, ", but found \"*\". A power is a^b")};
        }
        if (token.kind == Token::Kind::Invalid) {
            return {token.range,
                    token.text.starts_with('\'') || token.text.starts_with('"')
                        ? "this quote is never closed"
                        : concat(inQuotes(token.text), " has no meaning in a formula")};
        }
        return {token.range,
                concat("expected ", wanted, ", but ",
                       token.kind == Token::Kind::End ? "the formula ends"
                                                      : "found " + inQuotes(token.text))};
    }

    static const Operand& require(const Expression& expression, Type type, std::string_view user) {
        if (expression.value.type != type) {
            throw SyntaxError(expression.range,
                              concat(user, " needs ", nameOf(type), ", but this is ",
                                     nameOf(expression.value.type)));
        }
        return expression.value;
    }

    template <class Parse>
    Expression nested(Parse parse) {
        if (++m_depth > limits::formulaNesting) {
            throw SyntaxError(next().range, concat("a formula may be nested at most ",
                                                   limits::formulaNesting, " deep"));
        }
        const Expression expression = parse();
        --m_depth;
        return expression;
    }

    Expression parseNested() {
        return nested([this] { return parseConditional(); });
    }

    Expression parseConditional() {
        const Expression condition = parseBinary(1);
        if (!accept("?")) {
            return condition;
        }
        const Expression yes = parseNested();
        expect(":", "and the value for when the condition is false");
        const Expression no = parseNested();
        return {m_builder.apply(Op::Select, require(condition, Type::Number, "a condition"),
                                yes.value, no.value),
                rangeFrom(condition.range)};
    }

    Expression parseBinary(int lowest) {
        Expression left = parseUnary();
        while (precedenceOf(next()) >= lowest) {
            const Token& symbol = take();
            const Expression right = parseBinary(precedenceOf(symbol) + 1);
            m_builder.setSource(rangeFrom(left.range));
            left = {combine(symbol, left, right), rangeFrom(left.range)};
        }
        return left;
    }

    Operand negation(const Operand& condition) {
        return m_builder.apply(Op::Equal, condition, m_builder.constant(0));
    }

    Operand combine(const Token& symbol, const Expression& left, const Expression& right) {
        if (const std::size_t index = std::string_view("+-*/").find(symbol.text);
            index != std::string_view::npos) {
            constexpr std::array ops{Op::Add, Op::Subtract, Op::Multiply, Op::Divide};
            return m_builder.apply(ops[index], left.value, right.value);
        }
        if (symbol.is("==") || symbol.is("!=")) {
            const Operand each = m_builder.apply(Op::Equal, left.value, right.value);
            const Operand all =
                each.type == Type::Number
                    ? each
                    : m_builder.apply(Op::Min, m_builder.apply(Op::Min, each[0], each[1]), each[2]);
            return symbol.is("==") ? all : negation(all);
        }
        const Operand& a = require(left, Type::Number, inQuotes(symbol.text));
        const Operand& b = require(right, Type::Number, inQuotes(symbol.text));
        if (symbol.is("&&") || symbol.is("||")) {
            const Operand truth = negation(negation(b));
            return symbol.is("&&") ? m_builder.apply(Op::Select, a, truth, m_builder.constant(0))
                                   : m_builder.apply(Op::Select, a, m_builder.constant(1), truth);
        }
        const Op op = symbol.text.size() == 1 ? Op::Less : Op::LessOrEqual;
        return symbol.text.starts_with('<') ? m_builder.apply(op, a, b) : m_builder.apply(op, b, a);
    }

    /// A power binds tighter than a sign on its left, and its exponent may have a sign of its own.
    Expression parseUnary() {
        const auto parseOperand = [this] { return nested([this] { return parseUnary(); }); };
        if (next().is("-") || next().is("+") || next().is("!")) {
            const Token& symbol = take();
            const Expression operand = parseOperand();
            return {symbol.is("!") ? negation(require(operand, Type::Number, "\"!\""))
                    : symbol.is("-")
                        ? m_builder.apply(Op::Subtract, m_builder.constant(0), operand.value)
                        : operand.value,
                    rangeFrom(symbol.range)};
        }
        const Expression base = parseComponent();
        if (!accept("^")) {
            return base;
        }
        const Expression exponent = parseOperand();
        m_builder.setSource(rangeFrom(base.range));
        return {emitPower(m_builder, base.value, exponent.value), rangeFrom(base.range)};
    }

    Expression parseComponent() {
        Expression whole = parsePrimary();
        while (accept(".")) {
            const std::size_t axis = std::string_view("xyz").find(next().text);
            if (next().text.size() != 1 || axis == std::string_view::npos) {
                throw unexpected("x, y or z after the dot");
            }
            const Operand part = require(whole, Type::Vector, concat(".", take().text))[axis];
            whole = {part, rangeFrom(whole.range)};
        }
        return whole;
    }

    Expression parsePrimary() {
        const Token& first = next();
        if (accept("(")) {
            const Operand inner = parseNested().value;
            expect(")", "to close the bracket");
            return {inner, rangeFrom(first.range)};
        }
        if (first.kind == Token::Kind::Number) {
            const std::optional<double> number = parseNumber(take().text);
            if (!number) {
                throw SyntaxError(first.range, "this number is out of range");
            }
            return {m_builder.constant(*number), first.range};
        }
        if (first.kind != Token::Kind::Name) {
            throw unexpected("a number, a name or a bracket");
        }
        const Operand value = parseName();
        return {value, rangeFrom(first.range)};
    }

    Operand parseName() {
        const Token& token = take();
        std::string name(token.text);
        if (const auto local = m_locals.find(name); local != m_locals.end() && !next().is("(")) {
            return local->second;
        }
        if (name == "other") {
            if (!accept(".") || (next().text != "p" && next().text != "v")) {
                throw unexpected("other.p or other.v");
            }
            name += concat(".", take().text);
            if (m_scope == Scope::Boid && !m_isInSum) {
                throw SyntaxError(rangeFrom(token.range),
                                  name + " has a value only within sum(…) or mean(…)");
            }
        }
        const Builtin* builtin = findBuiltin(name);
        if (!builtin && next().is("(")) {
            std::vector<std::string> known;
            for (const Builtin& each : builtins()) {
                known.emplace_back(each.isFunction() ? each.name : "");
            }
            throw SyntaxError(token.range, concat("there is no function ", inQuotes(name),
                                                  didYouMean(name, known)));
        }
        if (!builtin || (builtin->isFunction() && !next().is("("))) {
            return m_builder.reference({.object = name, .source = token.range});
        }
        if (!builtin->isIn(m_scope)) {
            throw SyntaxError(
                rangeFrom(token.range),
                concat(inQuotes(name), " has a value only in ",
                       builtin->scope == Scope::Cell   ? "a maze's heuristic"
                       : builtin->scope == Scope::Boid ? "a flock's rule"
                                                       : "a force or a flock's rule",
                       builtin->scope == Scope::Cell && m_scope != Scope::Scene && name.size() == 1
                           ? "; did you mean p." + name + "?"
                           : ""));
        }
        if (!builtin->isFunction()) {
            return builtin->build(m_builder, {});
        }
        take();
        return builtin->build ? parseCall(*builtin, token) : parseReference(*builtin);
    }

    Operand parseCall(const Builtin& function, const Token& name) {
        const bool isSum = function.scope == Scope::Boid;
        if (isSum && m_isInSum) {
            throw SyntaxError(name.range, "one sum cannot stand within another. Give the inner "
                                          "one a name first, as in c = mean(other.p);");
        }
        const bool wasInSum = std::exchange(m_isInSum, m_isInSum || isSum);
        std::vector<Operand> arguments;
        for (const char kind : function.arguments) {
            if (kind < 'a' && next().is(")")) {
                break;
            }
            if (!arguments.empty()) {
                expect(",", concat("as in ", function.usage));
            }
            const Expression argument = parseNested();
            arguments.push_back(
                kind == 'a' || kind == 'A'
                    ? argument.value
                    : require(argument, kind == 'v' ? Type::Vector : Type::Number, function.name));
        }
        expect(")", concat("to close ", function.usage));
        m_isInSum = wasInSum;
        m_builder.setSource(rangeFrom(name.range));
        return function.build(m_builder, arguments);
    }

    Operand parseReference(const Builtin& function) {
        const auto takeQuoted = [&] {
            if (next().kind != Token::Kind::Quoted) {
                throw unexpected(concat("a name in quotes, as in ", function.usage));
            }
            return unquoted(take());
        };
        Reference reference{.kind = function.name == "position"   ? Reference::Kind::Position
                                    : function.name == "velocity" ? Reference::Kind::Velocity
                                                                  : Reference::Kind::Metric,
                            .source = next().range};
        reference.object = takeQuoted();
        if (reference.kind == Reference::Kind::Metric) {
            expect(",", concat("as in ", function.usage));
            reference.metric = takeQuoted();
            reference.source = rangeFrom(reference.source);
        }
        expect(")", concat("to close ", function.usage));
        return m_builder.reference(std::move(reference));
    }

    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    Scope m_scope;
    ProgramBuilder m_builder;
    std::map<std::string_view, Operand, std::less<>> m_locals;
    int m_depth = 0;
    bool m_isInSum = false;
};

} // namespace

Program parse(std::string_view text, Scope scope, std::optional<Type> wanted) {
    if (text.size() > limits::formulaLength) {
        throw SyntaxError({limits::formulaLength, text.size()},
                          concat("a formula may be at most ", limits::formulaLength,
                                 " characters long, but this has ", text.size()));
    }
    return Parser(text, scope).parseFormula(wanted);
}

} // namespace shoal::formula
