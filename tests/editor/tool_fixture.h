#pragma once

#include "springs/spring_mesh_model.h"
#include "support/scenes.h"
#include "viewport/tool_box.h"

namespace shoal::test {

/// Gives each test a Document, its run and all the viewport's tools, without a window. The mouse is
/// driven by points of the world, which are projected through an 800 × 600 camera.
class ToolFixture : public QObject {
    Q_OBJECT

protected slots:
    void init();
    void cleanup() { m_editor.reset(); }

protected:
    /// Opens a scene of these parts (see `sceneText`), and activates a tool.
    void open(const std::string& parts, std::string_view tool);
    void use(std::string_view tool);
    void select(const std::string& object);

    Document& document() { return m_editor->document; }
    Runner& runner() { return m_editor->runner; }
    Camera& camera() { return m_editor->camera; }
    ToolBox& tools() { return m_editor->tools; }
    int undoSteps() { return document().history().index(); }
    Value keysOf(const std::string& object);

    /// Waits until the run is paused and its frame reflects every command.
    const Frame& settled();
    void waitForFrame(FrameIndex frame);
    /// Pauses, and returns the run as a scene that would repeat it.
    Recording record();

    MouseInput at(const Vec3& point, Qt::KeyboardModifiers modifiers = {});
    void click(const MouseInput& input);
    void drag(const MouseInput& from, const MouseInput& to);
    void drag(const Vec3& from, const Vec3& to) { drag(at(from), at(to)); }

private:
    struct Editor {
        Document document{testTypes()};
        Runner runner{document};
        Camera camera;
        SpringMeshModel meshes{document, nullptr};
        ToolBox tools{{document, runner, camera}};
    };

    std::unique_ptr<Editor> m_editor;
};

} // namespace shoal::test
