#include "benchmarks/pair_finders.h"

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>

#include <memory>

namespace shoal::bench {
namespace {

class Broadphase {
public:
    Broadphase(const SphereWorkload& workload, bool deferred) : m_workload(workload) {
        m_tree.m_deferedcollide = deferred;
        for (std::size_t id = 0; id < workload.radii.size(); ++id) {
            const auto [low, high] = boxOf(workload.frames.front(), id);
            m_proxies.push_back(m_tree.createProxy(
                low, high, 0, const_cast<double*>(&workload.radii[id]), 1, 1, nullptr));
        }
    }
    Broadphase(const Broadphase&) = delete;
    Broadphase& operator=(const Broadphase&) = delete;
    /// destroyProxy would go through every pair for each.
    ~Broadphase() {
        for (btBroadphaseProxy* proxy : m_proxies) {
            btAlignedFree(proxy);
        }
    }

    std::size_t countPairs(const std::vector<Vec3>& centers) {
        for (std::size_t id = 0; id < m_workload.moving; ++id) {
            const auto [low, high] = boxOf(centers, id);
            m_tree.setAabb(m_proxies[id], low, high, nullptr);
        }
        m_tree.calculateOverlappingPairs(nullptr);
        const btBroadphasePairArray& pairs =
            m_tree.getOverlappingPairCache()->getOverlappingPairArray();
        const double* radii = m_workload.radii.data();
        std::size_t count = 0;
        for (int i = 0; i < pairs.size(); ++i) {
            const auto* a = static_cast<const double*>(pairs[i].m_pProxy0->m_clientObject);
            const auto* b = static_cast<const double*>(pairs[i].m_pProxy1->m_clientObject);
            const Vec3 offset = centers[a - radii] - centers[b - radii];
            count += glm::dot(offset, offset) <= (*a + *b) * (*a + *b);
        }
        return count;
    }

private:
    /// A little larger, because Bullet works in floats.
    std::pair<btVector3, btVector3> boxOf(const std::vector<Vec3>& centers, std::size_t id) const {
        const glm::vec3 low(centers[id] - (m_workload.radii[id] + 1e-4));
        const glm::vec3 high(centers[id] + (m_workload.radii[id] + 1e-4));
        return {{low.x, low.y, low.z}, {high.x, high.y, high.z}};
    }

    const SphereWorkload& m_workload;
    btDbvtBroadphase m_tree;
    std::vector<btBroadphaseProxy*> m_proxies;
};

} // namespace

PairFinder bulletPairs(const SphereWorkload& workload, bool deferred) {
    return [broadphase = std::make_shared<Broadphase>(workload, deferred)](
               const std::vector<Vec3>& centers) { return broadphase->countPairs(centers); };
}

} // namespace shoal::bench
