#pragma once

#include "scene/gestures.h"
#include "sim/catalog.h"

namespace shoal {

/// A spring or a thread as it is at some frame.
struct Link {
    std::uint32_t a;
    std::uint32_t b;
    double restLength;
    double stiffness;
    /// A thread goes slack instead.
    bool pushes;
};

/// What spring meshes and cloths have in common: a batch of nodes, and links between them that
/// can be cut. The Stepper moves them, and the batch holds all of their state.
class NodeObject : public Behaviour {
public:
    void handleInput(const Context& context, ParticleStore& particles, const Event& gesture) final;
    std::vector<std::optional<double>> measure(const Context& context) const final;
    Value inspect(const Context& context) const final;
    void hash(Hasher& /*hasher*/) const final {}
    Activity activity(const Context& /*context*/) const final { return Activity::Moving; }

protected:
    static const ParticleBatch& batchOf(const Context& context) {
        return *context.particles.find(context.self.serial);
    }

    /// The intact ones.
    virtual std::vector<Link> links(const Context& context) const = 0;
    virtual void cut(const Cut& stroke, ParticleBatch& nodes) = 0;

    /// Moves new nodes out of the obstacles, but for the pinned ones.
    static void settleIn(ParticleBatch& nodes, const Context& context);
    /// A sphere for each node, the extent, and the readings.
    void describeNodes(double radius, const Context& context, Picture& picture) const;
};

inline constexpr Color pinColor = Color::fromHex(0xf2f5fa);

/// Fills in the family, the gestures and the metrics.
ObjectType nodeType(TypeSchema schema, TypeRuntime runtime);

} // namespace shoal
