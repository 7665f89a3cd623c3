#include "core/random.h"
#include "formula/evaluator.h"
#include "support/suite.h"

#include <hwy/targets.h>

#include <bit>
#include <numbers>

namespace shoal::test {

class FormulaTest : public QObject {
    Q_OBJECT

    static formula::Evaluator compiled(const std::string& text,
                                       formula::Scope scope = formula::Scope::Body) {
        formula::Evaluator evaluator{.formula = {text, scope}};
        evaluator.references.resize(evaluator.formula.program().references.size(), {Vec3(3)});
        return evaluator;
    }

    /// The body is at (1, 2, 2), the time is 0.5, and every reference is 3.
    static formula::Inputs body() {
        formula::Inputs inputs;
        inputs[formula::input::time] = 0.5;
        inputs.setVector(formula::input::position, {1, 2, 2});
        return inputs;
    }

    /// Returns the part of the text that is blamed, a colon, and the cause.
    static std::string mistakeIn(const std::string& text,
                                 formula::Scope scope = formula::Scope::Body) {
        try {
            formula::parse(text, scope, formula::Type::Vector);
        } catch (const formula::SyntaxError& error) {
            return text.substr(error.range.begin,
                               std::min<std::size_t>(error.range.end - error.range.begin, 20)) +
                   ": " + error.what();
        }
        return {};
    }

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void eachOperatorAndFunctionHasItsTextbookValue() {
        const std::vector<std::pair<std::string, double>> table{
            {"1 + 2 * 3 - 4 / 8", 6.5},
            {"-p.y^2", -4},
            {"p.y^3^2", 512},
            {"p.y^-2", 0.25},
            {"k^1.5", std::sqrt(27)},
            {"8 - k - 2", 3},
            {"mod(-1, k)", 2},
            {"fract(-t / 2)", 0.75},
            {"length(p)", 3},
            {"distance(p, vec3(1))", std::numbers::sqrt2},
            {"dot(p, vec3(1, 2))", 5},
            {"cross(p, vec3(0, 0, 1)).y", -1},
            {"normalize(p).x", 1.0 / 3},
            {"length(normalize(v))", 0},
            {"smoothstep(0, 2, t)", 0.15625},
            {"mix(p, -p, 0.25).y", 1},
            {"clamp(p, 0, 1.5).z", 1.5},
            {"step(t, 0.5) + step(1, t)", 1},
            {"degrees(atan(1, -p.x))", 135},
            {"tan(atan(k))", 3},
            {"acos(t) - asin(t)", std::numbers::pi / 6},
            {"log(exp(k)) * cos(radians(60))", 1.5},
            {"sign(-k) * abs(-k) + floor(-t) + ceil(t)", -3},
            {"min(k, 4) + 2 * max(k, 4)", 11},
            {"t || 0 && 0", 1},
            {"(p == p) + 2 * (p != v) + 4 * !t", 3},
            {"t > 1 ? 1 : t >= 0.5 ? 2 : 3", 2},
            {"a = p.y; a = a * a; length = 2; a + length * length(p)", 10},
            {"step * step(0, 1)", 3},
            {"position('a').z + metric(\"a\", 'b')", 6},
            {"t < 0 && log(-t) > 0", 0},
            {"t > 0 ? 7 : sqrt(-t)", 7}};
        for (const auto& [text, expected] : table) {
            QVERIFY2(nearlyEqual(compiled(text)(body()).x, expected, 1e-14), text.c_str());
        }
    }

    void aMistakeIsPlacedAndSaidInPlainWords() {
        QCOMPARE(mistakeIn("p + (v * 2"),
                 ": expected \")\" to close the bracket, but the formula ends");
        QCOMPARE(mistakeIn("length(p)"),
                 "length(p): the result must be a vector, but it is a number");
        QCOMPARE(mistakeIn("cross(p, 2 * t)"), "2 * t: cross needs a vector, but this is a number");
        QCOMPARE(mistakeIn("p * lenght(p)"),
                 "lenght: there is no function \"lenght\"; did you mean \"length\"?");
        QCOMPARE(mistakeIn("2 p"), "p: expected an operator, but found \"p\"");
        QCOMPARE(mistakeIn("p × v"), "×: \"×\" has no meaning in a formula");
        QCOMPARE(mistakeIn("p > 0 ? p : v"), "p: \">\" needs a number, but this is a vector");
        VERIFY_CONTAINS(mistakeIn("vec3(x)"), "did you mean p.x?");
        VERIFY_CONTAINS(mistakeIn("mean(other.p)"), "only in a flock's rule");
        VERIFY_CONTAINS(mistakeIn("other.p - p", formula::Scope::Boid), "only within sum");
        VERIFY_CONTAINS(mistakeIn("sum(mean(other.p))", formula::Scope::Boid), "within another");
        VERIFY_CONTAINS(mistakeIn("position(sun)"), "a name in quotes");
        VERIFY_CONTAINS(mistakeIn("v = p; v"), "built-in name");
    }

