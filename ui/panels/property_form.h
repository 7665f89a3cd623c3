#pragma once

#include "panels/value_editors.h"

#include <QGridLayout>

namespace shoal {

/// Some properties of some objects, under a heading.
struct FormSection {
    QString title;
    std::vector<ObjectId> targets;
    std::vector<const Property*> properties;

    bool operator==(const FormSection&) const = default;
};

/// A row for each property: its label, its editor, and a button that takes it back to its default.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    PropertyForm(Document& document, std::vector<FormSection> sections);

    const std::vector<FormSection>& sections() const { return m_sections; }

    /// Shows the current values. Returns false if the form must be rebuilt with other rows, as when
    /// a list has grown.
    bool refresh();

private:
    struct RowPlan {
        Binding binding;
        int depth = 0;
        /// Whether the property's condition holds, and also those of the records that contain it.
        bool applies = true;
    };
    struct Row {
        KeyPath path;
        QWidget* label;
        ValueEditor editor;
        QWidget* reset;
    };

    std::vector<RowPlan> planOf(const FormSection& section) const;
    static void planParts(const RowPlan& whole, std::vector<RowPlan>& plans);
    void addRow(const RowPlan& plan);

    Document& m_document;
    std::vector<FormSection> m_sections;
    QGridLayout* m_grid = new QGridLayout(this);
    std::vector<Row> m_rows;
};

} // namespace shoal
