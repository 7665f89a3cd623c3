#pragma once

#include "objects/fleet/fleet_course.h"

#include <QWidget>

namespace shoal {

class MazeModel;
class TableView;

/// The tables under the canvas that compare a fleet's solvers, and that list an opened plan's
/// faults. Each shows only while it has rows.
class FleetTables : public QWidget {
    Q_OBJECT

public:
    explicit FleetTables(MazeModel& model);

private:
    void refresh();
    void showRows(TableView& table, std::vector<QVariantList> rows);
    void goToFault(std::size_t number);

    MazeModel& m_model;
    TableView* m_solvers;
    TableView* m_faults;
    std::vector<SharedCourse> m_shown;
};

} // namespace shoal
