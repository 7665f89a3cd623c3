#pragma once

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace shoal {

class SpringMeshModel;
class NumberField;
class Runner;

/// The Build tool's panel. It edits the selected nodes and springs, and shows the muscles' waves.
class BuildPanel : public QWidget {
    Q_OBJECT

public:
    BuildPanel(SpringMeshModel& model, Runner& runner);

private:
    struct Field {
        NumberField* widget;
        std::string list;
        std::string key;
    };

    QPushButton* addButton(const QString& text, const QString& hint,
                           const std::function<void(bool)>& act);
    void addField(const QString& label, const std::string& list, const std::string& key);
    void makeMuscles(bool wanted);
    void refresh();

    SpringMeshModel& m_model;
    QGridLayout* m_grid;
    int m_buttons = 0;
    QPushButton* m_muscle;
    QPushButton* m_pin;
    QPushButton* m_delete;
    std::vector<Field> m_fields;
};

} // namespace shoal