    void lengthAndNestingAreLimited() {
        QCOMPARE(mistakeIn(std::string(64, '(') + "p" + std::string(64, ')')), "");
        VERIFY_CONTAINS(mistakeIn(std::string(65, '(') + "p" + std::string(65, ')')),
                        "at most 64 deep");
        VERIFY_CONTAINS(mistakeIn(std::string(3000, '-') + "p"), "at most 64 deep");
        VERIFY_CONTAINS(mistakeIn("p" + std::string(4000, ' ')), "at most 4000 characters");
    }

    void aMissingValueIsTracedToItsCause() {
        for (const auto& [text, cause] :
             {std::pair("p * (1 + sqrt(t - 1))",
                        "at t = 0.5, p = [1, 2, 2], because \"sqrt(t - 1)\" takes the square root"),
              {"t > 0 ? v / length(v) : vec3(log(-1))", "\"v / length(v)\" divides by zero"},
              {"min(asin(k), 1) > 0", "\"asin(k)\" needs a number from -1 to 1"},
              {"exp(1000 * k)", "is too large"}}) {
            const formula::Evaluator evaluator = compiled(text);
            QVERIFY2(!formula::isFinite(evaluator(body())), text);
            VERIFY_CONTAINS(evaluator.failure(body()).what(), cause);
        }
    }

    void sumsRunOverTheNeighboursAndMayBuildOnEachOther() {
        const formula::Evaluator evaluator =
            compiled("c = mean(other.p.x); vec3(c, mean((other.p.x - c)^2), sum(2) + neighbors)",
                     formula::Scope::Boid);
        const std::array<double, 3> places{1, 2, 6};
        formula::InputColumns inputs;
        inputs[formula::input::otherPosition].values = places.data();
        for (const auto& [count, expected] : {std::pair(3, Vec3(3, 14.0 / 3, 9)), {0, Vec3(0)}}) {
            inputs[formula::input::neighbours].uniform = count;
            const auto [x, y, z] = evaluator(inputs, std::size_t(count));
            QVERIFY(nearlyEqual(Vec3(x.uniform, y.uniform, z.uniform), expected));
        }
    }

    void columnsMatchSingleElementsOnEveryInstructionSet() {
        constexpr std::size_t count = 1037;
        const formula::Evaluator evaluator =
            compiled("a = p.x; vec3(sin(a) + cos(a * 1e6) * sin(a * 1e15), sqrt(abs(a)) / (k - a), "
                     "max(a, random()) * exp(-a * a))");
        Random random(1);
        std::vector<double> places(count);
        std::ranges::generate(places, [&] { return random.uniform(-30, 30); });
        formula::InputColumns inputs;
        inputs[formula::input::position].values = inputs[formula::input::id].values = places.data();
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const auto [x, y, z] = evaluator(inputs, count);
            for (std::size_t i = 0; i < count; ++i) {
                formula::Inputs one;
                one[formula::input::position] = one[formula::input::id] = places[i];
                QVERIFY2(evaluator(one) == Vec3(x[i], y[i], z[i]), hwy::TargetName(target));
            }
        }
    }

    void renamingChangesOnlyWhatNamesTheObject() {
        using formula::withObjectRenamed;
        QCOMPARE(withObjectRenamed("k*kk + position('k').x + metric('a', 'k')", "k", "c"),
                 "c*kk + position('c').x + metric('a', 'k')");
        QCOMPARE(withObjectRenamed("k = k + 1; k", "k", "c"), "k = c + 1; k");
        QCOMPARE(withObjectRenamed("c = 2; c * k", "k", "c"), "c = 2; c * metric('c', 'value')");
        QCOMPARE(withObjectRenamed("step * step(0, 1)", "step", "Al's"),
                 "metric('Al''s', 'value') * step(0, 1)");
        QCOMPARE(withObjectRenamed("v - velocity(\"v\")", "v", "w"), "v - velocity('w')");
        QCOMPARE(
            formula::parse("position('Al''s')", formula::Scope::Scene, {}).references.at(0).object,
            "Al's");
    }

    void arithmeticHasAValueOnlyIfItNeedsNothing() {
        QCOMPARE(formula::evaluateArithmetic("1/2"), 0.5);
        QCOMPARE(formula::evaluateArithmetic("-2 * pi"), -2 * std::numbers::pi);
        for (const char* text : {"", "t", "k", "1/0", "random()", "vec3(1)", "1 2"}) {
            QVERIFY2(!formula::evaluateArithmetic(text), text);
        }
    }
};

SHOAL_TEST(FormulaTest)

} // namespace shoal::test

#include "formula_test.moc"
