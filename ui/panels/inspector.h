#pragma once

#include "panels/property_form.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace shoal {

class ReadingsPanel;
class Runner;
class TextField;

/// Edits the keys that the selected objects share, or the world's keys if nothing is selected.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    Inspector(Document& document, Runner& runner);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<FormSection> sections() const;
    void refresh();
    void showProblems();
    void showReadings();
    void placeReadings();

    Document& m_document;
    Runner& m_runner;
    ReadingsPanel* m_readings;
    TextField* m_name;
    /// The object whose name is in the name field.
    ObjectId m_named = ObjectId::World;
    QLabel* m_problems = new QLabel;
    QLineEdit* m_filter = new QLineEdit;
    OpenSections m_openSections;
    QVBoxLayout* m_layout;
    PropertyForm* m_form = nullptr;
};

} // namespace shoal
