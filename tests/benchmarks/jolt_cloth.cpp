#include "benchmarks/cloth_workloads.h"

// Jolt's other headers need this one first.
#include <Jolt/Jolt.h>
//
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/SoftBody/SoftBodyCreationSettings.h>
#include <Jolt/Physics/SoftBody/SoftBodyMotionProperties.h>
#include <Jolt/RegisterTypes.h>

namespace shoal::bench {
namespace {

/// Each node is tethered to the pin at the top of its column.
JPH::Ref<JPH::SoftBodySharedSettings> sheetOf(int side) {
    JPH::Ref<JPH::SoftBodySharedSettings> sheet = new JPH::SoftBodySharedSettings;
    const auto columns = JPH::uint32(side);
    const double spacing = 1.0 / (side - 1);
    for (JPH::uint32 row = 0; row < columns; ++row) {
        for (JPH::uint32 column = 0; column < columns; ++column) {
            const glm::vec3 place =
                (Vec3(column, 0, 0) + firstDownDirection() * double(row)) * spacing;
            const JPH::uint32 node = row * columns + column;
            sheet->mVertices.emplace_back(JPH::Float3(place.x, place.y, place.z),
                                          JPH::Float3(0, 0, 0),
                                          row == 0 ? 0.0F : float(side * side));
            if (row > 0) {
                sheet->mEdgeConstraints.emplace_back(node - columns, node);
                sheet->mLRAConstraints.emplace_back(column, node, float(row * spacing));
            }
            if (row > 0 && column > 0) {
                sheet->mEdgeConstraints.emplace_back(node - 1, node);
            }
        }
    }
    sheet->CalculateEdgeLengths();
    sheet->Optimize();
    return sheet;
}

} // namespace

ClothResult swingInJolt(int side, int substeps) {
    JPH::RegisterDefaultAllocator();
    static JPH::Factory factory;
    JPH::Factory::sInstance = &factory;
    JPH::RegisterTypes();
    const JPH::BroadPhaseLayerInterfaceTable layers(1, 1);
    const JPH::ObjectVsBroadPhaseLayerFilter layerFilter;
    const JPH::ObjectLayerPairFilter pairFilter;
    JPH::TempAllocatorImpl memory(16U << 20U);
    JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);
    JPH::PhysicsSystem world;
    world.Init(1, 0, 16, 16, layers, layerFilter, pairFilter);

    JPH::SoftBodyCreationSettings settings(sheetOf(side), JPH::RVec3::sZero(),
                                           JPH::Quat::sIdentity(), 0);
    settings.mNumIterations = JPH::uint32(substeps);
    settings.mLinearDamping = 0;
    settings.mUpdatePosition = false;
    settings.mAllowSleeping = false;
    JPH::Body* cloth = world.GetBodyInterface().CreateSoftBody(settings);
    world.GetBodyInterface().AddBody(cloth->GetID(), JPH::EActivation::Activate);
    const auto& nodes =
        static_cast<const JPH::SoftBodyMotionProperties*>(cloth->GetMotionProperties())
            ->GetVertices();
    return measureCloth(
        swingFrames, [&] { world.Update(1.0F / 60, 1, &memory, &jobs); },
        [&] {
            return greatestThreadStrain(side, 1, [&](int node) {
                const JPH::Vec3 place = nodes[std::size_t(node)].mPosition;
                return Vec3(place.GetX(), place.GetY(), place.GetZ());
            });
        });
}

} // namespace shoal::bench
