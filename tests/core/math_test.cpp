#include "core/math.h"
#include "core/random.h"
#include "support/suite.h"

#include <cmath>
#include <limits>

namespace shoal::test {

class MathTest : public QObject {
    Q_OBJECT

private slots:
    void eachFunctionIsWithinOneUnitInTheLastPlace() {
        const auto isClose = [](double ours, long double exact) {
            return std::abs(ours - exact) <=
                   std::abs(exact) * std::numeric_limits<double>::epsilon();
        };
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const double x = std::ldexp(random.uniform(0.5, 1), random.below(28) - 20);
            const double y = random.uniform(-3, 3);
            const long double wide = x;
            QVERIFY(isClose(math::sin(x), std::sin(wide)));
            QVERIFY(isClose(math::cos(x), std::cos(wide)));
            QVERIFY(isClose(math::atan2(y, x), std::atan2(y, wide)));
            QVERIFY(isClose(math::hypot(x, y), std::hypot(wide, y)));
            QVERIFY(isClose(math::cbrt(x), std::cbrt(wide)));
            QVERIFY(isClose(math::pow(x, y), std::pow(wide, y)));
            QVERIFY(isClose(math::log(x), std::log(wide)));
            QVERIFY(isClose(math::log10(x), std::log10(wide)));
            QVERIFY(isClose(math::expm1(-x), std::expm1(-wide)));
        }
    }

    void aPowerOfTenIsWhatItsDecimalReadsAs() {
        for (int exponent = -22; exponent <= 22; ++exponent) {
            const double power = QString("1e%1").arg(exponent).toDouble();
            QVERIFY(math::powerOfTen(exponent) == power);
            QCOMPARE(math::orderOfMagnitude(power), exponent);
            QCOMPARE(math::orderOfMagnitude(9 * power), exponent);
            QCOMPARE(math::orderOfMagnitude(std::nextafter(power, 0.0)), exponent - 1);
        }
    }
};

SHOAL_TEST(MathTest)

} // namespace shoal::test

#include "math_test.moc"
