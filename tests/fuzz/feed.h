#pragma once

#include <string>
#include <string_view>

namespace shoal::test {

/// Reads the bytes as a file with that extension. If they are a valid scene, runs a few steps of
/// it. Returns the message of any Error. Any other failure is a bug.
std::string feed(const std::string& extension, std::string_view bytes);

} // namespace shoal::test
