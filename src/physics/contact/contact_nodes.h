#pragma once

#include "physics/solver.h"

#include <array>

namespace shoal {

using NodeIndex = std::uint32_t;

class StiffSprings;

/// A push lasts for a whole sub-step, or it is an impact.
enum class PushKind { Lasting, Impact };

/// One batch of a contact island, and the range of the island's nodes that its bodies are.
struct ContactObject {
    ParticleBatch* batch;
    /// The surroundings as its bodies meet them.
    const Surroundings* surroundings;
    NodeIndex first;
    NodeIndex count;
    /// The length that its margins are measured by: a cloth's shorter cell side, or else its
    /// radius.
    double size;
    /// Those of a mesh, if it has any.
    StiffSprings* stiffSprings = nullptr;

    const ParticleMaterial& material() const { return batch->material; }
    bool isCloth() const { return batch->kind == BatchKind::Cloth; }
    bool isMesh() const { return batch->kind == BatchKind::SpringMesh; }
    bool isParticles() const { return batch->kind == BatchKind::Particles; }
};

/// A vertex, an edge or a triangle of an object, by its nodes.
struct Feature {
    std::array<NodeIndex, 3> nodes{};
    std::uint8_t count = 0;
    /// Whether it is not just the boundary of a larger feature. A ball's vertex is exposed, and so
    /// is a thread that borders no triangle.
    bool isExposed = false;

    std::span<const NodeIndex> corners() const { return std::span(nodes).first(count); }
};

/// A few features that lie close together. It is a leaf of the broad phase: a cloth's node with its
/// cell, a mesh's node or spring, or a particle.
struct FeaturePatch {
    std::array<Feature, 6> all;
    std::uint8_t count = 0;

    std::span<const Feature> features() const { return std::span(all).first(count); }
};

/// The bodies of a contact island, in one set of arrays. Particles count as nodes too.
struct ContactNodes {
    /// Lists the island's bodies, and reads their positions. Their moves are set to 0.
    void load(const Island& island);

    std::size_t size() const { return particles.size(); }
    BodyTag tagOf(NodeIndex node) const;
    const ContactObject& objectOf(NodeIndex node) const { return objects[objectIndices[node]]; }

    std::size_t patchCount(const ContactObject& object) const;
    FeaturePatch patchOf(const ContactObject& object, std::uint32_t index) const;

    /// Returns the weights of a feature's corners at its point that is nearest to `point`.
    Vec3 nearestWeightsOf(const Feature& feature, const Vec3& point) const;
    Vec3 pointOf(const Feature& feature, const Vec3& weights) const {
        const Vec3& origin = positions[feature.nodes[0]];
        const Vec3 point = feature.count > 1
                               ? origin + (positions[feature.nodes[1]] - origin) * weights.y
                               : origin;
        return feature.count > 2 ? point + (positions[feature.nodes[2]] - origin) * weights.z
                                 : point;
    }

    std::vector<ContactObject> objects;
    std::vector<std::uint32_t> objectIndices;
    std::vector<Particle*> particles;
    /// It is 0 for a node that is pinned or held.
    std::vector<double> inverseMasses;
    /// Where each node is at the beginning of the sub-step.
    std::vector<Vec3> positions;
    /// Its velocity times the length of the sub-step.
    std::vector<Vec3> moves;
    /// The part of that which the forces have added in this sub-step. It is 0 in a cloth.
    std::vector<Vec3> kicks;
    /// A further change of its position in this sub-step, which gives it no velocity.
    std::vector<Vec3> shifts;

private:
    /// Whether a spring ends at each node.
    std::vector<bool> m_hasSpring;
};

} // namespace shoal
