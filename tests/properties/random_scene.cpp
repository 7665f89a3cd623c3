#include "properties/random_scene.h"

#include "core/text.h"
#include "support/scenes.h"

namespace shoal::test {
namespace {

template <class T>
T oneOf(Random& random, std::initializer_list<T> choices) {
    return choices.begin()[random.bits() % choices.size()];
}

double powerOfTen(Random& random, double low, double high) {
    return std::pow(10, random.uniform(low, high));
}

/// Writes the text of one scene. It draws the same random numbers whatever the units are.
class SceneWriter {
public:
    SceneWriter(std::uint64_t seed, const SceneUnits& units)
        : m_random(seed), m_disturbances(~seed), m_units(units),
          m_dimensions(m_random.chance(0.5) ? 2 : 3), m_isRound(m_random.chance(0.5)),
          m_restitution(oneOf(m_random, {0.0, 0.3, 0.8, 0.95, 1.0, 1.0})),
          m_friction(oneOf(m_random, {0.0, 0.0, 0.5})),
          m_massDecades(oneOf(m_random, {0.0, 0.5, 1.5, 3.0})) {}

    RandomScene write(bool isMixed) {
        const std::string boundary = oneOf(m_random, {"walls", "walls", "walls", "wrap", "open"});
        // In a wrapped world, falling out at the bottom and in at the top would gain energy.
        const double gravity = boundary != "wrap" && m_random.chance(0.7) ? 9.81 : 0;
        m_result.keepsEnergy = m_restitution == 1 && m_friction == 0;
        m_result.keepsMomentum = boundary != "walls" && gravity == 0;
        addSurroundings(boundary == "walls");
        const double kind = m_random.uniform();
        if (isMixed) {
            addMixture(boundary == "wrap");
        } else if (kind < 0.5) {
            addBalls();
        } else if (kind < 0.9) {
            addMesh(boundary == "wrap");
        } else if (kind < 0.95) {
            addHeap();
        } else {
            addCloth(boundary == "wrap", {-0.5, 3.7, 0}, 90);
        }
        m_result.scene = sceneOf(
            concat("'world': {'dimensions': ", m_dimensions, ", 'boundary': '", boundary,
                   "', 'gravity': ", vector({0, -gravity, 0}, speed() / m_units.time),
                   ", 'bounds': {'min': ", place({-2, 0, -2}), ", 'max': ", place({2, 4, 2}),
                   "}, 'frame_rate': ", m_units.frames / m_units.time, "}, 'objects': [",
                   joined(m_objects), "]"));
        return m_result;
    }

private:
    double speed() const { return m_units.length / m_units.time; }
    double stiffness() const { return m_units.mass / (m_units.time * m_units.time); }
    static std::string vector(const Vec3& value, double unit) { return toText(value * unit); }
    std::string place(const Vec3& value) const { return vector(value, m_units.length); }
    Vec3 flat(const Vec3& value) const {
        return {value.x, value.y, m_dimensions == 2 ? 0 : value.z};
    }
    double randomMass() { return powerOfTen(m_random, -m_massDecades, m_massDecades); }

    std::string joined(std::vector<std::string> items) const {
        if (m_units.isReversed) {
            std::ranges::reverse(items);
        }
        std::string text;
        for (const std::string& item : items) {
            text += (text.empty() ? "" : ", ") + item;
        }
        return text;
    }

    std::string surfaceKeys() const {
        return concat("'restitution': ", m_restitution, ", 'friction': ", m_friction);
    }

    std::string randomVelocity() {
        const double size = oneOf(m_random, {0.0, 0.0, 0.05, 1.0, 3.0, 20.0});
        const Vec3 any = m_random.direction(m_dimensions);
        const Vec3 heading = m_isRound ? glm::round(any) : any;
        return vector(heading * size + m_disturbances.direction(m_dimensions) * m_units.disturbance,
                      speed());
    }

    /// Returns a place that is clear of the places before it. Round ones touch each other and the
    /// floor exactly, as those that people type do.
    Vec3 freePlace(double radius) {
        for (double spread = 0.3;; spread *= 1.05) {
            const Vec3 any =
                m_random.within({Vec3(-1, 0, -1), Vec3(1, 2, 1)}) * std::min(spread, 1.0);
            const Vec3 point =
                flat(m_isRound ? glm::round(any / 0.2) * 0.2 : any) + Vec3(0, radius, 0);
            if (std::ranges::all_of(m_taken, [&](const auto& taken) {
                    return glm::distance(taken.first, point) > radius + taken.second - 1e-12;
                })) {
                m_taken.emplace_back(point, radius);
                return point;
            }
        }
    }

