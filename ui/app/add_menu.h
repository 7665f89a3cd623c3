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
    /// `sight` tells where the user is looking, if that is known.
    AddMenu(Document& document, std::function<std::optional<Sight>()> sight, QWidget& window);

    /// A button for a toolbar that opens it.
    QToolButton* makeButton();

private:
    QAction* makeEntry(const TypeSchema& type, const Variant& variant);

    Document& m_document;
    std::function<std::optional<Sight>()> m_sight;
};

} // namespace shoal
