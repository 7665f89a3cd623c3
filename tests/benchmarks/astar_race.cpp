#include "benchmarks/astar_race.h"

#include "benchmarks/boost_astar.h"
#include "benchmarks/verdict.h"
#include "core/error.h"
#include "core/stopwatch.h"
#include "core/text.h"
#include "core/vectors.h"
#include "search/search.h"

#include <cmath>
#include <cstdio>
#include <limits>

namespace shoal::bench {
namespace {

constexpr int rounds = 5;
constexpr double meanTarget = 5;
constexpr double worstTarget = 3;

struct Tally {
    double seconds = std::numeric_limits<double>::infinity();
    std::vector<Answer> answers;

    /// Answers every query once, and keeps the best time so far.
    template <class Solve>
    void run(const std::vector<Endpoints>& queries, Solve solve) {
        answers.clear();
        const Stopwatch stopwatch;
        for (const Endpoints& query : queries) {
            answers.push_back(solve(query));
        }
        seconds = std::min(seconds, stopwatch.seconds());
    }

    double microsecondsEach() const { return 1e6 * seconds / double(answers.size()); }
    double expandedEach() const {
        double sum = 0;
        for (const Answer& answer : answers) {
            sum += double(answer.expanded);
        }
        return sum / double(answers.size());
    }
};

double race(const SearchWorkload& workload) {
    Search search(workload.grid, {});
    BoostAStar peer(workload.grid);
    Tally ours;
    Tally theirs;
    for (int round = 0; round < rounds; ++round) {
        ours.run(workload.queries, [&](const Endpoints& query) {
            search.start(query.start, query.goal);
            search.solve();
            return Answer{search.length(), search.expanded(), search.path().size()};
        });
        theirs.run(workload.queries, [&](const Endpoints& query) { return peer.solve(query); });
    }
    for (std::size_t i = 0; i < ours.answers.size(); ++i) {
        const Answer& a = ours.answers[i];
        const Answer& b = theirs.answers[i];
        if (!nearlyEqual(a.length.value_or(-1), b.length.value_or(-1)) ||
            a.pathCells != b.pathCells) {
            throw Error({.file = workload.name, .cause = concat("the two disagree on query ", i)});
        }
    }
    const double ratio = theirs.seconds / ours.seconds;
    std::printf("%-22s %8zu %10.1f %10.1f %10.0f %10.0f %7.2fx\n", workload.name.c_str(),
                workload.queries.size(), ours.microsecondsEach(), theirs.microsecondsEach(),
                ours.expandedEach(), theirs.expandedEach(), ratio);
    std::fflush(stdout);
    return ratio;
}

} // namespace

void raceAStar(const std::vector<SearchWorkload>& workloads) {
    std::printf("A* beside Boost.Graph: one thread, the best of %d rounds, means per query\n\n",
                rounds);
    std::printf("%-22s %8s %21s %21s\n", "", "", "microseconds", "cells expanded");
    std::printf("%-22s %8s %10s %10s %10s %10s %8s\n", "map", "queries", "Shoal", "Boost", "Shoal",
                "Boost", "ratio");
    double logSum = 0;
    double worst = std::numeric_limits<double>::infinity();
    for (const SearchWorkload& workload : workloads) {
        const double ratio = race(workload);
        logSum += std::log(ratio);
        worst = std::min(worst, ratio);
    }
    std::printf("\n");
    printVerdict("geometric mean", std::exp(logSum / double(workloads.size())), meanTarget);
    printVerdict("worst map", worst, worstTarget);
}

} // namespace shoal::bench
