#include "objects/springs/node_object.h"

#include "objects/bodies.h"
#include "scene/codecs.h"
#include "sim/moving_objects.h"

namespace shoal {

void NodeObject::handleInput(const Context& context, ParticleStore& particles,
                             const Event& gesture) {
    if (gesture.verb == cutGesture().verb) {
        cut(cutOf(gesture), particles.batch(context.self.serial));
    } else {
        handleGrab(gesture, context, particles);
    }
}

void NodeObject::influence(const Context& context, Interval interval,
                           Influences& influences) const {
    limitToSteadyMove(interval, context, influences);
}

void NodeObject::spawn(const Context& context, const Surroundings& surroundings,
                       ParticleStore& particles) {
    m_carrier.drivePins(particles.batch(context.self.serial),
                        {surroundings.begin(), surroundings.begin() + surroundings.seconds()},
                        context);
}

std::vector<std::optional<double>> NodeObject::measure(const Context& context) const {
    const ParticleBatch& batch = batchOf(context);
    const std::vector<Link> intact = links(context);
    double elasticEnergy = otherElasticEnergy(context);
    std::optional<double> greatestStrain;
    for (const Link& link : intact) {
        const double stretch =
            glm::distance(batch.particles[link.a].position, batch.particles[link.b].position) -
            link.restLength;
        elasticEnergy +=
            link.resistsCompression || stretch > 0 ? link.stiffness * stretch * stretch / 2 : 0;
        if (link.restLength > 0) {
            greatestStrain = std::max(greatestStrain.value_or(-1), stretch / link.restLength);
        }
    }
    Vec3 moment(0);
    double mass = 0;
    for (std::size_t i = 0; i < batch.particles.size(); ++i) {
        moment += batch.particles[i].position * batch.massOf(i);
        mass += batch.massOf(i);
    }
    std::vector<std::optional<double>> values{batch.kineticEnergy(), elasticEnergy, greatestStrain,
                                              double(intact.size())};
    for (int axis = 0; axis < 3; ++axis) {
        values.push_back(mass > 0 ? std::optional(moment[axis] / mass) : std::nullopt);
    }
    return values;
}

Value NodeObject::inspect(const Context& context) const {
    Value::Items pairs;
    for (const Link& link : links(context)) {
        pairs.push_back(Value::list({link.a, link.b}));
    }
    return Value::record({{"springs", Value::list(std::move(pairs))}});
}

void NodeObject::moveNodesOutOfObstacles(ParticleBatch& nodes, const Context& context) {
    for (std::size_t i = 0; i < nodes.particles.size(); ++i) {
        context.progress.checkCancelled();
        if (Vec3& place = nodes.particles[i].position; !nodes.nodes[i].pinned) {
            place =
                context.surroundings().forNodes().outsideObstacles(place, nodes.material.radius, 0);
        }
    }
}

void NodeObject::describeNodes(double radius, const Context& context, Picture& picture) const {
    const ParticleBatch& batch = batchOf(context);
    for (std::size_t i = 0; i < batch.particles.size(); ++i) {
        const Vec3& place = batch.particles[i].position;
        picture.spheres.push_back(
            {place, float(radius), batch.nodes[i].pinned ? pinColor : context.self.color});
        const Box box = Box::around(place, batch.material.radius);
        picture.extent = picture.extent.value_or(box).merged(box);
    }
    picture.bodyCount = batch.particles.size();
    if (context.selected) {
        const std::vector<std::optional<double>> values = measure(context);
        picture.readings = {
            {"Kinetic energy", "J", *values[0]},
            {"Elastic energy", "J", *values[1]},
            {"Greatest strain", "%", 100 * values[2].value_or(0)},
            {"Intact", "", *values[3]},
            {"Centre", "m",
             Vec3(values[4].value_or(0), values[5].value_or(0), values[6].value_or(0))}};
    }
}

ObjectType nodeType(TypeSchema schema, TypeRuntime runtime) {
    schema.family = "springs";
    schema.canMove = true;
    schema.gestures = {grabGesture(), releaseGesture(), cutGesture(), setBodiesGesture()};
    runtime.hasMechanics = true;
    runtime.metrics = {"kinetic_energy", "elastic_energy", "max_strain", "springs",
                       "center_x",       "center_y",       "center_z"};
    return {std::move(schema), std::move(runtime)};
}

} // namespace shoal
