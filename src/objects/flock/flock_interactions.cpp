#include "objects/flock/flock_interactions.h"

#include "core/text.h"
#include "objects/flock/agent_group.h"
#include "sim/scene_reader.h"

namespace shoal {

ExtraRules extraRulesOf(const FlockSettings& settings, const Context& context, double time) {
    const auto otherFlocks = [&](std::span<const std::string> names) {
        std::vector<Serial> owners =
            names.empty() ? std::vector<Serial>() : context.state.serialsOf(names);
        std::erase_if(owners, [&](Serial owner) {
            return owner == context.self.serial || !context.particles.find(owner);
        });
        return owners;
    };
    ExtraRules extra{otherFlocks(settings.chases), otherFlocks(settings.flees)};
    for (std::size_t i = 0; i < settings.rules.size(); ++i) {
        if (const RuleSettings& rule = settings.rules[i]; !rule.acceleration.empty()) {
            extra.formulas.push_back(
                {bindFormula(rule.acceleration, concat("rules[", i, "].acceleration"), context,
                             {time, time}),
                 rule.weight});
        }
    }
    return extra;
}

std::int64_t catchPrey(ParticleBatch& prey, const Surroundings& surroundings,
                       const Context& context) {
    const AgentGroup& flock = *context.state.entityOf(prey.owner).behaviour->agents();
    const double end = surroundings.begin() + surroundings.seconds();
    std::int64_t catches = 0;
    for (const std::uint32_t id : findCaught(*context.particles.find(context.self.serial), prey,
                                             boidGridOf(context), surroundings.seconds())) {
        // Another flock may have caught it in this same interval.
        if (Particle& boid = prey.particles[id]; boid.born < end) {
            Random random(context.random().bits(), concat(end, " ", prey.owner, " ", id));
            boid.position = flock.startingPlace(prey, surroundings, context, random);
            boid.born = end;
            ++catches;
        }
    }
    return catches;
}

} // namespace shoal
