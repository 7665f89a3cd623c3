#pragma once

#include "panels/property_form.h"

#include <QLabel>
#include <QScrollArea>

namespace shoal {

class TextField;

/// The keys that the selected objects share or, without a selection, the world's.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

private:
    std::vector<FormSection> sections() const;
    void refresh();
    void showProblems();

    Document& m_document;
    TextField* m_name;
    /// Whose name is in the field.
    ObjectId m_named = ObjectId::World;
    QLabel* m_problems = new QLabel;
    QVBoxLayout* m_layout;
    PropertyForm* m_form = nullptr;
};

} // namespace shoal
