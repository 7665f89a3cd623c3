#include "render/renderer.h"

#include "render/guides.h"
#include "render/picking.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// A set of mesh instances that is larger than this casts no shadows.
constexpr std::size_t maxShadowedInstances = 5000;

/// The shapes of all the visible objects.
struct Shapes {
    std::vector<Sphere> spheres;
    std::vector<Sphere> points;
    std::vector<const MeshInstances*> instanced;
    /// The bounding spheres of the instances, which cast their shadows.
    std::vector<Sphere> instancedBodies;
    /// The spheres of pictures that have their own shadows, and those shadows.
    std::vector<Sphere> shadowlessSpheres;
    std::vector<Sphere> ownShadows;
    std::vector<Line> lines;
    /// The lines of a watched body are drawn over everything, because a crowd would often hide
    /// them.
    std::vector<Line> topmostLines;
    std::vector<TracePoint> traces;
    std::vector<const MeshInstance*> opaqueMeshes;
    /// These are sorted from back to front.
    std::vector<const MeshInstance*> transparentMeshes;
    std::vector<const CellImage*> cellImages;
};

Shapes gather(const Frame& frame, const Camera& camera, std::span<const ObjectId> selection) {
    Shapes shapes;
    for (const Picture& picture : frame.pictures) {
        if (!picture.visible) {
            continue;
        }
        const auto round =
            picture.spheres.begin() +
            std::ptrdiff_t(picture.bodyLook == Picture::BodyLook::Spheres ? 0 : picture.bodyCount);
        if (picture.bodyLook == Picture::BodyLook::Points) {
            shapes.points.insert(shapes.points.end(), picture.spheres.begin(), round);
        }
        if (picture.bodyLook == Picture::BodyLook::MeshInstances) {
            shapes.instanced.push_back(&picture.instances);
            shapes.instancedBodies.insert(shapes.instancedBodies.end(), picture.spheres.begin(),
                                          picture.bodyCount <= maxShadowedInstances &&
                                                  !picture.shadows
                                              ? round
                                              : picture.spheres.begin());
        }
        std::vector<Sphere>& spheres = picture.shadows ? shapes.shadowlessSpheres : shapes.spheres;
        spheres.insert(spheres.end(), round, picture.spheres.end());
        if (picture.shadows && picture.shadows->size() <= maxShadowedInstances) {
            std::ranges::copy(*picture.shadows, std::back_inserter(shapes.ownShadows));
        }
        shapes.traces.insert(shapes.traces.end(), picture.traces.begin(), picture.traces.end());
        for (const MeshInstance& mesh : picture.meshes) {
            (mesh.isOpaque() ? shapes.opaqueMeshes : shapes.transparentMeshes).push_back(&mesh);
        }
        std::ranges::copy(picture.lines,
                          std::back_inserter(picture.watched ? shapes.topmostLines : shapes.lines));
        for (const CellImage& image : picture.cellImages) {
            shapes.cellImages.push_back(&image);
        }
        if (picture.extent && !picture.watched &&
            std::ranges::find(selection, picture.object) != selection.end()) {
            addSelectionLines(*picture.extent, frame.dimensions, shapes.lines);
        }
    }
    std::ranges::stable_sort(shapes.transparentMeshes, {},
                             [towardsEye = camera.axes()[2]](const MeshInstance* mesh) {
                                 return glm::dot(mesh->placement.origin, towardsEye);
                             });
    return shapes;
}

glm::vec4 waterOf(const Frame& frame) {
    const Color color = frame.water.value_or(Water()).color;
    return {glm::vec3(color.red, color.green, color.blue) / 255.0F,
            frame.water ? 1 / frame.water->clarity : 0};
}

void beginPicture(Vec2 pixels) {
    glViewport(0, 0, GLsizei(std::lround(pixels.x)), GLsizei(std::lround(pixels.y)));
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_STENCIL_TEST);
    glEnable(GL_PROGRAM_POINT_SIZE);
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
                            .twoDimensional = frame.dimensions == 2,
                            .water = waterOf(frame),
                            .tankMin = frame.bounds.min,
                            .tankMax = frame.bounds.max,
                            .seconds = float(frame.time)};
    const Shapes shapes = gather(frame, camera, selection);
    beginPicture(camera.size() * pixelRatio);
    frame.water ? drawTank(view) : drawFloor(view, frame.bounds);
    if (!view.twoDimensional) {
        m_meshes.drawShadows(view, shapes.opaqueMeshes, frame.bounds);
    }

    glEnable(GL_DEPTH_TEST);
    m_cellImages.draw(view, shapes.cellImages);
    m_meshes.draw(view, shapes.opaqueMeshes);
    m_instances.draw(view, shapes.instanced);
    glEnable(GL_BLEND);
    m_spheres.upload(shapes.shadowlessSpheres);
    m_spheres.draw(view);
    m_spheres.upload(shapes.spheres);
    m_spheres.draw(view);

    // Transparent things are drawn last, and write no depth.
    glDepthMask(GL_FALSE);
    m_lines.draw(view, guideLines(frame, camera), -1);
    m_lines.draw(view, frame.overlay, -1);
    if (!view.twoDimensional) {
        m_spheres.drawShadows(view, frame.bounds, 1);
        m_spheres.upload(shapes.instancedBodies);
        m_spheres.drawShadows(view, frame.bounds, 0.3F);
        m_spheres.upload(shapes.ownShadows);
        m_spheres.drawShadows(view, std::nullopt, 0.35F);
    }
    m_lines.draw(view, frame.fieldArrows, 1);
    m_points.drawTraces(view, shapes.traces);
    m_points.drawPoints(view, shapes.points, frame.bounds);
    m_meshes.draw(view, shapes.transparentMeshes);
    m_lines.draw(view, shapes.lines, 1);

    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    m_lines.draw(view, frame.contactLines, 1);
    m_lines.draw(view, shapes.topmostLines, 1);
    glUseProgram(0);
}

void Renderer::drawFloor(const ViewUniforms& view, const Box& bounds) const {
    m_floorProgram.use(view);
    m_floorProgram.set("boundsMin", glm::vec3(bounds.min));
    m_floorProgram.set("boundsMax", glm::vec3(bounds.max));
    m_noAttributes.draw(4, 1);
}

void Renderer::drawTank(const ViewUniforms& view) const {
    m_tankProgram.use(view);
    for (const float side : {0.0F, 2.0F, 3.0F, 4.0F, 5.0F}) {
        m_tankProgram.set("side", side);
        m_noAttributes.draw(4, 1);
    }
    if (!view.twoDimensional) {
        m_sandProgram.use(view);
        m_noAttributes.draw(4, 1);
    }
}

} // namespace shoal
