#pragma once

#include "geometry/skin.h"
#include "render/gl_objects.h"

#include <map>
#include <memory>

namespace shoal {

/// Caches each Skin in a vertex buffer for as long as the Skin exists.
class SkinBuffers {
public:
    /// Returns a skin's buffer, uploading it on first use. Its attributes are each corner's
    /// position, normal and tint.
    const AttributeBuffer& of(const std::shared_ptr<const Skin>& skin) {
        using Corner = Skin::Corner;
        std::unique_ptr<AttributeBuffer>& buffer = m_buffers[skin];
        if (!buffer) {
            const std::initializer_list<AttributeBuffer::Attribute> attributes{
                {offsetof(Corner, position), 3},
                {offsetof(Corner, normal), 3},
                {offsetof(Corner, tint), 4, true}};
            buffer = std::make_unique<AttributeBuffer>(sizeof(Corner), attributes,
                                                       AttributeBuffer::Rate::Vertex);
            buffer->upload(std::as_bytes(std::span(skin->corners)));
        }
        return *buffer;
    }

    void dropUnused() {
        std::erase_if(m_buffers, [](const auto& entry) { return entry.first.expired(); });
    }

private:
    std::map<std::weak_ptr<const Skin>, std::unique_ptr<AttributeBuffer>, std::owner_less<>>
        m_buffers;
};

} // namespace shoal
