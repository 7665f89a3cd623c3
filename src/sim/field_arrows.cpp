#include "sim/field_arrows.h"

#include "core/math.h"
#include "core/text.h"
#include "physics/particles.h"

namespace shoal {

void describeField(const Surroundings& surroundings, Frame& frame) {
    // The strength of a point source spans many powers of ten, so an arrow's length and colour
    // follow its logarithm.
    constexpr double weakestRatio = 300;
    const Environment& environment = surroundings.environment();
    const Vec3 size = frame.bounds.size();
    const double spacing = std::max({size.x, size.y, size.z}) / (frame.dimensions == 2 ? 30 : 9);
    const glm::ivec3 counts = glm::max(glm::round(size / spacing), 1.0);
    const AccelerationField field =
        surroundings.fieldOn(std::nullopt, 1, ParticleMaterial().radius);

    std::vector<std::pair<Vec3, Vec3>> samples;
    std::vector<double> strengths;
    for (int i = 0; i < counts.x * counts.y * counts.z; ++i) {
        const Vec3 cell(i % counts.x, i / counts.x % counts.y, i / (counts.x * counts.y));
        const Vec3 place = frame.bounds.min + size * (cell + 0.5) / Vec3(counts);
        const Vec3 pull =
            field.forcingAt({place, Vec3(0)}, {.born = surroundings.begin()}, 0).acceleration -
            environment.flattened(environment.gravity);
        if (lengthSquared(pull) > 0) {
            samples.emplace_back(place, pull);
            strengths.push_back(glm::length(pull));
        }
    }
    if (samples.empty()) {
        frame.fieldCaption = "Apart from gravity, no force acts here on a body at rest";
        return;
    }
    // The scale ends at the 98th percentile, because the maximum flickers whenever a source passes
    // close to a sample point.
    const auto strong = strengths.begin() + std::ssize(strengths) * 98 / 100;
    std::ranges::nth_element(strengths, strong);
    const auto toOneDigit = [](double value) {
        return roundedTo(value, math::powerOfTen(math::orderOfMagnitude(value)));
    };
    const double top = toOneDigit(*strong);
    const double bottom = toOneDigit(top / weakestRatio);
    for (const auto& [place, pull] : samples) {
        const double share = std::clamp(
            math::log10(glm::length(pull) / bottom) / math::log10(top / bottom), 0.0, 1.0);
        const Vec3 half = direction(pull) * (spacing * (0.1 + 0.3 * share));
        frame.fieldArrows.push_back(
            {place - half, place + half, 1.5, heatColor(share).faded(0.35 + 0.5 * share), true});
    }
    frame.fieldCaption = concat("Force on 1 kg, from ", bottom, " N (blue) to ", top, " N (red)");
}

} // namespace shoal
