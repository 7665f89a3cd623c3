#pragma once

#include <QTest>

namespace shoal::test {

/// How long a window test waits for anything. It is generous, because the tests share the machine
/// with other work, and only a failing test waits this long.
inline constexpr int patienceMilliseconds = 60'000;

} // namespace shoal::test

/// QTRY_VERIFY and its kin give up after 5 s, which a busy machine can exceed.
#define EVENTUALLY_VERIFY(condition)                                                               \
    QTRY_VERIFY_WITH_TIMEOUT(condition, shoal::test::patienceMilliseconds)
#define EVENTUALLY_VERIFY2(condition, message)                                                     \
    QTRY_VERIFY2_WITH_TIMEOUT(condition, message, shoal::test::patienceMilliseconds)
#define EVENTUALLY_COMPARE(actual, expected)                                                       \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, shoal::test::patienceMilliseconds)
