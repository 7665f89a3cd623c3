#include "render/point_pass.h"

namespace shoal {

PointPass::PointPass()
    : m_points(sizeof(Sphere), {{offsetof(Sphere, center), 3}, {offsetof(Sphere, color), 4, true}},
               AttributeBuffer::Rate::Vertex),
      m_traces(sizeof(TracePoint),
               {{offsetof(TracePoint, place), 3}, {offsetof(TracePoint, color), 4, true}},
               AttributeBuffer::Rate::Vertex) {}

void PointPass::drawPoints(const ViewUniforms& view, std::span<const Sphere> points,
                           const Box& bounds) const {
    constexpr std::size_t maxShadowedPoints = 20'000;
    m_program.use(view);
    m_program.set("boundsMin", glm::vec3(bounds.min));
    m_program.set("boundsMax", glm::vec3(bounds.max));
    m_points.upload(std::as_bytes(points));
    if (!view.twoDimensional && points.size() <= maxShadowedPoints) {
        m_program.set("onFloor", 1.0F);
        m_points.drawVertices(AttributeBuffer::Primitive::Points, points.size());
    }
    m_program.set("onFloor", 0.0F);
    m_points.drawVertices(AttributeBuffer::Primitive::Points, points.size());
}

void PointPass::drawTraces(const ViewUniforms& view, std::span<const TracePoint> traces) const {
    m_program.use(view);
    m_program.set("onFloor", 0.0F);
    m_traces.upload(std::as_bytes(traces));
    m_traces.drawVertices(AttributeBuffer::Primitive::Lines, traces.size());
}

} // namespace shoal
