#include "crowd/dodging.h"

#include <algorithm>
#include <limits>

namespace shoal {
namespace {

constexpr int samplesOverHorizon = 12;
/// An agent keeps this share of its radius away from a moving obstacle.
constexpr double marginShare = 0.6;
/// The weights of a velocity's score. A difference of the whole top speed counts 1.
constexpr double hitWeight = 8;
constexpr double wallWeight = 2;
constexpr double changeWeight = 0.5;
/// Waiting counts as a greater difference than walking sideways, so that agents go round.
constexpr double waitingScore = 1.6;

/// The cosines and sines of the turns that are tried, to the right before the left.
constexpr std::array<Vec2, 12> turns{{{1, 0},
                                      {0.866, 0.5},
                                      {0.866, -0.5},
                                      {0.5, 0.866},
                                      {0.5, -0.866},
                                      {0, 1},
                                      {0, -1},
                                      {-0.5, 0.866},
                                      {-0.5, -0.866},
                                      {-0.866, 0.5},
                                      {-0.866, -0.5},
                                      {-1, 0}}};

} // namespace

std::optional<Vec2> dodge(const DodgeQuery& query, const ObstacleWalls& moving,
                          const Ground& ground) {
    const double margin = marginShare * query.radius;
    if (!moving.mayBeNear(query.foothold, margin + query.topSpeed * query.horizonSeconds)) {
        return std::nullopt;
    }
    const auto gapAfter = [&](Vec2 velocity, double seconds) {
        NearWalls walls;
        const Foothold there{query.foothold.place + velocity * seconds, query.foothold.height};
        return moving.addWalls(there, margin, query.time + seconds, walls) ? walls.leastGap()
                                                                           : -query.radius;
    };
    // An agent that is within the margin already must only not get nearer.
    const double leastGap = std::min(margin, gapAfter(Vec2(0), 0)) - 0.05 * margin;
    const auto dangerOf = [&](Vec2 velocity) {
        for (int sample = 1; sample <= samplesOverHorizon; ++sample) {
            if (gapAfter(velocity, query.horizonSeconds * sample / samplesOverHorizon) < leastGap) {
                return 1 - double(sample - 1) / samplesOverHorizon;
            }
        }
        return 0.0;
    };
    const double danger = dangerOf(query.wanted);
    if (danger == 0) {
        return std::nullopt;
    }
    NearWalls walls;
    ground.addWalls(query.foothold, query.radius, walls);
    const auto scoreOf = [&](Vec2 velocity, double difference) {
        double intoWall = 0;
        for (const Wall& wall : walls.all()) {
            intoWall = std::max(intoWall, -glm::dot(velocity, Vec2(wall.normal)));
        }
        return hitWeight * dangerOf(velocity) + difference +
               (wallWeight * intoWall + changeWeight * glm::distance(velocity, query.velocity)) /
                   query.topSpeed;
    };
    const Vec2 ahead = planDirection(query.wanted, {1, 0});
    Vec2 best(0);
    double bestScore = scoreOf(best, query.wanted == Vec2(0) ? 0 : waitingScore);
    for (const Vec2 turn : turns) {
        const Vec2 velocity = (ahead * turn.x + rightOf(ahead) * turn.y) * query.topSpeed;
        const double score =
            scoreOf(velocity, glm::distance(velocity, query.wanted) / query.topSpeed);
        if (score < bestScore) {
            bestScore = score;
            best = velocity;
        }
    }
    return best;
}

} // namespace shoal
