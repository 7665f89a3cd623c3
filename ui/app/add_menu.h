#pragma once

#include "document/insertion_point.h"

#include <QMenu>
#include <QToolButton>

namespace shoal {

class Document;

/// The Add menu: an entry for each type or variant, and one that imports a mesh.
class AddMenu : public QMenu {
    Q_OBJECT

public:
    /// `focus` returns where the user is looking, if that is known. New objects appear there.
    AddMenu(Document& document, std::function<std::optional<ViewFocus>()> focus, QWidget& window);

    /// Creates a toolbar button that opens this menu.
    QToolButton* makeButton();

private:
    QAction* makeEntry(const TypeSchema& type, const Variant& variant);

    Document& m_document;
    std::function<std::optional<ViewFocus>()> m_focus;
};

} // namespace shoal
