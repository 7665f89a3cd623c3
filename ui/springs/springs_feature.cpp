#include "springs/springs_feature.h"

#include "springs/build_panel.h"
#include "springs/build_tool.h"
#include "springs/knife_tool.h"
#include "springs/pin_tool.h"
#include "viewport/viewport_pane.h"

namespace shoal {

void registerClothTools(ViewportPane& pane) {
    pane.addTool(std::make_unique<KnifeTool>(pane.toolContext()));
    pane.addTool(std::make_unique<PinTool>(pane.toolContext()));
}

void registerBuildTool(ViewportPane& pane) {
    const ToolContext& context = pane.toolContext();
    auto* model = new SpringMeshModel(context.document, &pane);
    QObject::connect(model, &SpringMeshModel::changed, &pane, &ViewportPane::redraw);
    pane.addTool(std::make_unique<BuildTool>(context, *model),
                 new BuildPanel(*model, context.runner));
}

} // namespace shoal
