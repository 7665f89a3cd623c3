// The libFuzzer target. SHOAL_FUZZ selects the reader to fuzz, by its file extension.

#include "fuzz/feed.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const chosen = std::getenv("SHOAL_FUZZ");
    shoal::test::feed(chosen ? chosen : "shoal", {reinterpret_cast<const char*>(data), size});
    return 0;
}
