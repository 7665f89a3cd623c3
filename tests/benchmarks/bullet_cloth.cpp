#include "benchmarks/cloth_workloads.h"

#include <BulletSoftBody/btSoftBodyHelpers.h>
#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include <memory>

namespace shoal::bench {

ClothResult swingInBullet(int side) {
    constexpr int substeps = 20;
    btSoftBodyRigidBodyCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btSoftRigidDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.getWorldInfo().m_gravity = {0, -9.81F, 0};
    const Vec3 down = firstDownDirection();
    const btVector3 hem(0, btScalar(down.y), btScalar(down.z));
    const btVector3 right(1, 0, 0);
    const std::unique_ptr<btSoftBody> cloth(btSoftBodyHelpers::CreatePatch(
        world.getWorldInfo(), {0, 0, 0}, right, hem, hem + right, side, side, 0, false));
    cloth->setTotalMass(1);
    for (int column = 0; column < side; ++column) {
        cloth->setMass(column, 0);
    }
    cloth->m_cfg.piterations = 2;
    cloth->m_cfg.collisions = 0;
    world.addSoftBody(cloth.get());
    const ClothResult result = measureCloth(
        swingFrames,
        [&] {
            for (int substep = 0; substep < substeps; ++substep) {
                world.stepSimulation(1.0F / 60 / substeps, 0);
            }
        },
        [&] {
            return greatestThreadStrain(side, 1, [&](int node) {
                const btVector3& place = cloth->m_nodes[node].m_x;
                return Vec3(place.x(), place.y(), place.z());
            });
        });
    world.removeSoftBody(cloth.get());
    return result;
}

} // namespace shoal::bench
