#include "formats/export_meshes.h"

#include "core/text.h"
#include "formats/output_file.h"

#include <numbers>

namespace shoal {

Skin ballSkin() {
    std::vector<Vec3> vertices;
    for (const double a : {-1, 1}) {
        for (const double b : {-std::numbers::phi, std::numbers::phi}) {
            vertices.insert(vertices.end(), {{0, a, b}, {a, b, 0}, {b, 0, a}});
        }
    }
    Skin skin;
    // The icosahedron's edges are 2 long. Each triple of neighbours is a face, which is taken once,
    // in counter-clockwise order, and split into four.
    const auto areNeighbours = [&](int a, int b) {
        return a != b && glm::distance(vertices[a], vertices[b]) < 2.1;
    };
    for (int i = 0; i < 12 * 12 * 12; ++i) {
        const std::array at{i % 12, i / 12 % 12, i / 144};
        const Vec3 a = vertices[at[0]];
        const Vec3 b = vertices[at[1]];
        const Vec3 c = vertices[at[2]];
        if (at[0] < std::min(at[1], at[2]) && areNeighbours(at[0], at[1]) &&
            areNeighbours(at[1], at[2]) && areNeighbours(at[2], at[0]) &&
            glm::dot(glm::cross(a, b), c) > 0) {
            for (const Vec3& corner :
                 {a, a + b, a + c, b, b + c, a + b, c, a + c, b + c, a + b, b + c, a + c}) {
                skin.corners.push_back({direction(corner), direction(corner)});
            }
        }
    }
    return skin;
}

Skin skinOf(const MeshInstances& instances) {
    Skin skin = *instances.skin;
    for (Skin::Corner& corner : skin.corners) {
        corner.position =
            instances.axes * (Vec3(corner.position) - instances.middle) * instances.length;
        corner.normal = direction(instances.axes * Vec3(corner.normal));
    }
    return skin;
}

Skin wallSkinOf(const CellImage& image) {
    const Skin cube = skinOf(cubeMesh());
    const double height = image.blockHeight > 0 ? image.blockHeight : image.cellSize;
    Skin skin;
    for (int y = 0; y < image.height(); ++y) {
        const auto isRaised = [&](int x) {
            return x < image.width && (*image.palette)[(*image.rows[y])[x]].raised;
        };
        for (int begin = 0, end = 0; begin < image.width; begin = ++end) {
            while (isRaised(end)) {
                ++end;
            }
            const Vec3 low(begin * image.cellSize, 0, y * image.cellSize);
            const Vec3 size((end - begin) * image.cellSize, height, image.cellSize);
            for (const Skin::Corner& corner :
                 std::span(cube.corners).first(end > begin ? cube.corners.size() : 0)) {
                skin.corners.push_back(
                    {low + (Vec3(corner.position) + 1.0) / 2.0 * size, corner.normal});
            }
        }
    }
    return skin;
}

void writeObj(const FilePath& path, const Frame& frame) {
    OutputFile output(path);
    std::size_t written = 0;
    for (const Picture& picture : frame.pictures) {
        TriangleMesh mesh = picture.walkable ? *picture.walkable : TriangleMesh();
        if (picture.sheet) {
            std::ranges::transform(std::span(picture.spheres).first(picture.bodyCount),
                                   std::back_inserter(mesh.vertices), &Sphere::center);
            mesh.triangles = picture.sheet->triangles;
        }
        if (mesh.vertices.empty()) {
            continue;
        }
        std::string name = picture.name;
        std::ranges::replace_if(
            name, [](unsigned char letter) { return letter <= ' ' || letter == '\\'; }, '_');
        output.write(concat("o ", name, "\ns 1\n"));
        for (const glm::vec3& vertex : mesh.vertices) {
            const Vec3 place = roundedTo(Vec3(vertex), 1e-7);
            output.write(concat("v ", place.x, " ", place.y, " ", place.z, "\n"));
        }
        for (const auto& triangle : mesh.triangles) {
            output.write(concat("f ", written + triangle[0] + 1, " ", written + triangle[1] + 1,
                                " ", written + triangle[2] + 1, "\n"));
        }
        written += mesh.vertices.size();
    }
    if (written == 0) {
        throw Error({.file = toUtf8(path), .cause = "the scene has no cloth or navmesh to write"});
    }
    output.commit();
}

} // namespace shoal
