#include "springs/pin_tool.h"

#include "document/operations.h"
#include "objects/springs/cloth_settings.h"
#include "render/picking.h"
#include "springs/spring_mesh_editor.h"

namespace shoal {

namespace {

void togglePin(Document& document, const BodyHit& body) {
    document.edit(
        document.labelFor(Document::tr("Toggle Pin %1 of").arg(body.id), {&body.object, 1}),
        [&](Scene& scene) {
            const SceneObject* object = scene.find(body.object);
            const auto node = int(body.id);
            if (object && object->type == clothTypeName) {
                std::vector<int> ids = clothTable().read(object->keys).pinnedIds();
                if (std::erase(ids, node) == 0) {
                    ids.insert(std::ranges::lower_bound(ids, node), node);
                }
                Value& keys = scene.keysOf(body.object);
                keys = keys.with("pins", Value::list({ids.begin(), ids.end()}))
                           .with("pin_resolution", toValue(clothTable().read(keys).resolution));
            } else if (object && object->type == springMeshTypeName &&
                       body.id < object->keys["nodes"].items().size()) {
                const bool pinned = object->keys["nodes"].items()[body.id]["pinned"].flag();
                SpringMeshEditor(scene, document.schema(), body.object)
                    .set("nodes", {node}, "pinned",
                         pinned ? std::nullopt : std::optional<Value>(true));
            }
        });
}

} // namespace

ToolInfo PinTool::info() const {
    return {.id = "pin",
            .text = {tr("&Pin"), "pin", Qt::Key_P, tr("Click a node to pin it, or to free it.")},
            .emptyDrag = ToolInfo::EmptyDrag::MovesCamera};
}

void PinTool::click(const Pointer& press) {
    if (const std::optional<BodyHit> body =
            pickBody(context().frame(), press.camera, press.pixel)) {
        togglePin(context().document, *body);
    }
}

} // namespace shoal
