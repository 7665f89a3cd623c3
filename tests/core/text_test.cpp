#include "core/color.h"
#include "core/error.h"
#include "core/random.h"
#include "core/text.h"
#include "core/text_encoding.h"
#include "support/suite.h"

namespace shoal::test {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void numbersReadBackExactly() {
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const double number = random.uniform(-1, 1) * std::pow(10, random.uniform(-30, 30));
            QVERIFY(parseNumber(toText(number)) == number);
        }
        QCOMPARE(toText(100000.0), "100000");
        QCOMPARE(toText(0.001), "0.001");
        QCOMPARE(toText(-0.0), "0");
    }

    void onlyWholeFiniteNumbersAreParsed() {
        for (const char* text : {"", "1.5m", "1,5", "nan", "inf", "1e999", "+-1"}) {
            QVERIFY2(!parseNumber(text), text);
        }
        QCOMPARE(parseNumber("+15E-1"), 1.5);
    }

    void onlyANearNameIsSuggested() {
        const std::vector<std::string> known{"radius", "mass", "restitution"};
        VERIFY_CONTAINS(didYouMean("restitusion", known), "\"restitution\"");
        VERIFY_CONTAINS(didYouMean("Mass", known), "\"mass\"");
        QCOMPARE(didYouMean("my_own_key", known), "");
    }

    void everyLineEndSplits() {
        QCOMPARE(splitLines("a\r\nb\rc\n\nd"),
                 (std::vector<std::string_view>{"a", "b", "c", "", "d"}));
    }

    void theByteOrderMarkChoosesTheEncoding() {
        using namespace std::string_literals;
        QCOMPARE(decodeText("\xFF\xFE{\0\xDF\0\x3D\xD8\x1F\xDC"s), "{ß🐟");
        QCOMPARE(decodeText("\xFE\xFF\0{\x26\xBD"s), "{⚽");
        QCOMPARE(decodeText("\xFF\xFE\0\0\x1F\xF4\x01\0"s), "🐟");
        QCOMPARE(decodeText("\xFE\xFF\x26\xBD\x26\xBD\x26\xBD\x26\xBD"), "⚽⚽⚽⚽");
        QCOMPARE(decodeText("\xFF\xFE"), "");
        QCOMPARE(decodeText("{\0}\0"s), "{\0}\0"s);
        QCOMPARE(decodeText("\xEF\xBB\xBF{}"), "{}");
        VERIFY_CONTAINS(errorOf([] { decodeText("\xFF\xFE{\0\x3D\xD8"s); }), "cut short");
        QCOMPARE(errorOf([] { decodeText("\xFF\xFE{\0\n\0\x1F\xDC}\0"s); }),
                 "line 2: the UTF-16LE text is damaged or cut short");
    }

    void coloursReadInBothLengths() {
        QCOMPARE(parseColor("#F80"), (Color{255, 136, 0}));
        QCOMPARE(toText(*parseColor("#0a80fF")), "#0a80ff");
        QVERIFY(!parseColor("#12345g") && !parseColor("red"));
    }

    void aProblemNamesTheFileThePlaceAndTheCause() {
        QCOMPARE(errorOf([] {
                     inFile("a.shoal",
                            [] { throw Error({.line = 7, .place = "here", .cause = "why"}); });
                 }),
                 "a.shoal:7: here: why");
    }
};

SHOAL_TEST(TextTest)

} // namespace shoal::test

#include "text_test.moc"
