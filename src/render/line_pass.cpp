#include "render/line_pass.h"

namespace shoal {
namespace {

/// These codes say which part an instance draws. line.vert uses the same numbers.
constexpr float plainLine = 0;
constexpr float arrowShaft = 1;
constexpr float arrowHead = 2;

struct Stroke {
    Point from;
    Point to;
    float width;
    float part;
    Color color;
};

} // namespace

LinePass::LinePass()
    : m_buffer(sizeof(Stroke), {{offsetof(Stroke, from), 3},
                                {offsetof(Stroke, to), 3},
                                {offsetof(Stroke, width), 1},
                                {offsetof(Stroke, part), 1},
                                {offsetof(Stroke, color), 4, true}}) {}

void LinePass::draw(const ViewUniforms& view, std::span<const Line> lines, float depthBias) const {
    std::vector<Stroke> strokes;
    for (const Line& line : lines) {
        strokes.push_back(
            {line.from, line.to, line.width, line.arrow ? arrowShaft : plainLine, line.color});
        if (line.arrow) {
            strokes.push_back({line.from, line.to, line.width, arrowHead, line.color});
        }
    }
    m_program.use(view);
    m_program.set("depthBias", depthBias);
    m_buffer.upload(std::as_bytes(std::span(strokes)));
    m_buffer.draw(4, strokes.size());
}

} // namespace shoal
