#include "benchmarks/cloth_workloads.h"
#include "core/error.h"
#include "core/text.h"

#include <mujoco/mujoco.h>

#include <array>
#include <memory>

namespace shoal::bench {

/// With fewer steps, or a softer `solref`, the flex stretches by more than 3 %.
ClothResult drapeInMujoco(int side) {
    constexpr int stepsPerFrame = 16;
    const double spacing = 2.0 / (side - 1);
    const std::string xml = concat(
        "<mujoco><size memory='500M'/><option solver='CG' tolerance='1e-6' timestep='",
        1.0 / 60 / stepsPerFrame,
        "'/><worldbody><geom type='plane' size='5 5 1' friction='0.5'/>"
        "<geom type='sphere' size='0.5' pos='0 0 0.5' friction='0.5'/>"
        "<flexcomp name='cloth' type='grid' dim='2' mass='1' radius='0.01' pos='0 0 1.5' count='",
        side, " ", side, " 1' spacing='", spacing, " ", spacing, " ", spacing,
        "'><edge equality='true' solref='0.004 1'/><contact selfcollide='auto' friction='0.5'/>"
        "</flexcomp></worldbody></mujoco>");
    std::array<char, 500> complaint{};
    const std::unique_ptr<mjSpec, decltype(&mj_deleteSpec)> spec(
        mj_parseXMLString(xml.c_str(), nullptr, complaint.data(), int(complaint.size())),
        mj_deleteSpec);
    const std::unique_ptr<mjModel, decltype(&mj_deleteModel)> model(
        spec ? mj_compile(spec.get(), nullptr) : nullptr, mj_deleteModel);
    if (!model) {
        throw Error({.cause = concat("MuJoCo refused the drape: ",
                                     spec ? mjs_getError(spec.get()) : complaint.data())});
    }
    const std::unique_ptr<mjData, decltype(&mj_deleteData)> data(mj_makeData(model.get()),
                                                                 mj_deleteData);
    return measureCloth(
        drapeFrames,
        [&] {
            for (int step = 0; step < stepsPerFrame; ++step) {
                mj_step(model.get(), data.get());
            }
        },
        [&] {
            return greatestThreadStrain(side, 2, [&](int node) {
                const mjtNum* place = data->flexvert_xpos + std::ptrdiff_t{3} * node;
                return Vec3(place[0], place[1], place[2]);
            });
        });
}

} // namespace shoal::bench
