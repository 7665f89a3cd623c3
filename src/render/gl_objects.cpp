#include "render/gl_objects.h"

#include "core/error.h"

#include <QFile>

#include <epoxy/gl.h>
#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace shoal {
namespace {

QByteArray shaderSource(const std::string& file) {
    QFile source(":/shaders/" + QString::fromStdString(file));
    return source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
}

} // namespace

ShaderProgram::ShaderProgram(const std::string& name) : m_program(glCreateProgram()) {
    std::string messages;
    std::array<char, 2048> log{};
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const QByteArray source =
            shaderSource("view.glsl") +
            shaderSource(name + (stage == GL_VERTEX_SHADER ? ".vert" : ".frag"));
        const char* text = source.constData();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        messages += log.data();
        glAttachShader(m_program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(m_program);
    GLint linked = GL_FALSE;
    glGetProgramiv(m_program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        glGetProgramInfoLog(m_program, log.size(), nullptr, log.data());
        glDeleteProgram(m_program);
        throw Error({.place = "shader " + name, .cause = messages + log.data()});
    }
}

ShaderProgram::~ShaderProgram() {
    glDeleteProgram(m_program);
}

void ShaderProgram::use(const ViewUniforms& view) const {
    glUseProgram(m_program);
    glUniformMatrix4fv(glGetUniformLocation(m_program, "worldToClip"), 1, GL_FALSE,
                       glm::value_ptr(view.worldToClip));
    glUniform2fv(glGetUniformLocation(m_program, "viewSize"), 1, glm::value_ptr(view.size));
    glUniform1i(glGetUniformLocation(m_program, "orthographic"), view.orthographic);
    glUniform1i(glGetUniformLocation(m_program, "twoDimensional"), view.twoDimensional);
    set("cameraAxes", view.cameraAxes);
    set("eye", view.eye);
    glUniform4fv(glGetUniformLocation(m_program, "water"), 1, glm::value_ptr(view.water));
    set("tankMin", view.tankMin);
    set("tankMax", view.tankMax);
    set("seconds", view.seconds);
    set("pixelRatio", view.pixelRatio);
}

void ShaderProgram::set(const char* name, float value) const {
    glUniform1f(glGetUniformLocation(m_program, name), value);
}

void ShaderProgram::set(const char* name, const glm::vec3& value) const {
    glUniform3fv(glGetUniformLocation(m_program, name), 1, glm::value_ptr(value));
}

void ShaderProgram::set(const char* name, const glm::mat3& value) const {
    glUniformMatrix3fv(glGetUniformLocation(m_program, name), 1, GL_FALSE, glm::value_ptr(value));
}

AttributeBuffer::AttributeBuffer(std::size_t stride, std::initializer_list<Attribute> attributes,
                                 Rate rate)
    : m_stride(stride), m_attributes(attributes), m_rate(rate) {
    glGenVertexArrays(1, &m_array);
    glGenBuffers(1, &m_buffer);
    glBindVertexArray(m_array);
    attach(0);
    glBindVertexArray(0);
}

void AttributeBuffer::attach(unsigned firstLocation) const {
    glBindBuffer(GL_ARRAY_BUFFER, m_buffer);
    for (GLuint location = firstLocation; const Attribute& attribute : m_attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, attribute.components,
                              attribute.bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, attribute.bytes,
                              static_cast<GLsizei>(m_stride),
                              reinterpret_cast<const void*>(attribute.offset));
        glVertexAttribDivisor(location++, m_rate == Rate::Instance ? 1 : 0);
    }
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

AttributeBuffer::~AttributeBuffer() {
    glDeleteBuffers(1, &m_buffer);
    glDeleteVertexArrays(1, &m_array);
}

void AttributeBuffer::upload(std::span<const std::byte> structs) const {
    glBindBuffer(GL_ARRAY_BUFFER, m_buffer);
    glBufferData(GL_ARRAY_BUFFER, std::ssize(structs), structs.data(), GL_STREAM_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

void AttributeBuffer::draw(int vertices, std::size_t instances) const {
    if (instances > 0) {
        glBindVertexArray(m_array);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, vertices, static_cast<GLsizei>(instances));
        glBindVertexArray(0);
    }
}

void AttributeBuffer::drawVertices(Primitive primitive, std::size_t vertices) const {
    if (vertices > 0) {
        glBindVertexArray(m_array);
        glDrawArrays(primitive == Primitive::Points  ? GL_POINTS
                     : primitive == Primitive::Lines ? GL_LINES
                                                     : GL_TRIANGLES,
                     0, static_cast<GLsizei>(vertices));
        glBindVertexArray(0);
    }
}

void AttributeBuffer::drawInstancesOf(const AttributeBuffer& model, std::size_t vertices,
                                      std::size_t instances) const {
    if (instances > 0) {
        glBindVertexArray(m_array);
        model.attach(unsigned(m_attributes.size()));
        glDrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices),
                              static_cast<GLsizei>(instances));
        glBindVertexArray(0);
    }
}

} // namespace shoal
