#include "render/cell_image_pass.h"

#include <epoxy/gl.h>

#include <algorithm>

namespace shoal {

CellImagePass::Texture::Texture() {
    glGenTextures(1, &m_texture);
}

CellImagePass::Texture::~Texture() {
    glDeleteTextures(1, &m_texture);
}

void CellImagePass::Texture::bind(const CellImage& image) {
    glBindTexture(GL_TEXTURE_2D, m_texture);
    const bool resized = m_uploaded.width != image.width || m_uploaded.height() != image.height();
    if (resized) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height(), 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    const bool all = resized || *m_uploaded.palette != *image.palette;
    bool changed = false;
    std::vector<Color> texels(image.width);
    for (int y = 0; y < image.height(); ++y) {
        if (!all && m_uploaded.rows[y] == image.rows[y]) {
            continue;
        }
        std::ranges::transform(*image.rows[y], texels.begin(), [&](std::uint8_t index) {
            const auto [color, raised] = (*image.palette)[index];
            return Color{color.red, color.green, color.blue, std::uint8_t(raised ? 255 : 0)};
        });
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, y, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        texels.data());
        changed = true;
    }
    if (changed) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    m_uploaded = image;
}

void CellImagePass::draw(const ViewUniforms& view, std::span<const CellImage* const> images) {
    constexpr int boxStripVertices = 14;
    while (m_textures.size() > images.size()) {
        m_textures.pop_back();
    }
    glActiveTexture(GL_TEXTURE0);
    m_program.use(view);
    // Only the far faces of the box are drawn. They cover each pixel once, even when the eye is
    // inside the box.
    glEnable(GL_CULL_FACE);
    glCullFace(GL_BACK);
    for (std::size_t i = 0; i < images.size(); ++i) {
        const CellImage& image = *images[i];
        (i < m_textures.size() ? m_textures[i] : m_textures.emplace_back()).bind(image);
        m_program.set("origin", glm::vec3(image.placement.origin));
        m_program.set("axes", glm::mat3(image.placement.axes));
        m_program.set("cellSize", float(image.cellSize));
        m_program.set("extent", glm::vec3(image.size() / image.cellSize));
        m_noAttributes.draw(boxStripVertices, 1);
    }
    glDisable(GL_CULL_FACE);
    glBindTexture(GL_TEXTURE_2D, 0);
}

} // namespace shoal
