#include "objects/flock/roadmap_look.h"

#include "core/math.h"
#include "core/text.h"

namespace shoal {
namespace {

constexpr Color plainColor = Color::fromHex(0xdfe8f5);
constexpr Color unreachableColor = Color::fromHex(0xff4d4d);
constexpr std::size_t maxDrawnEdges = 300'000;
/// With more nodes than this, the shortest-path tree is drawn in one-pixel lines.
constexpr std::size_t maxWideLines = 20'000;

/// The arrows are cached, because sampling the whole field is too slow to repeat for each frame.
struct FieldArrows final : Cache {
    std::shared_ptr<const GoalField> field;
    std::vector<Line> arrows;
};

double furthestOf(const GoalField& field) {
    double furthest = 1e-9;
    for (std::uint32_t node = 0; node < field.goalNode(); ++node) {
        furthest = std::max(furthest, field.reaches(node) ? field.distanceOf(node) : 0);
    }
    return furthest;
}

Color distanceColor(double distance, double furthest) {
    return heatColor(1 - std::min(distance / furthest, 1.0));
}

std::vector<Line> arrowsOf(const GoalField& field, const Box& box, int dimensions) {
    const Vec3 size = box.size();
    const double spacing = std::max({size.x, size.y, size.z, 1e-9}) / (dimensions == 2 ? 44 : 16);
    const glm::ivec3 counts = glm::max(glm::round(size / spacing), 1.0);
    const double furthest = furthestOf(field);
    std::vector<Line> arrows;
    for (int i = 0; i < counts.x * counts.y * counts.z; ++i) {
        const Vec3 cell(i % counts.x, i / counts.x % counts.y, i / (counts.x * counts.y));
        const Vec3 place = box.min + size * (cell + 0.5) / Vec3(counts);
        if (field.roadmap()->space().clearanceAt(place, 0, 0) < 0) {
            continue;
        }
        if (const std::optional<Bearing> bearing = field.bearingAt(place, 0)) {
            const Vec3 half = bearing->direction * (0.3 * spacing);
            arrows.push_back({place - half, place + half, 1.5F,
                              distanceColor(bearing->remaining, furthest).faded(0.85), true});
        }
    }
    return arrows;
}

void addEdges(const GoalField& field, Picture& picture) {
    const Roadmap& roadmap = *field.roadmap();
    const Color color =
        plainColor.faded(std::clamp(12 / std::sqrt(double(roadmap.edgeCount()) + 1), 0.04, 0.3));
    const std::uint32_t stride = 1 + std::uint32_t(roadmap.edgeCount() / maxDrawnEdges);
    for (std::uint32_t node = 0; node < field.goalNode(); node += stride) {
        for (const std::uint32_t other : roadmap.neighboursOf(node)) {
            if (other < node) {
                picture.traces.insert(picture.traces.end(), {{field.placeOf(node), color},
                                                             {field.placeOf(other), color}});
            }
        }
    }
}

void addTree(const GoalField& field, double furthest, Picture& picture) {
    for (std::uint32_t node = 0; node < field.goalNode(); ++node) {
        if (!field.reaches(node)) {
            continue;
        }
        const Color color = distanceColor(field.distanceOf(node), furthest).faded(0.8);
        const Point from = field.placeOf(node);
        const Point to = field.placeOf(field.nextOf(node));
        if (field.goalNode() > maxWideLines) {
            picture.traces.insert(picture.traces.end(), {{from, color}, {to, color}});
        } else {
            picture.lines.push_back({from, to, 1.25F, color});
        }
    }
}

} // namespace

void describeOverlays(const std::shared_ptr<const GoalField>& field, const Box& box,
                      const RoadmapSettings& settings, const Context& context, Picture& picture) {
    const Roadmap& roadmap = *field->roadmap();
    picture.readings = {{"Edges", "", double(roadmap.edgeCount())},
                        {"Longest edge", "m", roadmap.connectionRadius()},
                        {"Nodes with a way", "", double(field->reachingCount())}};
    if (settings.connectionRadius == 0) {
        picture.automaticValues = {{"connection_radius", roadmap.connectionRadius()}};
    }
    for (std::uint32_t node = 0; settings.showNodes && node < field->goalNode(); ++node) {
        picture.spheres.push_back(
            {field->placeOf(node), float(roadmap.spacing() / 25),
             !field->goal() || field->reaches(node) ? plainColor : unreachableColor});
    }
    if (settings.showEdges) {
        addEdges(*field, picture);
    }
    if (field->reachingCount() == 0 || !(settings.showTree || settings.showField)) {
        return;
    }
    const double furthest = furthestOf(*field);
    picture.legend = {
        "0",
        concat(roundedTo(furthest, math::powerOfTen(math::orderOfMagnitude(furthest) - 1)),
               " m to the goal"),
        {heatColor(1), heatColor(0.75), heatColor(0.5), heatColor(0.25), heatColor(0)}};
    if (settings.showTree) {
        addTree(*field, furthest, picture);
    }
    if (settings.showField) {
        auto& cache = context.cache<FieldArrows>();
        if (std::exchange(cache.field, field) != field) {
            cache.arrows = arrowsOf(*field, box, context.world.dimensions);
        }
        picture.lines.insert(picture.lines.end(), cache.arrows.begin(), cache.arrows.end());
    }
}

Value inspectGraph(const GoalField& field) {
    Value::Items nodes;
    Value::Items edges;
    Value::Items distances;
    for (std::uint32_t node = 0; node < field.goalNode() + (field.goal() ? 1 : 0); ++node) {
        nodes.push_back(toValue(field.placeOf(node)));
        distances.push_back(field.reaches(node) ? field.distanceOf(node) : Value());
        for (const std::uint32_t other :
             node == field.goalNode() ? field.goalEdges() : field.roadmap()->neighboursOf(node)) {
            if (other < node) {
                edges.push_back(Value::list({other, node}));
            }
        }
    }
    return Value::record({{"nodes", Value::list(std::move(nodes))},
                          {"edges", Value::list(std::move(edges))},
                          {"goal_node", field.goal() ? field.goalNode() : Value()},
                          {"distance", Value::list(std::move(distances))}});
}

} // namespace shoal
