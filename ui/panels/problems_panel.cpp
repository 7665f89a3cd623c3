#include "panels/problems_panel.h"

#include "core/text.h"
#include "document/document.h"
#include "document/runner.h"
#include "scene/validation.h"

#include <QStyle>

namespace shoal {

ProblemsPanel::ProblemsPanel(Document& document, Runner& runner)
    : m_document(document), m_runner(runner) {
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &ProblemsPanel::refresh);
    for (const auto signal : {&Document::sceneChanged, &Document::sceneReplaced}) {
        connect(&document, signal, this, [this] {
            m_sceneEntries.reset();
            m_runFailure.reset();
        });
    }
    connect(&runner, &Runner::failed, this, [this](const QString& reason) {
        const std::vector<SceneObject>& objects = m_document.scene().objects;
        const auto named =
            std::ranges::find_if(objects, [text = reason.toStdString()](const SceneObject& object) {
                return text.starts_with("object " + inQuotes(object.name));
            });
        m_runFailure = {{.cause = reason.toStdString()},
                        named == objects.end() ? ObjectId::World : named->id};
    });
    connect(&runner, &Runner::updated, this, [this] {
        if (isVisible() && !m_timer.isActive()) {
            m_timer.start(200);
        }
    });
    const auto select = [this](const QListWidgetItem* item) {
        if (row(item) < std::ssize(*m_shown)) {
            m_document.select({(*m_shown)[row(item)].object});
        }
    };
    connect(this, &QListWidget::itemClicked, this, select);
    connect(this, &QListWidget::itemActivated, this, select);
}

void ProblemsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

std::vector<ProblemsPanel::Entry> ProblemsPanel::entriesOfScene() const {
    const Scene& scene = m_document.scene();
    std::vector<Entry> entries;
    const auto add = [&](const Problems& problems, ObjectId object) {
        for (const Problem& problem : problems) {
            entries.push_back({problem, object});
        }
    };
    for (const ObjectId id : {ObjectId::Description, ObjectId::World}) {
        add(checkKeys(scene, m_document.schema(), id), id);
    }
    for (const SceneObject& object : scene.objects) {
        add(m_document.problemsOf(object), object.id);
    }
    add(checkEvents(scene, m_document.schema()).problems, ObjectId::World);
    return entries;
}

void ProblemsPanel::refresh() {
    constexpr std::size_t mostListed = 1000;
    m_sceneEntries = m_sceneEntries ? m_sceneEntries : entriesOfScene();
    std::vector<Entry> entries = *m_sceneEntries;
    if (m_runFailure) {
        entries.push_back(*m_runFailure);
    }
    if (const Frame* frame = m_runner.frame()) {
        for (std::size_t i = 0; i < frame->failed.size(); ++i) {
            entries.push_back({frame->problems[i], frame->failed[i]});
        }
        for (const Picture& picture : frame->pictures) {
            if (!picture.warning.empty()) {
                entries.push_back({{.severity = Severity::Warning,
                                    .place = "object " + inQuotes(picture.name),
                                    .cause = picture.warning},
                                   picture.object});
            }
        }
    }
    std::ranges::stable_sort(entries, {},
                             [](const Entry& entry) { return entry.problem.severity; });
    entries.resize(std::min(entries.size(), mostListed));
    if (std::exchange(m_shown, entries) == entries) {
        return;
    }
    clear();
    for (const auto& [problem, object] : entries) {
        new QListWidgetItem(style()->standardIcon(problem.severity == Severity::Error
                                                      ? QStyle::SP_MessageBoxCritical
                                                      : QStyle::SP_MessageBoxWarning),
                            QString::fromStdString(toText(problem)), this);
    }
    if (entries.empty()) {
        (new QListWidgetItem(tr("Nothing is wrong."), this))->setFlags({});
    }
}

} // namespace shoal
