#include "geometry/triangle_tree.h"

#include "core/error.h"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <cstring>

namespace shoal {
namespace {

/// A relative margin for the rounding of a point and a distance to single precision.
constexpr double floatSlack = 1e-6;

struct Search {
    const std::function<double(std::uint32_t)>& visit;
    double padding;

    float padded(double range) const { return float(range * (1 + floatSlack) + padding); }
};

bool visitCandidate(RTCPointQueryFunctionArguments* arguments) {
    const Search& search = *static_cast<const Search*>(arguments->userPtr);
    const float radius = search.padded(search.visit(arguments->primID));
    const bool shrinks = radius < arguments->query->radius;
    arguments->query->radius = std::min(radius, arguments->query->radius);
    return shrinks;
}

template <class Item>
void fill(RTCGeometry geometry, RTCBufferType type, RTCFormat format,
          const std::vector<Item>& items) {
    if (void* buffer =
            rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Item), items.size())) {
        std::memcpy(buffer, items.data(), items.size() * sizeof(Item));
    }
}

} // namespace

struct TriangleTree::Handles {
    std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device{rtcNewDevice(nullptr),
                                                                     rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene{nullptr, rtcReleaseScene};
};

TriangleTree::TriangleTree(const TriangleMesh& mesh) : m_handles(std::make_unique<Handles>()) {
    RTCDevice device = m_handles->device.get();
    if (device) {
        m_handles->scene.reset(rtcNewScene(device));
        RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
        fill(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh.vertices);
        fill(geometry, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh.triangles);
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(m_handles->scene.get(), geometry);
        rtcReleaseGeometry(geometry);
        rtcSetSceneFlags(m_handles->scene.get(), RTC_SCENE_FLAG_ROBUST);
        rtcCommitScene(m_handles->scene.get());
    }
    if (!device || rtcGetDeviceError(device) != RTC_ERROR_NONE) {
        throw Error({.cause = "Embree could not index the mesh; memory may have run out"});
    }
}

TriangleTree::~TriangleTree() = default;

void TriangleTree::search(const Vec3& point, double range,
                          const std::function<double(std::uint32_t)>& visit) const {
    Search search{visit, floatSlack * glm::length(point)};
    RTCPointQuery query{float(point.x), float(point.y), float(point.z), 0, search.padded(range)};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    rtcPointQuery(m_handles->scene.get(), &query, &context, visitCandidate, &search);
}

} // namespace shoal
