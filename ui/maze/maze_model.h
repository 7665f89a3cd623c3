#pragma once

#include "document/document.h"
#include "maze/fleet_model.h"
#include "maze/maze_layout.h"
#include "objects/maze/maze_detail.h"

namespace shoal {

class Runner;

/// The maze that the maze editor works on, both in the Document and in the run. It is the maze
/// selected last, or else the scene's first.
class MazeModel : public QObject {
    Q_OBJECT

public:
    MazeModel(Document& document, Runner& runner, QObject* parent);

    Document& document() const { return m_document; }
    Runner& runner() const { return m_runner; }
    FleetModel& fleet() const { return *m_fleet; }
    /// Returns null if the scene has no maze.
    const SceneObject* object() const { return m_document.scene().find(m_id); }
    /// Returns nothing if there is no maze or it has an error.
    std::optional<MazeSettings> settings() const;

    /// The maze must exist and have no error.
    MazeLayout layout() const { return MazeLayout::of(*object()); }

    /// This is false from the opening of a scene until its first frame arrives.
    bool hasFrame() const;
    const Frame* frame() const;
    bool isPlaying() const;
    /// Both are null while the maze takes no part in the frame that is shown.
    const CellImage* cells() const;
    const MazeDetail* search() const;

    /// Each of these is one undo step.
    void edit(const QString& label, const MazeLayout& layout);
    /// Cells cut off by shrinking come back on growing, until something else changes the maze.
    void resize(int width, int height);
    void set(const QString& label, const std::string& key, const std::optional<Value>& value);
    /// Switches the comparison off, or on again with the searches that it had. For a fleet
    /// that is in front, it compares the solvers.
    void toggleComparison();
    void addComparedSearch();
    void removeComparedSearch(std::size_t index);
    /// Plays a query from its beginning. Given its number of expansions, it sets the pace so that
    /// the search takes about four seconds.
    void watch(Endpoints ends, std::optional<Algorithm> algorithm,
               std::optional<std::int64_t> expansions);

    /// Pauses at frame 0, and keeps the timeline's marks.
    void rewind();
    /// Seeks, forwards or backwards, to the frame in which that search expands the cell.
    void runUntil(const MazeDetail& search, Cell cell, QWidget* parent);
    /// Whether the canvas marks what each step did to the neighbours.
    bool isExplaining() const { return m_explaining; }
    void setExplaining(bool explaining);

    /// Shows a layout as an update of the Document's open transaction.
    void preview(const MazeLayout& layout);

signals:
    /// The model now refers to another maze, or to none.
    void switched();
    void changed();

private:
    void updateCurrentMaze();
    const Picture* picture() const;

    Document& m_document;
    Runner& m_runner;
    FleetModel* m_fleet = new FleetModel(*this);
    ObjectId m_id = ObjectId::World;
    std::optional<MazeLayout> m_uncropped;
    /// The key `compare` as it was when the comparison was last switched off.
    std::optional<Value> m_lastComparison;
    bool m_explaining = false;
};

} // namespace shoal
