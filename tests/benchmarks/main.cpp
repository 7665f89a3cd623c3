#include "benchmarks/astar_race.h"
#include "core/error.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace shoal::bench;
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        std::cerr << "usage: shoal-bench [FOLDER of Moving AI .map and .map.scen files]\n";
        return 2;
    }
    try {
        raceAStar(argc == 2 ? loadSearchWorkloads(argv[1]) : generateSearchWorkloads());
    } catch (const shoal::Error& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