    void addSurroundings(bool hasWalls) {
        if (m_random.chance(0.3)) {
            const Vec3 center = freePlace(0.4);
            const Vec3 turn = m_random.within(Box::around(Vec3(0), m_isRound ? 0 : 90));
            m_objects.push_back(concat(
                "{'type': 'obstacle', 'shape': '", oneOf(m_random, {"box", "sphere", "cylinder"}),
                "', 'position': ", place(center), ", 'rotation': ", toText(turn),
                ", 'size': ", place(Vec3(0.4)), ", 'radius': ", 0.3 * m_units.length,
                ", 'height': ", 0.4 * m_units.length, "}"));
            m_result.keepsMomentum = false;
        }
        if (m_random.chance(0.15)) {
            addPiston();
        } else if (hasWalls && m_random.chance(0.3)) {
            m_objects.push_back(
                concat("{'type': 'obstacle', 'name': 'plate', 'position': ", place({plateX, 2, 0}),
                       ", 'size': ", place({0.001, 40, 40}), "}"));
            m_result.hasPlate = true;
        }
        if (m_random.chance(0.2)) {
            const double strength = oneOf(m_random, {-1.0, 1.0, 5.0});
            m_objects.push_back(
                concat("{'type': 'attractor', 'name': 'attractor', 'position': ", place({0, 1, 0}),
                       ", 'strength': ", strength * m_units.length * speed() * speed(),
                       ", 'softening': ", oneOf(m_random, {0.02, 0.1}) * m_units.length, "}"));
            m_result.keepsMomentum = false;
        }
        if (m_random.chance(0.1)) {
            m_objects.push_back(concat("{'type': 'medium', 'drag': ",
                                       powerOfTen(m_random, -1, 2) * m_units.mass / m_units.time,
                                       "}"));
            m_result.keepsEnergy = m_result.keepsMomentum = false;
        }
    }

    /// It starts clear of everything, and may reach the floor.
    void addPiston() {
        const double lowest = oneOf(m_random, {0.2, 0.45, 1.0});
        const double period = oneOf(m_random, {0.5, 2.0});
        m_objects.push_back(
            concat("{'type': 'obstacle', 'shape': '", oneOf(m_random, {"box", "sphere"}),
                   "', 'position': ", place({1.5, 1, 0}), ", 'size': ", place(Vec3(0.4)),
                   ", 'radius': ", 0.2 * m_units.length, ", 'motion': {'kind': 'shuttle', 'to': ",
                   place({0, lowest, 0}), ", 'period': ", period * m_units.time, "}}"));
        m_result.hasPiston = true;
        m_result.keepsEnergy = m_result.keepsMomentum = false;
    }

    void addBalls() {
        const int count = oneOf(m_random, {1, 2, 2, 3, 3, 5, 8});
        for (int i = 0; i < count; ++i) {
            const double radius = m_isRound ? 0.1 : m_random.uniform(0.03, 0.2);
            const Vec3 position = freePlace(radius);
            const double mass = randomMass();
            m_objects.push_back(
                concat("{'type': 'ball', 'name': 'ball", i, "', 'position': ", place(position),
                       ", 'velocity': ", randomVelocity(), ", 'radius': ", radius * m_units.length,
                       ", 'mass': ", mass * m_units.mass, ", ", surfaceKeys(), "}"));
        }
    }

    void addHeap() {
        const double heavy = powerOfTen(m_random, 0, 4);
        m_objects.push_back(concat("{'type': 'ball', 'position': ", place({0, 3.5, 0}),
                                   ", 'radius': ", 0.3 * m_units.length,
                                   ", 'mass': ", heavy * m_units.mass, ", ", surfaceKeys(), "}"));
        const double half = m_dimensions == 2 ? 1.4 : 0.6;
        m_objects.push_back(
            concat("{'type': 'cloud', 'count': 80, 'radius': ", 0.1 * m_units.length,
                   ", 'mass': ", m_units.mass, ", 'region': {'min': ", place({-half, 0, -half}),
                   ", 'max': ", place({half, 3, half}), "}, ", surfaceKeys(), "}"));
        m_result.isCrowded = true;
    }

