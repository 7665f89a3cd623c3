#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

/// RAII wrappers for OpenGL objects. Their context must be current whenever they are created, used
/// or destroyed.
namespace shoal {

/// The uniforms that all shaders share. view.glsl declares them.
struct ViewUniforms {
    glm::mat4 worldToClip;
    /// The camera's axes are the columns: right, up, and towards the viewer.
    glm::mat3 cameraAxes;
    glm::vec3 eye;
    /// The size of the picture, in logical pixels.
    glm::vec2 size;
    /// The number of device pixels per logical pixel.
    float pixelRatio;
    bool orthographic;
    bool twoDimensional;
    /// The water's colour in rgb, and its fog density per metre in a. The density is 0 without
    /// water.
    glm::vec4 water;
    glm::vec3 tankMin;
    glm::vec3 tankMax;
    float seconds;
};

/// A program linked from resources/shaders/NAME.vert and NAME.frag. view.glsl is put before each.
class ShaderProgram {
public:
    /// Throws an Error with the driver's log if a shader fails to compile or link.
    explicit ShaderProgram(const std::string& name);
    ShaderProgram(const ShaderProgram&) = delete;
    ShaderProgram& operator=(const ShaderProgram&) = delete;
    ~ShaderProgram();

    void use(const ViewUniforms& view) const;
    void set(const char* name, float value) const;
    void set(const char* name, const glm::vec3& value) const;
    void set(const char* name, const glm::mat3& value) const;

private:
    unsigned m_program;
};

/// A vertex buffer of structs and its vertex array, which feed the structs' members to a shader as
/// attributes.
class AttributeBuffer {
public:
    struct Attribute {
        std::size_t offset;
        int components;
        /// If this is set, the components are bytes that the shader sees from 0 to 1. Otherwise
        /// they are floats.
        bool bytes = false;
    };

    /// Whether the buffer holds a struct for each instance or for each vertex.
    enum class Rate { Instance, Vertex };
    enum class Primitive { Points, Lines, Triangles };

    AttributeBuffer(std::size_t stride, std::initializer_list<Attribute> attributes,
                    Rate rate = Rate::Instance);
    AttributeBuffer(const AttributeBuffer&) = delete;
    AttributeBuffer& operator=(const AttributeBuffer&) = delete;
    ~AttributeBuffer();

    void upload(std::span<const std::byte> structs) const;
    /// Draws one triangle strip of `vertices` vertices for each instance.
    void draw(int vertices, std::size_t instances) const;
    void drawVertices(Primitive primitive, std::size_t vertices) const;
    /// Draws the triangles of `model` once for each instance. The model's attributes take the
    /// locations after this buffer's.
    void drawInstancesOf(const AttributeBuffer& model, std::size_t vertices,
                         std::size_t instances) const;

private:
    /// Attaches the attributes to the currently bound vertex array.
    void attach(unsigned firstLocation) const;

    std::size_t m_stride;
    std::vector<Attribute> m_attributes;
    Rate m_rate;
    unsigned m_array = 0;
    unsigned m_buffer = 0;
};

} // namespace shoal
