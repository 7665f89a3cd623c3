#pragma once

#include "render/gl_objects.h"
#include "sim/frame.h"

namespace shoal {

/// Draws things that are too numerous to antialias: particles as points, and traces as one-pixel
/// lines.
class PointPass {
public:
    PointPass();

    /// In 3D each point also gets a shadow on the floor, unless there are very many.
    void drawPoints(const ViewUniforms& view, std::span<const Sphere> points,
                    const Box& bounds) const;
    void drawTraces(const ViewUniforms& view, std::span<const TracePoint> traces) const;

private:
    ShaderProgram m_program{"point"};
    AttributeBuffer m_points;
    AttributeBuffer m_traces;
};

} // namespace shoal
