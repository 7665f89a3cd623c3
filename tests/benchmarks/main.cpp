#include "benchmarks/astar_race.h"
#include "benchmarks/spatial_race.h"
#include "core/error.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace shoal::bench;
    std::vector<std::string> arguments(argv + 1, argv + argc);
    const bool onlySpatial = std::erase(arguments, "--spatial") > 0;
    const bool onlySearch = std::erase(arguments, "--search") > 0;
    if (arguments.size() > 1 || (!arguments.empty() && arguments.front().starts_with('-'))) {
        std::cerr << "usage: shoal-bench [--search | --spatial] [FOLDER of Moving AI maps]\n";
        return 2;
    }
    try {
        if (onlySearch || !onlySpatial) {
            raceAStar(arguments.empty() ? generateSearchWorkloads()
                                        : loadSearchWorkloads(arguments.front()));
        }
        if (onlySpatial || !onlySearch) {
            raceSpatial();
        }
    } catch (const shoal::Error& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
