#include "crowd/spawning.h"

#include <numbers>
#include <unordered_map>

namespace shoal {
namespace {

/// Random placing gives up after this many misses in a row.
constexpr int mostMisses = 4000;
/// The lattice is tried only if it has at most this many places for each agent, or a million.
constexpr double mostLatticePlaces = 30;

/// Collects places that are clear of each other.
class Placer {
public:
    explicit Placer(const SpawnArea& area) : m_area(area) {}

    std::vector<Foothold>& places() { return m_places; }

    /// Adds the highest allowed foothold at a point of the plan. Returns whether there was room.
    bool tryAt(Vec2 place) {
        for (const Foothold& foothold : m_area.ground.footholdsAt(place)) {
            if (isClear(foothold) && m_area.allows(foothold)) {
                m_byCell.emplace(keyOf(place, 0, 0), m_places.size());
                m_places.push_back(foothold);
                return true;
            }
        }
        return false;
    }

private:
    std::uint64_t keyOf(Vec2 place, int right, int down) const {
        const Vec2 cell = glm::floor(place / (2 * m_area.body.radius)) + Vec2(right, down);
        return scramble(std::uint64_t(std::int64_t(cell.x))) + std::uint64_t(std::int64_t(cell.y));
    }

    bool isClear(const Foothold& foothold) const {
        const auto touches = [&](Vec2 place, double height, double radius) {
            return glm::distance(place, foothold.place) < m_area.body.radius + radius &&
                   std::abs(height - foothold.height) < m_area.body.height;
        };
        bool isTaken = false;
        for (int cell = 0; cell < 9 && !isTaken; ++cell) {
            const auto [begin, end] =
                m_byCell.equal_range(keyOf(foothold.place, cell % 3 - 1, cell / 3 - 1));
            isTaken = std::any_of(begin, end, [&](const auto& entry) {
                const Foothold& other = m_places[entry.second];
                return touches(other.place, other.height, m_area.body.radius);
            });
        }
        m_area.others.forEachNear(
            foothold.place, m_area.body.radius + m_area.others.largestRadius(), 0,
            [&](std::uint32_t slot) {
                const Agent& other = m_area.others.agents()[slot];
                isTaken = isTaken || touches(other.place, other.feet, other.radius);
            });
        return !isTaken;
    }

    const SpawnArea& m_area;
    std::vector<Foothold> m_places;
    std::unordered_multimap<std::uint64_t, std::size_t> m_byCell;
};

/// Fills the rectangle with a hexagonal lattice, and keeps a random choice of its places.
std::vector<Foothold> latticePlaces(std::size_t count, Vec2 low, Vec2 high, const SpawnArea& area,
                                    Random& random, const Progress& progress) {
    const Vec2 pitch = 2.002 * area.body.radius * Vec2(1, std::numbers::sqrt3 / 2);
    const Vec2 counts = glm::floor((high - low) / pitch) + 1.0;
    if (counts.x * counts.y > std::max(mostLatticePlaces * double(count), 1e6)) {
        return {};
    }
    Placer placer(area);
    for (int row = 0; row < int(counts.y); ++row) {
        progress.checkCancelled();
        for (int column = 0; column < int(counts.x); ++column) {
            if (const Vec2 place = low + pitch * Vec2(column + row % 2 / 2.0, row);
                place.x <= high.x) {
                placer.tryAt(place);
            }
        }
    }
    std::vector<Foothold> places = std::move(placer.places());
    while (places.size() > count) {
        places[std::size_t(random.below(int(places.size())))] = places.back();
        places.pop_back();
    }
    return places;
}

} // namespace

std::vector<Foothold> spawnPlaces(int count, const SpawnArea& area, Random& random,
                                  const Progress& progress) {
    const Vec2 one = toPlan(area.region.min, area.dimensions);
    const Vec2 other = toPlan(area.region.max, area.dimensions);
    const Vec2 half = glm::max(glm::abs(other - one) / 2.0 - area.body.radius, 0.0);
    const Vec2 low = (one + other) / 2.0 - half;
    const auto wanted = std::size_t(count);
    Placer placer(area);
    for (int misses = 0; placer.places().size() < wanted && misses < mostMisses;) {
        progress.checkCancelled();
        misses = placer.tryAt(low + 2.0 * half * Vec2{random.uniform(), random.uniform()})
                     ? 0
                     : misses + 1;
    }
    std::vector<Foothold> packed =
        placer.places().size() < wanted
            ? latticePlaces(wanted, low, low + 2.0 * half, area, random, progress)
            : std::vector<Foothold>();
    return packed.size() > placer.places().size() ? packed : placer.places();
}

} // namespace shoal
