#pragma once

#include "sim/world.h"

namespace shoal {

/// A parameter sweep as the user typed it, before it is parsed.
struct SweepRequest {
    FrameIndex frames = 0;
    /// Each entry is "NAME.KEY=A,B,C", in which an item may be a range such as 1..5 or 0..1:0.25.
    std::vector<std::string> vary;
    /// The seeds, as a list such as "1,2,5..9". If it is empty, the scene's own seed is used.
    std::string seeds;
    /// The metrics whose mean, minimum or maximum over the whole run is wanted.
    std::vector<std::string> means;
    std::vector<std::string> minima;
    std::vector<std::string> maxima;
    /// A condition that ends a run early, such as "fish.arrived>0.9".
    std::string stopWhen;
};

/// The result of one run.
struct SweepRow {
    std::int64_t run = 0;
    /// There is one value for each of the plan's columns. The list is empty if the run failed.
    std::vector<std::optional<double>> values;
    FrameIndex frames = 0;
    std::string error;
};

/// The runs of a sweep: every combination of the varied values and the seeds. A plan is immutable,
/// and so is thread-safe.
class SweepPlan {
public:
    struct Axis {
        std::string key;
        std::vector<std::string> values;
    };

    /// Checks every key, value and metric, and throws Error for the first that is wrong.
    SweepPlan(Scene scene, const Catalog& catalog, const SweepRequest& request);

    /// Runs are numbered from 1. The first axis is the seed, and the last axis changes fastest.
    std::int64_t runCount() const { return m_runCount; }
    std::span<const Axis> axes() const { return m_axes; }
    /// Returns the index of a run's value on each axis.
    std::vector<std::size_t> choicesOf(std::int64_t run) const;
    /// Returns the scene with a run's values applied. Throws Error if they are not valid together.
    Scene sceneOf(std::int64_t run) const;
    /// The columns are each metric at the last frame, and then the summaries over the run, such as
    /// "ball.count.mean".
    const std::vector<std::string>& columns() const { return m_columns; }
    /// Returns a hash of everything that the rows depend on, including mesh files.
    std::string fingerprint() const;

    /// Executes one run. Before the first step, `admit` is given the size of the run's state, and
    /// may block until there is memory for it.
    SweepRow run(std::int64_t run, const std::function<void(std::size_t bytes)>& admit,
                 const Progress& progress) const;

private:
    enum class Summary { Mean, Min, Max };
    struct Stop {
        std::size_t column;
        std::string comparison;
        double limit;

        bool holds(std::optional<double> value) const;
    };

    std::size_t columnOf(const std::string& metric, const std::string& flag) const;
    void addAxis(const std::string& key, const std::string& list, const std::string& flag);
    std::vector<std::optional<double>> measure(const World& world, const Progress& progress) const;

    Scene m_scene;
    const Catalog& m_catalog;
    FrameIndex m_frames;
    std::vector<Axis> m_axes;
    std::int64_t m_runCount = 1;
    std::vector<std::string> m_columns;
    std::map<std::string, std::size_t> m_metrics;
    std::vector<std::pair<Summary, std::size_t>> m_summaries;
    std::optional<Stop> m_stop;
};

/// Splits a list such as "1,2,5..9" into its values, and expands the ranges. Commas inside brackets
/// or quotes do not split it. Throws Error.
std::vector<std::string> expandValues(std::string_view list);

} // namespace shoal
