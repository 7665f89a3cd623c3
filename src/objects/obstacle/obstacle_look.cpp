#include "objects/obstacle/obstacle_look.h"

#include "objects/marks.h"

namespace shoal {

using Form = ObstacleSettings::Form;

MeshInstance meshOf(const ObstacleSettings& settings, const std::shared_ptr<const Model>& model,
                    int dimensions) {
    static const auto sphere = std::make_shared<const Skin>(skinOf(capsuleMesh(0)));
    static const auto cylinder = std::make_shared<const Skin>(skinOf(cylinderMesh()));
    static const auto wedge = std::make_shared<const Skin>(skinOf(wedgeMesh()));
    const double radius = settings.radius;
    MeshInstance mesh{.scale = Vec3(radius)};
    switch (settings.shape) {
    case Form::Box:
        mesh = {.skin = cubeSkin(), .scale = settings.size / 2.0};
        break;
    case Form::Sphere:
        mesh.skin = sphere;
        break;
    case Form::Capsule:
        mesh.skin = std::make_shared<Skin>(skinOf(capsuleMesh(settings.height / 2 / radius)));
        break;
    case Form::Cylinder:
        mesh = {.skin = cylinder, .scale = {radius, settings.height / 2, radius}};
        break;
    case Form::Wedge:
        mesh = {.skin = wedge, .scale = settings.size / 2.0};
        break;
    case Form::Mesh:
        mesh = {.skin = {model, &model->skin}, .scale = Vec3(settings.scale)};
        break;
    }
    mesh.scale.z = dimensions == 2 ? 0 : mesh.scale.z;
    return mesh;
}

void addShapeHandles(const ObstacleSettings& settings, const Placement& placement, int dimensions,
                     Picture& picture) {
    if (settings.shape == Form::Box || settings.shape == Form::Wedge) {
        addFaceHandles(settings.size, placement, dimensions, picture);
    } else if (settings.shape == Form::Sphere) {
        picture.handles.push_back(radiusHandle(settings.radius, placement));
    } else if (settings.shape != Form::Mesh) {
        const Vec3 left = -placement.axes[0];
        picture.handles.push_back({.key = "radius",
                                   .value = settings.radius,
                                   .place = placement.origin + left * settings.radius,
                                   .axis = left});
        const double half =
            settings.height / 2 + (settings.shape == Form::Capsule ? settings.radius : 0);
        for (const Vec3& outwards : {placement.axes[1], -placement.axes[1]}) {
            picture.handles.push_back({.kind = Handle::Kind::Face,
                                       .key = "height",
                                       .value = settings.height,
                                       .place = placement.origin + outwards * half,
                                       .axis = outwards,
                                       .origin = placement.origin});
        }
    }
}

} // namespace shoal
