#include "benchmarks/astar_race.h"
#include "benchmarks/cloth_race.h"
#include "benchmarks/crowd_race.h"
#include "benchmarks/fleet_race.h"
#include "benchmarks/flock_race.h"
#include "benchmarks/formula_race.h"
#include "benchmarks/particle_race.h"
#include "benchmarks/roadmap_race.h"
#include "benchmarks/spatial_race.h"
#include "benchmarks/whole_runs.h"
#include "core/error.h"

#include <algorithm>
#include <functional>
#include <iostream>

int main(int argc, char** argv) {
    using namespace shoal::bench;
    std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::vector<std::pair<std::string, std::function<void()>>> races{
        {"--search",
         [&] {
             raceAStar(arguments.empty() ? generateSearchWorkloads()
                                         : loadSearchWorkloads(arguments.front()));
         }},
        {"--landmarks", [] { raceLandmarks(generateLandmarkWorkloads()); }},
        {"--fleets", [&] { raceFleets(arguments.empty() ? "" : arguments.front()); }},
        {"--spatial", raceSpatial},
        {"--particles", raceParticles},
        {"--cloth", raceCloth},
        {"--flocks", raceFlocks},
        {"--crowds", raceCrowds},
        {"--formulas", raceFormulas},
        {"--roadmap", raceRoadmaps},
        {"--large", timeLargeRuns},
        {"--examples", timeExamples}};
    std::vector<std::string> chosen;
    std::string usage = "usage: shoal-bench";
    for (const auto& [flag, race] : races) {
        usage += " [" + flag + "]";
        if (std::erase(arguments, flag) > 0) {
            chosen.push_back(flag);
        }
    }
    if (arguments.size() > 1 || (!arguments.empty() && arguments.front().starts_with('-'))) {
        std::cerr << usage << " [--editor] [FOLDER of Moving AI maps]\n";
        return 2;
    }
    try {
        for (const auto& [flag, race] : races) {
            if (chosen.empty() || std::ranges::count(chosen, flag) > 0) {
                race();
            }
        }
    } catch (const shoal::Error& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
