#include "render/renderer.h"

#include "render/guides.h"
#include "render/picking.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// The shapes of all the visible objects.
struct Shapes {
    std::vector<Sphere> spheres;
    std::vector<Line> lines;
    std::vector<const CellImage*> cellImages;
};

Shapes gather(const Frame& frame, std::span<const ObjectId> selection) {
    Shapes shapes;
    for (const Picture& picture : frame.pictures) {
        if (!picture.visible) {
            continue;
        }
        shapes.spheres.insert(shapes.spheres.end(), picture.spheres.begin(), picture.spheres.end());
        shapes.lines.insert(shapes.lines.end(), picture.lines.begin(), picture.lines.end());
        for (const CellImage& image : picture.cellImages) {
            shapes.cellImages.push_back(&image);
        }
        if (picture.extent && std::ranges::find(selection, picture.object) != selection.end()) {
            addSelectionLines(*picture.extent, frame.dimensions, shapes.lines);
        }
    }
    return shapes;
}

void beginPicture(Vec2 pixels) {
    glViewport(0, 0, GLsizei(std::lround(pixels.x)), GLsizei(std::lround(pixels.y)));
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_STENCIL_TEST);
    glDepthMask(GL_TRUE);
    glClearColor(float(backgroundColor.red) / 255, float(backgroundColor.green) / 255,
                 float(backgroundColor.blue) / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

} // namespace

void Renderer::draw(const Frame& frame, const Camera& camera, std::span<const ObjectId> selection,
                    double pixelRatio) {
    const ViewUniforms view{.worldToClip = camera.worldToClip(contentsOf(frame)),
                            .cameraAxes = camera.axes(),
                            .eye = camera.eye(),
                            .size = camera.size(),
                            .pixelRatio = float(pixelRatio),
                            .orthographic = camera.isOrthographic(),
                            .twoDimensional = frame.dimensions == 2};
    const Shapes shapes = gather(frame, selection);
    m_spheres.upload(shapes.spheres);
    beginPicture(camera.size() * pixelRatio);
    drawFloor(view, frame.bounds);

    glEnable(GL_DEPTH_TEST);
    m_cellImages.draw(view, shapes.cellImages);
    glEnable(GL_BLEND);
    m_spheres.draw(view);

    // What is see-through comes last, and hides nothing.
    glDepthMask(GL_FALSE);
    m_lines.draw(view, guideLines(frame, camera), -1);
    m_lines.draw(view, frame.overlay, -1);
    if (!view.twoDimensional) {
        m_spheres.drawShadows(view, frame.bounds);
    }
    m_lines.draw(view, shapes.lines, 1);

    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    glUseProgram(0);
}

void Renderer::drawFloor(const ViewUniforms& view, const Box& bounds) const {
    m_floorProgram.use(view);
    m_floorProgram.set("boundsMin", glm::vec3(bounds.min));
    m_floorProgram.set("boundsMax", glm::vec3(bounds.max));
    m_noAttributes.draw(4, 1);
}

} // namespace shoal
