#pragma once

#include "document/document.h"

#include <QTreeWidget>

#include <map>

namespace shoal {

/// A tree of the world and its objects, nested by group. Its selection mirrors the Document's.
class SceneTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit SceneTree(Document& document);

    void renameSelection();
    /// Marks the objects that could not start.
    void showFailures(const Frame* frame);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Everything that a row displays, so that unchanged rows can be skipped.
    struct RowState {
        ObjectId id;
        ObjectId parent;
        std::string name;
        bool hidden;
        bool off;
        Problems problems;
        std::string icon;

        bool operator==(const RowState&) const = default;
    };

    void refresh();
    void rebuild();
    void fillRow(QTreeWidgetItem& item, const SceneObject& object, const RowState& state) const;
    void showSelection();
    void applySelection();
    void applyName(QTreeWidgetItem* item);
    bool toggleEyeAt(QMouseEvent* event);

    Document& m_document;
    std::vector<RowState> m_rows;
    std::map<ObjectId, Problem> m_failures;
    std::unordered_map<ObjectId, QTreeWidgetItem*> m_items;
    /// This is set while the tree copies the Document, so that its signals do not write back.
    bool m_following = false;
};

} // namespace shoal
