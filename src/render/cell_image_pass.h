#pragma once

#include "render/gl_objects.h"
#include "sim/frame.h"

#include <deque>

namespace shoal {

/// Draws each cell image from one texture. The shader marches a ray through the cells to find the
/// raised blocks, so the cost depends on the pixels covered and not on the number of cells.
class CellImagePass {
public:
    void draw(const ViewUniforms& view, std::span<const CellImage* const> images);

private:
    /// The texture of one cell image. Binding it uploads only the rows that have changed.
    class Texture {
    public:
        Texture();
        Texture(const Texture&) = delete;
        Texture& operator=(const Texture&) = delete;
        ~Texture();

        void bind(const CellImage& image);

    private:
        unsigned m_texture = 0;
        CellImage m_uploaded;
    };

    ShaderProgram m_program{"cells"};
    AttributeBuffer m_noAttributes{0, {}};
    std::deque<Texture> m_textures;
};

} // namespace shoal
