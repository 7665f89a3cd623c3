#include "support/cloth_crossings.h"

namespace shoal::test {
namespace {

struct ClothTriangle {
    std::array<const Particle*, 3> corners;
    Box box;
};

double volumeOf(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    return glm::dot(glm::cross(b - a, c - a), d - a);
}

int countSidesThrough(const ClothTriangle& sides, const ClothTriangle& face) {
    const Vec3 a = face.corners[0]->position;
    const Vec3 b = face.corners[1]->position;
    const Vec3 c = face.corners[2]->position;
    // Smaller volumes are only the rounding of points that lie in one plane.
    const double least = 1e-9 * std::pow(glm::distance(a, b), 3);
    int count = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const std::array ends{sides.corners[i], sides.corners[(i + 1) % 3]};
        const Vec3 p = ends[0]->position;
        const Vec3 q = ends[1]->position;
        const double side = volumeOf(a, b, c, p) > 0 ? 1 : -1;
        count += int(std::ranges::find_first_of(ends, face.corners) == ends.end() &&
                     std::min({side * volumeOf(a, b, c, p), -side * volumeOf(a, b, c, q),
                               -side * volumeOf(p, q, a, b), -side * volumeOf(p, q, b, c),
                               -side * volumeOf(p, q, c, a)}) > least);
    }
    return count;
}

} // namespace

int countClothCrossings(const World& world) {
    std::vector<ClothTriangle> triangles;
    for (const ParticleBatch& batch : world.state().particles.batches()) {
        batch.cloth.forEachTriangle([&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            const std::array corners{&batch.particles[a], &batch.particles[b], &batch.particles[c]};
            Box box = Box::around(corners[0]->position, 0);
            for (const Particle* corner : corners) {
                box = box.merged(Box::around(corner->position, 0));
            }
            triangles.push_back({corners, box});
        });
    }
    std::ranges::sort(triangles, {}, [](const ClothTriangle& each) { return each.box.min.x; });
    int count = 0;
    for (auto one = triangles.begin(); one != triangles.end(); ++one) {
        for (auto other = one + 1; other != triangles.end() && other->box.min.x <= one->box.max.x;
             ++other) {
            if (one->box.meets(other->box)) {
                count += countSidesThrough(*one, *other) + countSidesThrough(*other, *one);
            }
        }
    }
    return count;
}

} // namespace shoal::test
