#include "editor/tool_fixture.h"

#include "flocks/goal_tool.h"
#include "flocks/lure_tool.h"
#include "flocks/start_tool.h"
#include "obstacles/block_tool.h"
#include "obstacles/player_tool.h"
#include "obstacles/wall_tool.h"
#include "render/picking.h"
#include "springs/build_tool.h"
#include "springs/knife_tool.h"
#include "springs/pin_tool.h"
#include "viewport/grab_tool.h"
#include "viewport/object_tools.h"

#include <QTest>

namespace shoal::test {

namespace {

void waitUntil(const std::function<bool()>& condition) {
    constexpr int timeoutMilliseconds = 60'000;
    if (!QTest::qWaitFor(condition, timeoutMilliseconds)) {
        qFatal("The run does not respond");
    }
}

} // namespace

void ToolFixture::init() {
    m_editor = std::make_unique<Editor>();
    const ToolContext& context = tools().context();
    tools().add(std::make_unique<SelectTool>(context));
    tools().add(std::make_unique<MoveTool>(context));
    tools().add(std::make_unique<RotateTool>(context));
    tools().add(std::make_unique<ScaleTool>(context));
    tools().add(std::make_unique<GrabTool>(context));
    tools().add(std::make_unique<KnifeTool>(context));
    tools().add(std::make_unique<PinTool>(context));
    tools().add(std::make_unique<LureTool>(context));
    tools().add(std::make_unique<GoalTool>(context));
    tools().add(std::make_unique<StartTool>(context));
    tools().add(std::make_unique<WallTool>(context));
    tools().add(std::make_unique<BlockTool>(context));
    tools().add(std::make_unique<PlayerTool>(context));
    tools().add(std::make_unique<BuildTool>(context, m_editor->meshes));
}

void ToolFixture::open(const std::string& parts, std::string_view tool) {
    document().replace(sceneOf(parts));
    camera() = openingCamera(settled(), std::nullopt, {800, 600});
    use(tool);
}

void ToolFixture::use(std::string_view tool) {
    QVERIFY(tools().activate(tool));
}

void ToolFixture::select(const std::string& object) {
    document().select({document().scene().find(object)->id});
    settled();
}

Value ToolFixture::keysOf(const std::string& object) {
    const SceneObject* found = document().scene().find(object);
    return found ? found->keys : Value();
}

const Frame& ToolFixture::settled() {
    waitUntil([this] { return runner().isSettled(); });
    return *runner().frame();
}

void ToolFixture::waitForFrame(FrameIndex frame) {
    waitUntil([&] { return runner().frame()->index >= frame; });
}

Recording ToolFixture::record() {
    std::optional<Recording> result;
    runner().record([&](const Recording& recording) { result = recording; });
    waitUntil([&] { return result.has_value(); });
    return *result;
}

MouseInput ToolFixture::at(const Vec3& point, Qt::KeyboardModifiers modifiers) {
    return {.pixel = camera().pixelOf(point).value(), .modifiers = modifiers};
}

void ToolFixture::click(const MouseInput& input) {
    tools().press(input);
    tools().release(input);
}

void ToolFixture::drag(const MouseInput& from, const MouseInput& to) {
    tools().press(from);
    tools().move(to);
    tools().release(to);
}

} // namespace shoal::test
