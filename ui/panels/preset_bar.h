#pragma once

#include "document/document.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace shoal {

/// A row of buttons that each give the selected objects a named set of keys, such as a cloth's
/// fabric. The button whose keys they already have is checked. It is hidden unless all selected
/// objects are of one type that has presets.
class PresetBar : public QWidget {
    Q_OBJECT

public:
    explicit PresetBar(Document& document);

private:
    /// Returns nothing for an object that has errors, since presets depend on its keys.
    std::vector<Variant> presetsOf(ObjectId id) const;
    void refresh();
    void apply(std::size_t index);

    Document& m_document;
    QHBoxLayout* m_layout = new QHBoxLayout(this);
    std::vector<QToolButton*> m_buttons;
};

} // namespace shoal
