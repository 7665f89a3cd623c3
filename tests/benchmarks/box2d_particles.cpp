#include "benchmarks/particle_engines.h"

#include <box2d/box2d.h>

namespace shoal::bench {
namespace {

b2Vec2 toBox2d(const Vec3& vector) {
    return {float(vector.x), float(vector.y)};
}

/// Circles that neither spin nor sleep, with the manual's 8 and 3 iterations and no continuous
/// test.
class Box2dEngine final : public ParticleEngine {
public:
    explicit Box2dEngine(const ParticleWorkload& workload)
        : m_world(toBox2d({0, -workload.gravity, 0})) {
        m_world.SetAllowSleeping(false);
        m_world.SetContinuousPhysics(false);
        b2FixtureDef fixture;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.restitution = float(workload.restitution);
        fixture.restitutionThreshold = 0;

        b2BodyDef definition;
        b2Body* walls = m_world.CreateBody(&definition);
        const Vec3 half = workload.size / 2.0;
        for (const Vec3& side : {Vec3(-1, 1, 0), Vec3(3, 1, 0), Vec3(1, -1, 0), Vec3(1, 3, 0)}) {
            b2PolygonShape wall;
            wall.SetAsBox(float(half.x), float(half.y), toBox2d(half * side), 0);
            fixture.shape = &wall;
            walls->CreateFixture(&fixture);
        }

        b2CircleShape circle;
        circle.m_radius = float(particleRadius);
        fixture.shape = &circle;
        definition.type = b2_dynamicBody;
        definition.fixedRotation = true;
        for (const MotionState& course : workload.particles) {
            definition.position = toBox2d(course.position);
            definition.linearVelocity = toBox2d(course.velocity);
            m_bodies.emplace_back(m_world.CreateBody(&definition))->CreateFixture(&fixture);
        }
    }

    void step() override { m_world.Step(float(frameSeconds), 8, 3); }

    std::vector<MotionState> particles() const override {
        std::vector<MotionState> courses;
        for (const b2Body* body : m_bodies) {
            const b2Vec2& place = body->GetPosition();
            const b2Vec2& velocity = body->GetLinearVelocity();
            courses.push_back({{place.x, place.y, 0}, {velocity.x, velocity.y, 0}});
        }
        return courses;
    }

private:
    b2World m_world;
    std::vector<b2Body*> m_bodies;
};

} // namespace

std::unique_ptr<ParticleEngine> box2dEngine(const ParticleWorkload& workload) {
    return std::make_unique<Box2dEngine>(workload);
}

} // namespace shoal::bench
