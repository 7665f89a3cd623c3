#include "batch/sweep_plan.h"

#include "batch/run_export.h"
#include "core/input_file.h"
#include "core/text.h"
#include "geometry/mesh_file.h"
#include "scene/assignment.h"
#include "scene/file_names.h"
#include "scene/scene_text.h"
#include "scene/validation.h"

namespace shoal {
namespace {

const std::string seedKey = "world.seed";

} // namespace

SweepPlan::SweepPlan(Scene scene, const Catalog& catalog, const SweepRequest& request)
    : m_scene(std::move(scene)), m_catalog(catalog), m_frames(request.frames) {
    addAxis(seedKey,
            request.seeds.empty() ? toText(worldTable().read(m_scene.world).seed) : request.seeds,
            "--seeds");
    for (const std::string& vary : request.vary) {
        const std::string flag = concat("--vary ", inQuotes(vary));
        std::size_t equals = 0;
        try {
            equals = equalsOfAssignment(m_scene, catalog.schema(), vary);
        } catch (const Error& error) {
            throw Error({.place = flag, .cause = error.problem().cause});
        }
        const std::string key = vary.substr(0, equals);
        if (std::ranges::count(m_axes, key, &Axis::key) > 0) {
            throw Error({.place = flag,
                         .cause = key == seedKey ? "the seed is varied by --seeds"
                                                 : "that key is varied twice"});
        }
        addAxis(key, vary.substr(equals + 1), flag);
    }
    for (const Measurement& metric : metricsOf(m_scene, catalog)) {
        m_metrics.emplace(metric.name(), m_columns.size());
        m_columns.push_back(
            metric.name() +
            (std::ranges::count(m_axes, metric.name(), &Axis::key) > 0 ? ".final" : ""));
    }
    for (const auto& [summary, word, metrics] : {std::tuple(Summary::Mean, "mean", request.means),
                                                 std::tuple(Summary::Min, "min", request.minima),
                                                 std::tuple(Summary::Max, "max", request.maxima)}) {
        for (const std::string& metric : metrics) {
            m_summaries.emplace_back(summary, columnOf(metric, concat("--", word)));
            m_columns.push_back(concat(metric, ".", word));
        }
    }
    if (const std::string& text = request.stopWhen; !text.empty()) {
        const std::size_t end = text.find_last_of("<>=") + 1;
        const std::size_t begin = end == 0 ? 0 : text.find_last_not_of("<>=", end - 1) + 1;
        const std::string comparison = text.substr(begin, end - begin);
        const std::optional<double> limit =
            parseNumber(trimmed(std::string_view(text).substr(end)));
        if (!limit ||
            std::ranges::count(std::array{"<", "<=", ">", ">=", "=", "=="}, comparison) == 0) {
            throw Error({.place = "--stop-when",
                         .cause = concat("must be like fish.arrived>0.9, found ", inQuotes(text))});
        }
        m_stop = {columnOf(std::string(trimmed(text.substr(0, begin))), "--stop-when"), comparison,
                  *limit};
    }
}

void SweepPlan::addAxis(const std::string& key, const std::string& list, const std::string& flag) {
    try {
        m_axes.push_back({key, expandValues(list)});
        m_runCount *= std::ssize(m_axes.back().values);
        if (m_runCount > limits::sweepRuns) {
            throw Error({.cause = concat("a sweep may have at most ", limits::sweepRuns, " runs")});
        }
        Scene trial = m_scene;
        for (const std::string& value : m_axes.back().values) {
            applyAssignment(trial, m_catalog.schema(), concat(key, "=", value));
        }
    } catch (const Error& error) {
        throw Error({.place = flag, .cause = error.problem().cause});
    }
}

std::size_t SweepPlan::columnOf(const std::string& metric, const std::string& flag) const {
    if (!m_metrics.contains(metric)) {
        throw Error({.place = flag,
                     .cause = concat("there is no metric ", inQuotes(metric),
                                     didYouMean(metric, m_columns))});
    }
    return m_metrics.at(metric);
}

std::vector<std::size_t> SweepPlan::choicesOf(std::int64_t run) const {
    std::vector<std::size_t> choices(m_axes.size());
    auto rest = std::size_t(run - 1);
    for (std::size_t axis = m_axes.size(); axis-- > 0; rest /= m_axes[axis].values.size()) {
        choices[axis] = rest % m_axes[axis].values.size();
    }
    return choices;
}

Scene SweepPlan::sceneOf(std::int64_t run) const {
    Scene scene = m_scene;
    for (std::size_t axis = 0; const std::size_t choice : choicesOf(run)) {
        applyAssignment(scene, m_catalog.schema(),
                        concat(m_axes[axis].key, "=", m_axes[axis].values[choice]));
        ++axis;
    }
    throwIfErrors(checkScene(scene, m_catalog.schema()));
    return scene;
}

std::string SweepPlan::fingerprint() const {
    const Schema& schema = m_catalog.schema();
    Hasher hasher;
    hasher.add(writeScene(m_scene, schema));
    hasher.add(m_frames);
    hasher.add(m_stop ? concat(m_stop->column, m_stop->comparison, m_stop->limit) : "");
    std::vector<std::string> files = filesOf(m_scene, schema);
    for (const Axis& axis : m_axes) {
        for (const std::string& value : axis.values) {
            hasher.add(concat(axis.key, "=", value));
            if (axis.key.ends_with(".file")) {
                files.push_back(pathOf(value, m_scene.folder));
            }
        }
    }
    for (const std::string& column : m_columns) {
        hasher.add(column);
    }
    for (const std::string& file : files) {
        try {
            for (const FilePath& part : filesOfModel(pathFromUtf8(file))) {
                hasher.add(readFile(part));
            }
        } catch (
            const Error&) { // The file is a bundled model, or is unreadable and fails its runs.
            hasher.add(file);
        }
    }
    return hexadecimal(hasher.value());
}

bool SweepPlan::Stop::holds(std::optional<double> value) const {
    return value && comparison.find(*value < limit   ? '<'
                                    : *value > limit ? '>'
                                                     : '=') != std::string::npos;
}

std::vector<std::optional<double>> SweepPlan::measure(const World& world,
                                                      const Progress& progress) const {
    std::vector<std::optional<double>> values(m_metrics.size());
    for (const Measurement& measurement : world.measure(progress)) {
        if (const auto column = m_metrics.find(measurement.name()); column != m_metrics.end()) {
            values[column->second] = measurement.value;
        }
    }
    return values;
}

SweepRow SweepPlan::run(std::int64_t run, const std::function<void(std::size_t bytes)>& admit,
                        const Progress& progress) const {
    SweepRow row{run};
    try {
        World world(sceneOf(run), m_catalog, progress);
        admit(world.state().bytes());
        // Each summary has its running value and its number of samples.
        std::vector<std::pair<double, double>> totals(m_summaries.size());
        for (requireRunning(world);; world.step(progress), requireRunning(world)) {
            row.frames = world.frame();
            if (row.frames < m_frames && !m_stop && m_summaries.empty()) {
                continue;
            }
            row.values = measure(world, progress);
            for (std::size_t i = 0; const auto& [summary, column] : m_summaries) {
                auto& [total, count] = totals[i++];
                if (const std::optional<double> value = row.values[column]) {
                    total = count++ == 0               ? *value
                            : summary == Summary::Mean ? total + (*value - total) / count
                            : summary == Summary::Min  ? std::min(total, *value)
                                                       : std::max(total, *value);
                }
            }
            if (row.frames == m_frames || (m_stop && m_stop->holds(row.values[m_stop->column]))) {
                break;
            }
        }
        for (const auto& [total, count] : totals) {
            row.values.push_back(count > 0 ? std::optional(total) : std::nullopt);
        }
    } catch (const Error& error) {
        row = {run,
               {},
               row.frames,
               toText(Problem{.place = error.problem().place, .cause = error.problem().cause})};
    } catch (const std::bad_alloc&) {
        row = {run, {}, row.frames, "out of memory"};
    }
    return row;
}

} // namespace shoal
