#include "panels/scene_tree.h"

#include "document/operations.h"
#include "kit/actions.h"
#include "kit/icons.h"

#include <QDrag>
#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <unordered_set>

namespace shoal {
namespace {

constexpr int nameColumn = 0;
constexpr int eyeColumn = 1;

ObjectId idOf(const QTreeWidgetItem* item) {
    return item ? ObjectId{item->data(nameColumn, Qt::UserRole).toULongLong()} : ObjectId::World;
}

} // namespace

SceneTree::SceneTree(Document& document) : m_document(document) {
    setAccessibleName(tr("Scene"));
    setColumnCount(2);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    header()->resizeSection(eyeColumn, 26);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIndentation(16);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);
    setContextMenuPolicy(Qt::CustomContextMenu);

    connect(&document, &Document::sceneChanged, this, &SceneTree::refresh);
    connect(&document, &Document::sceneReplaced, this, [this] {
        m_items.clear();
        refresh();
    });
    connect(&document, &Document::selectionChanged, this, &SceneTree::showSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &SceneTree::applySelection);
    connect(this, &QTreeWidget::itemChanged, this, &SceneTree::applyName);
    refresh();
}

void SceneTree::renameSelection() {
    if (!m_document.selection().empty()) {
        editItem(m_items.at(m_document.selection().back()), nameColumn);
    }
}

void SceneTree::showFailures(const Frame* frame) {
    std::map<ObjectId, Problem> failures;
    for (std::size_t i = 0; frame && i < frame->failed.size(); ++i) {
        failures[frame->failed[i]] = frame->problems[i];
    }
    if (std::exchange(m_failures, failures) != failures) {
        refresh();
    }
}

void SceneTree::refresh() {
    const QScopedValueRollback following(m_following, true);
    const std::vector<SceneObject>& objects = m_document.scene().objects;
    std::vector<RowState> rows;
    for (const SceneObject& object : objects) {
        Problems problems = m_document.problemsOf(object);
        if (m_failures.contains(object.id)) {
            problems.push_back(m_failures.at(object.id));
        }
        rows.push_back({object.id, object.parent, object.name, isObjectHidden(object),
                        object.keys["enabled"] == Value(false) || hasErrors(problems), problems,
                        iconOf(m_document.catalog(), object)});
    }
    const std::vector<RowState> old = std::exchange(m_rows, std::move(rows));
    const auto samePlace = [](const RowState& a, const RowState& b) {
        return a.id == b.id && a.parent == b.parent;
    };
    if (m_items.empty() || !std::ranges::equal(old, m_rows, samePlace)) {
        rebuild();
        return;
    }
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (old[i] != m_rows[i]) {
            fillRow(*m_items.at(objects[i].id), objects[i], m_rows[i]);
        }
    }
}

void SceneTree::rebuild() {
    std::unordered_set<ObjectId> collapsed;
    for (const auto& [id, item] : m_items) {
        if (item->childCount() > 0 && !item->isExpanded()) {
            collapsed.insert(id);
        }
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    auto* world = new QTreeWidgetItem({tr("World")});
    world->setIcon(nameColumn, lineIcon("globe"));
    world->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDropEnabled);
    m_items = {{ObjectId::World, world}};
    const std::vector<SceneObject>& objects = m_document.scene().objects;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        auto* item = new QTreeWidgetItem(m_items.at(objects[i].parent));
        fillRow(*item, objects[i], m_rows[i]);
        m_items[objects[i].id] = item;
    }
    addTopLevelItem(world);
    for (const auto& [id, item] : m_items) {
        if (item->childCount() > 0) {
            item->setExpanded(id == ObjectId::World || !collapsed.contains(id));
        }
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    showSelection();
}

