#pragma once

#include "objects/springs/pin_carrier.h"
#include "scene/gestures.h"
#include "sim/catalog.h"

namespace shoal {

/// A spring of a mesh or a thread of a cloth, between the nodes `a` and `b`, at one frame.
struct Link {
    std::uint32_t a;
    std::uint32_t b;
    double restLength;
    double stiffness;
    /// This is true for a spring. A thread goes slack under compression.
    bool resistsCompression;
};

/// The base of spring meshes and cloths, which own a batch of nodes joined by links that can be
/// cut. The Stepper moves the nodes, and the batch holds their state.
class NodeObject : public Behaviour {
public:
    void handleInput(const Context& context, ParticleStore& particles, const Event& gesture) final;
    void influence(const Context& context, Interval interval, Influences& influences) const final;
    void spawn(const Context& context, const Surroundings& surroundings,
               ParticleStore& particles) final;
    std::vector<std::optional<double>> measure(const Context& context) const final;
    Value inspect(const Context& context) const final;
    void hash(Hasher& /*hasher*/) const final {}
    Activity activity(const Context& /*context*/) const final { return Activity::Moving; }

protected:
    static const ParticleBatch& batchOf(const Context& context) {
        return *context.particles.find(context.self.serial);
    }

    /// Returns the links that have not been cut or torn.
    virtual std::vector<Link> links(const Context& context) const = 0;
    /// Returns the elastic energy that is not in the links, in joules.
    virtual double otherElasticEnergy(const Context& /*context*/) const { return 0; }
    /// Removes the links that the stroke crosses.
    virtual void cut(const Cut& stroke, ParticleBatch& nodes) = 0;

    /// Moves each node that is not pinned out of the obstacles.
    static void moveNodesOutOfObstacles(ParticleBatch& nodes, const Context& context);
    /// Adds a sphere for each node and sets the extent. A selected object also gets its readings.
    void describeNodes(double radius, const Context& context, Picture& picture) const;

    PinCarrier& carrier() { return m_carrier; }

private:
    PinCarrier m_carrier;
};

inline constexpr Color pinColor = Color::fromHex(0xf2f5fa);

/// Completes a type with the family, the gestures and the metrics of spring meshes and cloths.
ObjectType nodeType(TypeSchema schema, TypeRuntime runtime);

} // namespace shoal
