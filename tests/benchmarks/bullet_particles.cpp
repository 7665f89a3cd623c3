#include "benchmarks/particle_engines.h"

#include <btBulletDynamicsCommon.h>

#include <deque>

namespace shoal::bench {
namespace {

btVector3 toBullet(const Vec3& vector) {
    return {btScalar(vector.x), btScalar(vector.y), btScalar(vector.z)};
}

Vec3 fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

/// Spheres that neither spin nor sleep, between planes, with the default solver's ten iterations.
class BulletEngine final : public ParticleEngine {
public:
    explicit BulletEngine(const ParticleWorkload& workload) {
        m_world.setGravity(toBullet({0, -workload.gravity, 0}));
        m_world.getSolverInfo().m_restitutionVelocityThreshold = 0;
        for (const MotionState& course : workload.particles) {
            btRigidBody& body = add(1, m_sphere, course.position, workload);
            body.setLinearVelocity(toBullet(course.velocity));
            body.setActivationState(DISABLE_DEACTIVATION);
        }
        m_count = m_bodies.size();
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 inwards = Mat3(1)[axis];
            add(0, m_walls.emplace_back(toBullet(inwards), 0), Vec3(0), workload);
            add(0, m_walls.emplace_back(toBullet(-inwards), 0), workload.size, workload);
        }
    }

    void step() override { m_world.stepSimulation(btScalar(frameSeconds), 0); }

    std::vector<MotionState> particles() const override {
        std::vector<MotionState> courses;
        for (std::size_t i = 0; i < m_count; ++i) {
            courses.push_back({fromBullet(m_bodies[i]->getCenterOfMassPosition()),
                               fromBullet(m_bodies[i]->getLinearVelocity())});
        }
        return courses;
    }

private:
    btRigidBody& add(btScalar mass, btCollisionShape& shape, const Vec3& position,
                     const ParticleWorkload& workload) {
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape);
        info.m_startWorldTransform.setOrigin(toBullet(position));
        info.m_friction = 0;
        info.m_restitution = btScalar(workload.restitution);
        m_world.addRigidBody(m_bodies.emplace_back(std::make_unique<btRigidBody>(info)).get());
        return *m_bodies.back();
    }

    btSphereShape m_sphere{btScalar(particleRadius)};
    std::deque<btStaticPlaneShape> m_walls;
    std::vector<std::unique_ptr<btRigidBody>> m_bodies;
    std::size_t m_count = 0;
    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btDiscreteDynamicsWorld m_world{&m_dispatcher, &m_broadphase, &m_solver, &m_configuration};
};

} // namespace

std::unique_ptr<ParticleEngine> bulletEngine(const ParticleWorkload& workload) {
    return std::make_unique<BulletEngine>(workload);
}

} // namespace shoal::bench
