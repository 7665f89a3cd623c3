#include "sim/contact_overlay.h"

#include "core/math.h"
#include "core/text.h"

namespace shoal {
namespace {

/// Only this many of the strongest contacts are drawn.
constexpr std::size_t maxDrawnContacts = 20'000;
/// A particle that is within this share of its radius of a wall or an obstacle touches it.
constexpr double touchingGapShare = 0.01;
constexpr Color unknownForceColor = Color::fromHex(0xf2f5fa);

struct DrawnContact {
    Vec3 from;
    Vec3 to;
    double force;
    /// Whether it is a normal that starts at the point of contact.
    bool isNormal;
};

void addForceChains(const ParticleStore& store, const Environment& environment,
                    std::vector<DrawnContact>& drawn) {
    const auto batchOf = [&](std::uint64_t key) { return store.find(std::uint32_t(key >> 32U)); };
    for (const CachedImpulse& contact : store.contactCache()) {
        const Particle* a = batchOf(contact.a)->find(std::uint32_t(contact.a));
        const Particle* b = batchOf(contact.b)->find(std::uint32_t(contact.b));
        if (a && b && contact.acceleration > 0) {
            const double mass =
                1 / (1 / batchOf(contact.a)->material.mass + 1 / batchOf(contact.b)->material.mass);
            drawn.push_back({a->position,
                             a->position + environment.offset(a->position, b->position),
                             mass * contact.acceleration, false});
        }
    }
}

void addNormal(const Vec3& point, const Vec3& tip, float width, Color color, Frame& frame) {
    frame.contactLines.push_back({point, tip, width, color});
    frame.contactLines.push_back({point, glm::mix(point, tip, 0.05), width + 3, color});
}

/// The exact solvers keep no force for a body on a wall or an obstacle, so those are drawn in
/// white.
void addSurfaceContacts(const ParticleBatch& batch, const Surroundings& surroundings,
                        Frame& frame) {
    const double radius = batch.material.radius;
    std::vector<ContactPlane> planes;
    for (const Particle& particle : batch.particles) {
        if (frame.contactLines.size() < maxDrawnContacts &&
            !surroundings.isClear(particle.position, (1 + touchingGapShare) * radius)) {
            surroundings.findContactPlanes({particle.position, radius, touchingGapShare * radius},
                                           planes);
            for (const ContactPlane& plane : planes) {
                if (plane.gap <= touchingGapShare * radius) {
                    addNormal(particle.position - plane.normal * radius, particle.position, 1,
                              unknownForceColor, frame);
                }
            }
        }
    }
}

} // namespace

void describeContacts(const ParticleStore& store, const Surroundings& surroundings, Frame& frame) {
    std::vector<DrawnContact> drawn;
    addForceChains(store, surroundings.environment(), drawn);
    for (const ParticleBatch& batch : store.batches()) {
        for (const ContactPoint& point : batch.contactPoints) {
            drawn.push_back({point.position, point.position + point.normal * (2 * point.thickness),
                             point.force, true});
        }
        if (batch.kind == BatchKind::Particles || batch.kind == BatchKind::SpringMesh) {
            addSurfaceContacts(batch, batch.nodes.empty() ? surroundings : surroundings.forNodes(),
                               frame);
        }
    }
    if (drawn.empty()) {
        frame.contactCaption = frame.contactLines.empty()
                                   ? "Nothing touches"
                                   : "White marks are contacts with walls and obstacles";
        return;
    }
    const std::size_t count = drawn.size();
    std::ranges::sort(drawn, std::greater(), &DrawnContact::force);
    drawn.resize(std::min(count, maxDrawnContacts));
    // The scale ends a little below the maximum, which flickers.
    const double strong = drawn[drawn.size() / 50].force;
    const double top = roundedTo(strong, math::powerOfTen(math::orderOfMagnitude(strong)));
    for (auto contact = drawn.rbegin(); contact != drawn.rend(); ++contact) {
        const double share = std::min(std::sqrt(contact->force / top), 1.0);
        const auto width = float(1 + 3 * share);
        contact->isNormal
            ? addNormal(contact->from, contact->to, width / 2 + 0.5F, heatColor(share), frame)
            : frame.contactLines.push_back({contact->from, contact->to, width, heatColor(share)});
    }
    frame.contactCaption = concat(count, count == 1 ? " contact" : " contacts",
                                  " with a force: red is ", top, " N or more");
}

} // namespace shoal
