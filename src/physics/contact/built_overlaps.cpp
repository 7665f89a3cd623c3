#include "physics/contact/built_overlaps.h"

namespace shoal {
namespace {

/// Features that are less deep in each other than this share of their thickness merely touch.
constexpr double touchingDepthShare = 1e-3;

bool isNew(const ContactObject& object) {
    return object.batch->particles.front().born >= object.surroundings->begin() - 1e-9;
}

bool isRenewedWithIslands(const ParticleBatch& batch, std::uint32_t other) {
    return batch.kind != BatchKind::Cloth ||
           (other != batch.owner && other != BuiltOverlap::obstacles);
}

/// One feature of a pair that belongs to a mesh or a cloth, and the owner of the other feature.
struct PairSide {
    const Feature& feature;
    const ContactObject& object;
    std::uint32_t other;

    bool isListed() const {
        return std::ranges::all_of(feature.corners(), [this](NodeIndex node) {
            return std::ranges::binary_search(object.batch->builtOverlaps,
                                              BuiltOverlap{node - object.first, other});
        });
    }
};

template <class Visit>
void forEachSide(const FeaturePair& pair, const ContactNodes& nodes, Visit visit) {
    for (const auto& [own, other] :
         {std::pair(&pair.first, &pair.second), std::pair(&pair.second, &pair.first)}) {
        if (own->count > 0 && !nodes.objectOf(own->nodes[0]).isParticles()) {
            visit(PairSide{*own, nodes.objectOf(own->nodes[0]),
                           other->count > 0 ? nodes.objectOf(other->nodes[0]).batch->owner
                                            : BuiltOverlap::obstacles});
        }
    }
}

} // namespace

bool mayHaveBuiltOverlaps(const ContactObject& object) {
    return !object.isParticles() && (isNew(object) || !object.batch->builtOverlaps.empty());
}

void dropBuiltOverlaps(const ContactNodes& nodes, bool isIntervalBeginning, bool isForIslands,
                       std::vector<FeaturePair>& pairs) {
    if (std::ranges::none_of(nodes.objects, mayHaveBuiltOverlaps)) {
        return;
    }
    std::vector<std::vector<BuiltOverlap>> renewed(nodes.objects.size());
    for (const FeaturePair& pair : pairs) {
        forEachSide(pair, nodes, [&](const PairSide& side) {
            if (pair.gap() < -touchingDepthShare * pair.thickness &&
                isRenewedWithIslands(*side.object.batch, side.other) == isForIslands &&
                ((isIntervalBeginning && isNew(side.object)) || side.isListed())) {
                for (const NodeIndex node : side.feature.corners()) {
                    renewed[nodes.objectIndices[node]].push_back(
                        {node - side.object.first, side.other});
                }
            }
        });
    }
    for (std::size_t index = 0; index < nodes.objects.size(); ++index) {
        ParticleBatch& batch = *nodes.objects[index].batch;
        if (mayHaveBuiltOverlaps(nodes.objects[index])) {
            std::vector<BuiltOverlap>& list = batch.builtOverlaps;
            std::erase_if(list, [&](const BuiltOverlap& entry) {
                return isRenewedWithIslands(batch, entry.owner) == isForIslands;
            });
            list.insert(list.end(), renewed[index].begin(), renewed[index].end());
            std::ranges::sort(list);
            list.erase(std::ranges::unique(list).begin(), list.end());
        }
    }
    std::erase_if(pairs, [&](const FeaturePair& pair) {
        bool isLeftAlone = false;
        forEachSide(pair, nodes, [&](const PairSide& side) { isLeftAlone |= side.isListed(); });
        return isLeftAlone;
    });
}

void forgetPartedOverlaps(ParticleBatch& batch) {
    std::erase_if(batch.builtOverlaps, [&](const BuiltOverlap& entry) {
        return isRenewedWithIslands(batch, entry.owner);
    });
}

} // namespace shoal
