#pragma once

#include "panels/value_editors.h"

#include <QGridLayout>
#include <QToolButton>

namespace shoal {

/// Some properties of some objects, under a heading.
struct FormSection {
    QString title;
    std::vector<ObjectId> targets;
    std::vector<const Property*> properties;
    /// Whether it starts folded away.
    bool isRare = false;

    bool operator==(const FormSection&) const = default;
};

/// For the title of each section that the user has folded or unfolded, whether it is open.
using OpenSections = std::map<QString, bool>;

/// Sections that can be folded, with a row for each property: its label, its editor, and a button
/// that takes it back to its default.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// `open` must outlive the form, which keeps it up to date.
    PropertyForm(Document& document, std::vector<FormSection> sections, OpenSections& open);

    /// Shows only the keys whose label, name or section has all of these words, folded or not.
    void setFilter(const QString& words);
    /// See Picture::automaticValues.
    void showAutomatic(std::span<const std::pair<std::string_view, double>> values);

    const std::vector<FormSection>& sections() const { return m_sections; }

    /// Shows the current values. Returns false if the form must be rebuilt with other rows, as when
    /// a list has grown.
    bool refresh();

private:
    /// A list's item has a button that removes it, in place of the one that resets it. A keyframe
    /// has that too, and its time in place of a label. Other parts of an animation or an event have
    /// no button.
    enum class Role { Key, Item, Keyframe, Part };
    struct RowPlan {
        Binding binding;
        int depth = 0;
        /// Whether the property's condition holds, and also those of the records that contain it.
        bool applies = true;
        Role role = Role::Key;
        /// The top-level key that the row belongs to, or that it animates.
        const Property* top = nullptr;
    };
    struct Row {
        KeyPath path;
        const Property* property;
        /// The label of a keyframe is an editor too.
        ValueEditor label;
        ValueEditor editor;
        QWidget* reset;
    };

    std::vector<RowPlan> planOf(const FormSection& section) const;
    static void planParts(const RowPlan& whole, std::vector<RowPlan>& plans);
    static void planAnimation(const RowPlan& key, std::vector<RowPlan>& plans);
    static ValueEditor makeLabel(const RowPlan& plan);
    static QToolButton* makeButton(const RowPlan& plan);
    void addHeading(const FormSection& section);
    void addRow(const RowPlan& plan);
    bool isOpen(const FormSection& section) const;
    bool passesFilter(const FormSection& section, const RowPlan& plan) const;

    Document& m_document;
    std::vector<FormSection> m_sections;
    QGridLayout* m_grid = new QGridLayout(this);
    OpenSections& m_open;
    QStringList m_filter;
    std::vector<QToolButton*> m_headings;
    std::vector<Row> m_rows;
};

} // namespace shoal
