#pragma once

#include <cstdio>
#include <string>

namespace shoal::bench {

inline void printVerdict(const std::string& label, double ratio, double target) {
    std::printf("%-44s %6.2fx  (target %.0fx: %s)\n", label.c_str(), ratio, target,
                ratio >= target ? "met" : "MISSED");
}

} // namespace shoal::bench
