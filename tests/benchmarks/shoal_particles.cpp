#include "benchmarks/particle_engines.h"
#include "objects/builtin_types.h"
#include "sim/world.h"

namespace shoal::bench {
namespace {

Scene sceneOf(const ParticleWorkload& workload) {
    Scene scene;
    scene.world = Value::record({{"dimensions", workload.dimensions},
                                 {"gravity", toValue(Vec3(0, -workload.gravity, 0))},
                                 {"bounds", boxTable({}).write({Vec3(0), workload.size})}});
    scene.objects.push_back(
        {.id = scene.takeId(),
         .type = "cloud",
         .name = "cloud",
         .keys = Value::record(
             {{"count", 0}, {"radius", particleRadius}, {"restitution", workload.restitution}})});
    return scene;
}

class ShoalEngine final : public ParticleEngine {
public:
    explicit ShoalEngine(const ParticleWorkload& workload)
        : m_world(sceneOf(workload), builtinTypes()) {
        WorldState state = m_world.state();
        std::vector<Particle>& particles = state.particles.batches().front().particles;
        for (const MotionState& course : workload.particles) {
            particles.push_back(
                {course.position, course.velocity, std::uint32_t(particles.size())});
        }
        m_world.restore(std::move(state));
    }

    void step() override { m_world.step(); }

    std::vector<MotionState> particles() const override {
        std::vector<MotionState> courses;
        for (const Particle& particle : m_world.state().particles.batches().front().particles) {
            courses.push_back({particle.position, particle.velocity});
        }
        return courses;
    }

private:
    World m_world;
};

} // namespace

std::unique_ptr<ParticleEngine> shoalEngine(const ParticleWorkload& workload) {
    return std::make_unique<ShoalEngine>(workload);
}

} // namespace shoal::bench