    /// The edge of a wrapped world is a wall for nodes.
    void addMesh(bool wraps) {
        const int count = oneOf(m_random, {2, 2, 3, 4, 6});
        const bool isPinned = m_random.chance(0.4);
        const bool isBraced = m_random.chance(0.5);
        const double base = powerOfTen(m_random, 1, 11);
        const double damping = m_random.chance(0.5) ? 0 : powerOfTen(m_random, -1, 4);
        const double slack = m_random.chance(0.2) ? 0.9 : 1;
        const bool movesAsOne = m_random.chance(0.7);
        const std::string common = randomVelocity();
        std::vector<Vec3> places;
        std::vector<std::string> springs;
        std::string nodes;
        double lightest = 1e9;
        for (int i = 0; i < count; ++i) {
            places.push_back(freePlace(0.1));
            const double mass = randomMass();
            lightest = std::min(lightest, mass);
            const std::string own = randomVelocity();
            nodes += concat(i > 0 ? ", " : "", "{'position': ", place(places.back()),
                            ", 'mass': ", mass * m_units.mass,
                            ", 'velocity': ", movesAsOne ? common : own,
                            ", 'pinned': ", isPinned && i == 0 ? "true}" : "false}");
            for (int other = isBraced ? 0 : std::max(i - 1, 0); other < i; ++other) {
                // The phase of a fast vibration can decide the outcome, so it is disturbed too.
                const double k = base * m_random.uniform(0.5, 2) * (1 + m_units.disturbance);
                // A stiff spring that starts stretched would fling its nodes at the speed of a
                // bullet.
                const double rest = glm::distance(places[other], places[i]) * (k < 1e4 ? slack : 1);
                springs.push_back(concat("{'a': ", other, ", 'b': ", i,
                                         ", 'stiffness': ", std::min(k * stiffness(), 1e15),
                                         ", 'rest_length': ", rest * m_units.length, "}"));
            }
        }
        m_objects.push_back(concat("{'type': 'spring_mesh', 'radius': ", 0.1 * m_units.length,
                                   ", 'damping': ", damping * m_units.mass / m_units.time, ", ",
                                   surfaceKeys(), ", 'nodes': [", nodes, "], 'springs': [",
                                   joined(springs), "]}"));
        m_result.mayBounceRigidly = std::max(std::sqrt(base / lightest), damping / lightest) > 100;
        m_result.keepsEnergy = m_result.keepsEnergy && damping == 0;
        m_result.keepsMomentum = m_result.keepsMomentum && !isPinned && !wraps;
    }

    void addMixture(bool wraps) {
        addBalls();
        for (int count = oneOf(m_random, {0, 1, 1, 2}); count > 0; --count) {
            addMesh(wraps);
        }
        if (m_random.chance(0.5)) {
            addCloth(wraps, {-0.5, 3.7, 0}, 90);
        }
        if (m_dimensions == 3 && m_random.chance(0.3)) {
            addCloth(wraps, {-0.55, 3.6, 0.1}, -90);
        }
    }

    void addCloth(bool wraps, const Vec3& position, double maxTilt) {
        const bool isPinned = m_random.chance(0.5);
        const double k = powerOfTen(m_random, 1, 9);
        const double tilt = m_random.uniform() * maxTilt;
        m_objects.push_back(
            concat("{'type': 'cloth', 'position': ", place(flat(position)),
                   ", 'rotation': ", toText(Vec3(tilt, 0, 0)), ", 'size': ", place({1, 1, 0}),
                   ", 'resolution': [6, 6], 'mass': ", m_units.mass,
                   ", 'stiffness': ", std::min(k * stiffness(), 1e15),
                   ", 'thickness': ", 0.02 * m_units.length, ", 'friction': ", m_friction,
                   ", 'pins': '", isPinned ? "top_corners" : "none", "'}"));
        m_result.keepsEnergy = false;
        m_result.keepsMomentum = m_result.keepsMomentum && !isPinned && !wraps;
        m_result.isCrowded = true;
    }

    Random m_random;
    Random m_disturbances;
    SceneUnits m_units;
    int m_dimensions;
    bool m_isRound;
    double m_restitution;
    double m_friction;
    double m_massDecades;
    std::vector<std::pair<Vec3, double>> m_taken;
    std::vector<std::string> m_objects;
    RandomScene m_result;
};

} // namespace

/// Time goes with the root of the length, which keeps gravity at 9.81 m/s². Above a size, gravity
/// grows instead, so that a run does not take minutes.
SceneUnits randomUnits(std::uint64_t seed) {
    Random random(seed, "units");
    // On a larger scale an attractor would be stronger than a scene may state.
    const double maxDecade = randomScene(seed, {}).scene.find("attractor") ? 3 : 4;
    const double length = random.chance(0.3) ? 1 : powerOfTen(random, -3, maxDecade);
    const double time = std::min(std::sqrt(length), 3.0);
    return {.length = length,
            .time = time,
            .mass = powerOfTen(random, -3, 3) * std::min(1.0, time * time),
            .frames = oneOf(random, {4, 24, 30, 60, 60, 144, 300})};
}

RandomScene randomScene(std::uint64_t seed, const SceneUnits& units) {
    return SceneWriter(seed, units).write(false);
}

RandomScene randomMixedScene(std::uint64_t seed, const SceneUnits& units) {
    return SceneWriter(seed, units).write(true);
}

} // namespace shoal::test
