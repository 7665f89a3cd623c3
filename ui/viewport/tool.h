#pragma once

#include "document/document.h"
#include "document/runner.h"
#include "kit/actions.h"
#include "viewport/pointer.h"

#include <set>

class QPainter;

namespace shoal {

/// What the viewport's tools act on. None of it needs a window.
struct ToolContext {
    Document& document;
    Runner& runner;
    Camera& camera;

    /// The frame on show. There always is one when a tool is asked to begin, update or end.
    const Frame& frame() const { return *runner.frame(); }
};

/// How the editor presents a tool.
struct ToolInfo {
    /// What a left drag does where it hits nothing, for the hint in the status bar.
    enum class EmptyDrag { UsedByTool, MovesCamera, SelectsIn2d };

    /// The value of a scene's `tool` key that stands for this tool.
    std::string id;
    ActionText text;
    EmptyDrag emptyDrag = EmptyDrag::UsedByTool;
    /// Whether the status bar mentions snapping.
    bool snaps = false;
    /// If set, the viewport leaves out its advice on how to fill an empty scene.
    bool createsObjects = false;
    /// If set, the tool draws its own selection and gets the Delete key. See `Tool::deleteParts`.
    bool editsParts = false;
    /// The number of dimensions that the scene must have, or 0 for any.
    int dimensions = 0;
};

/// What a mouse button does in the viewport. A press calls `begin`, each move calls `update`, and
/// the release calls `end`. `cancel` may come at any time.
class Tool {
public:
    virtual ~Tool() = default;

    virtual ToolInfo info() const = 0;

    virtual void begin(const Pointer& pointer) = 0;
    virtual void update(const Pointer& pointer) = 0;
    virtual void end(const Pointer& pointer) = 0;
    /// Abandons the drag in progress, if any, and reverts its changes to the document.
    virtual void cancel() = 0;

    /// Whether the tool is between two stages of its work. It then follows the mouse with no button
    /// down, and is not cancelled by the next press.
    virtual bool awaitsClick() const { return false; }
    /// Follows the mouse while no button is down. Returns whether the viewport must be repainted.
    virtual bool hover(const Pointer& /*pointer*/) { return false; }
    /// Whether the tool takes this key while it is active, in place of any shortcut.
    virtual bool takesKey(int /*key*/) const { return false; }
    /// Tells the tool which of the keys that it takes are down now.
    virtual void setHeldKeys(const std::set<int>& /*keys*/) {}
    /// Deletes the tool's own selection, if it has one.
    virtual void deleteParts() {}
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// Draws over the rendered frame.
    virtual void paint(QPainter& painter) const = 0;
};

} // namespace shoal