void SceneTree::fillRow(QTreeWidgetItem& item, const SceneObject& object,
                        const RowState& state) const {
    const TypeSchema* type = m_document.schema().find(object.type);
    QStringList problems;
    for (const Problem& problem : state.problems) {
        problems << QString::fromStdString(toText(problem));
    }
    item.setData(nameColumn, Qt::UserRole, qulonglong(object.id));
    item.setText(nameColumn, QString::fromStdString(state.name));
    item.setIcon(nameColumn, lineIcon(problems.isEmpty() ? QString::fromStdString(state.icon)
                                                         : "triangle-alert"));
    item.setToolTip(nameColumn, plainToolTip(problems.join('\n')));
    item.setForeground(nameColumn,
                       state.off ? palette().brush(QPalette::PlaceholderText) : QBrush());
    item.setIcon(eyeColumn, lineIcon(state.hidden ? "eye-off" : "eye"));
    item.setToolTip(eyeColumn, state.hidden ? tr("Show") : tr("Hide"));
    item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
                  Qt::ItemIsDragEnabled |
                  (type && type->holdsChildren ? Qt::ItemIsDropEnabled : Qt::NoItemFlags));
}

void SceneTree::showSelection() {
    const QScopedValueRollback following(m_following, true);
    const std::vector<ObjectId>& selection = m_document.selection();
    QItemSelection rows;
    for (const ObjectId id : selection.empty() ? std::vector{ObjectId::World} : selection) {
        if (const auto item = m_items.find(id); item != m_items.end()) {
            rows.select(indexFromItem(item->second, nameColumn),
                        indexFromItem(item->second, eyeColumn));
        }
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty() && !rows.contains(currentIndex())) {
        selectionModel()->setCurrentIndex(rows.back().topLeft(), QItemSelectionModel::NoUpdate);
    }
}

void SceneTree::applySelection() {
    if (!m_following) {
        std::vector<ObjectId> ids;
        std::ranges::transform(selectedItems(), std::back_inserter(ids), idOf);
        m_document.select(std::move(ids));
    }
}

void SceneTree::applyName(QTreeWidgetItem* item) {
    if (m_following) {
        return;
    }
    const ObjectId id = idOf(item);
    const std::string name = item->text(nameColumn).trimmed().toStdString();
    m_document.edit(
        tr("%1 to %2")
            .arg(m_document.labelFor(tr("Rename"), {&id, 1}), QString::fromStdString(name)),
        [&](Scene& scene) { renameObject(scene, m_document.schema(), id, name); });
    const QScopedValueRollback following(m_following, true);
    item->setText(nameColumn, QString::fromStdString(m_document.scene().find(id)->name));
}

bool SceneTree::toggleEyeAt(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const ObjectId id = idOf(itemAt(event->pos()));
    if (event->button() != Qt::LeftButton || index.column() != eyeColumn || id == ObjectId::World) {
        return false;
    }
    const bool hide = !isObjectHidden(*m_document.scene().find(id));
    m_document.edit(
        m_document.labelFor(hide ? tr("Hide") : tr("Show"), {&id, 1}),
        [&](Scene& scene) { setObjectsHidden(scene, m_document.schema(), {&id, 1}, hide); });
    return true;
}

void SceneTree::mousePressEvent(QMouseEvent* event) {
    if (!toggleEyeAt(event)) {
        QTreeWidget::mousePressEvent(event);
    }
}

void SceneTree::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleEyeAt(event)) {
        QTreeWidget::mouseDoubleClickEvent(event);
    }
}

void SceneTree::startDrag(Qt::DropActions /*actions*/) {
    // Qt's default drag removes the moved rows afterwards, but here only the Document may change
    // rows.
    if (!m_document.selection().empty()) {
        auto* drag = new QDrag(this);
        drag->setMimeData(model()->mimeData(selectionModel()->selectedRows()));
        drag->exec(Qt::MoveAction);
    }
}

void SceneTree::dropEvent(QDropEvent* event) {
    QTreeWidgetItem* target = itemAt(event->position().toPoint());
    const DropIndicatorPosition where = dropIndicatorPosition();
    Slot slot{idOf(target)};
    if (target && target->parent() && where != OnItem) {
        QTreeWidgetItem* group = target->parent();
        const QTreeWidgetItem* next =
            group->child(group->indexOfChild(target) + (where == BelowItem ? 1 : 0));
        slot = {idOf(group), next ? std::optional(idOf(next)) : std::nullopt};
    }
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    event->accept();
    m_document.edit(tr("%1 in Tree").arg(m_document.labelFor(tr("Move"), m_document.selection())),
                    [&](Scene& scene) {
                        moveObjects(scene, m_document.schema(), m_document.selection(), slot);
                    });
}

} // namespace shoal
