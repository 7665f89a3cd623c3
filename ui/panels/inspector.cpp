#include "panels/inspector.h"

#include "document/runner.h"
#include "document/transforms.h"
#include "kit/icons.h"
#include "kit/number_field.h"
#include "panels/preset_bar.h"
#include "panels/readings_panel.h"
#include "scene/description.h"
#include "scene/edits.h"

#include <QScrollBar>

#include <set>

namespace shoal {
namespace {

std::vector<const Property*> pointersTo(Properties properties) {
    std::vector<const Property*> pointers;
    for (const Property& property : properties) {
        // An animation is edited below the key that it animates.
        if (property.key != animateKey) {
            pointers.push_back(&property);
        }
    }
    return pointers;
}

/// Moves the properties that name a section of their own into such sections. Those follow the
/// given ones, and the rare ones come last.
std::vector<FormSection> dividedIntoSections(const std::vector<FormSection>& wholes) {
    std::vector<FormSection> sections;
    sections.reserve(wholes.size());
    for (const FormSection& whole : wholes) {
        sections.push_back({whole.title, whole.targets});
    }
    for (const FormSection& whole : wholes) {
        for (const Property* property : whole.properties) {
            const QString title = property->section.title.empty()
                                      ? whole.title
                                      : QString::fromStdString(property->section.title);
            if (std::ranges::count(sections, title, &FormSection::title) == 0) {
                sections.push_back({title, whole.targets, {}, property->section.isRare});
            }
            std::ranges::find(sections, title, &FormSection::title)->properties.push_back(property);
        }
    }
    std::ranges::stable_sort(sections, {}, &FormSection::isRare);
    return sections;
}

} // namespace

Inspector::Inspector(Document& document, Runner& runner)
    : m_document(document), m_runner(runner), m_readings(new ReadingsPanel), m_name(new TextField),
      m_layout(new QVBoxLayout(new QWidget)) {
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_name->setStatusTip(tr("The object's name, which no other may have."));
    m_problems->setObjectName("problems");
    m_problems->setTextFormat(Qt::PlainText);
    m_problems->setWordWrap(true);
    m_problems->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_problems->setStyleSheet("background: #fdeec5; color: #1c2430; padding: 6px");
    m_layout->setContentsMargins(8, 6, 6, 8);
    m_filter->setObjectName("key filter");
    m_filter->setAccessibleName(tr("Filter the keys"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setAcceptDrops(false);
    m_filter->addAction(lineIcon("search"), QLineEdit::LeadingPosition);
    auto* top = new QHBoxLayout;
    top->addWidget(m_name, 3);
    top->addWidget(m_filter, 2);
    m_layout->addLayout(top);
    m_layout->addWidget(m_problems);
    m_layout->addWidget(new PresetBar(document));
    m_readings->setParent(this);
    m_layout->addStretch();
    setWidget(m_layout->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    // This is the width at which a label, a vector and their button fit side by side.
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 40);

    connect(m_name, &TextField::textEntered, this, [this](const QString& name) {
        m_document.edit(
            tr("%1 to %2").arg(m_document.labelFor(tr("Rename"), {&m_named, 1}), name.trimmed()),
            [&](Scene& scene) {
                if (scene.find(m_named)) {
                    renameObject(scene, m_document.schema(), m_named, name.trimmed().toStdString());
                }
            });
    });
    connect(&document, &Document::sceneChanged, this, &Inspector::refresh);
    connect(&document, &Document::sceneReplaced, this,
            [this] { verticalScrollBar()->setValue(0); });
    connect(&document, &Document::selectionChanged, m_filter, &QLineEdit::clear);
    connect(&document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(m_filter, &QLineEdit::textChanged, this,
            [this](const QString& words) { m_form->setFilter(words); });
    connect(&document, &Document::playheadMoved, this, [this] {
        // While a scene is being replaced, the form may still be that of the old one.
        const std::vector<ObjectId>& selection = m_document.selection();
        const bool isCurrent = selection.empty() || selection == std::vector{m_named};
        if (isVisible() && isCurrent &&
            m_document.scene()
                .keysOf(selection.empty() ? ObjectId::World : m_named)
                .find(animateKey)) {
            m_form->refresh();
        }
    });
    connect(&runner, &Runner::updated, this, &Inspector::showReadings);
    connect(&runner, &Runner::updated, this, &Inspector::showProblems);
    refresh();
}

std::vector<FormSection> Inspector::sections() const {
    const std::vector<ObjectId>& selection = m_document.selection();
    if (selection.empty()) {
        return {{tr("World"), {ObjectId::World}, pointersTo(worldTable().properties())},
                {tr("Description"),
                 {ObjectId::Description},
                 pointersTo(m_document.schema().descriptionTable().properties())}};
    }
    std::set<const TypeSchema*> types;
    for (const ObjectId id : selection) {
        types.insert(m_document.schema().find(m_document.scene().find(id)->type));
    }
    if (types.contains(nullptr)) {
        return {};
    }
    const TypeSchema& first = **types.begin();
    const std::size_t commonCount = first.common.properties().size();
    std::vector<const Property*> own =
        pointersTo(Properties(first.properties).subspan(commonCount));
    std::erase_if(own, [&](const Property* property) {
        return !std::ranges::all_of(types, [&](const TypeSchema* type) {
            const Property* twin = findProperty(type->properties, property->key);
            return twin && twin->shape.kind == property->shape.kind;
        }) || (types.size() > 1 && !std::ranges::all_of(selection, [&](ObjectId id) {
                   const Properties all = m_document.schema().propertiesOf(m_document.scene(), id);
                   return applies(*findProperty(all, property->key), all,
                                  m_document.scene().keysOf(id));
               }));
    });
    std::vector<FormSection> result;
    if (!own.empty()) {
        result.push_back({types.size() == 1 ? QString::fromStdString(first.label) : tr("Shared"),
                          selection, own});
    }
    std::vector<const Property*> common =
        pointersTo(Properties(first.properties).first(commonCount));
    if (std::ranges::all_of(selection, [this](ObjectId id) {
            return isRegion(m_document.scene(), m_document.schema(), id);
        })) {
        std::erase_if(common, [](const Property* property) {
            return property->key == "position" || property->key == "rotation";
        });
    }
    if (std::ranges::none_of(types, &TypeSchema::hasPlace)) {
        std::erase_if(common, [](const Property* property) { return property->key != "enabled"; });
    }
    result.push_back({tr("Object"), selection, common});
    return result;
}

void Inspector::refresh() {
    const std::vector<ObjectId>& selection = m_document.selection();
    const SceneObject* single =
        selection.size() == 1 ? m_document.scene().find(selection.front()) : nullptr;
    m_named = single ? single->id : ObjectId::World;
    m_name->present(single ? QString::fromStdString(single->name) : QString(),
                    single ? QString() : tr("%1 objects").arg(selection.size()));
    m_name->setEnabled(single);
    m_name->setVisible(!selection.empty());
    showProblems();
    showReadings();

    std::vector<FormSection> wanted = dividedIntoSections(sections());
    if (m_form && m_form->sections() == wanted && m_form->refresh()) {
        return;
    }
    if (m_form && (wanted.empty() || m_form->sections().empty() ||
                   m_form->sections().front().title != wanted.front().title)) {
        verticalScrollBar()->setValue(0);
    }
    PropertyForm* old =
        std::exchange(m_form, new PropertyForm(m_document, std::move(wanted), m_openSections));
    m_form->setFilter(m_filter->text());
    showReadings();
    m_layout->insertWidget(3, m_form);
    m_form->show();
    if (old) {
        // The old form is deleted later, because one of its own buttons may have caused this
        // refresh. Its layout may have queued a call that would show it as a window of its own.
        old->setParent(nullptr);
        old->hide();
        old->deleteLater();
    }
}

void Inspector::showReadings() {
    const Picture* picture = m_runner.frame() ? m_runner.frame()->find(m_named) : nullptr;
    m_readings->present(picture ? picture->readings : std::span<const Reading>());
    if (m_form) {
        m_form->showAutomatic(picture ? picture->automaticValues
                                      : decltype(picture->automaticValues)());
    }
    placeReadings();
}

/// The readings sit below the scrolling area, so that they stay visible while any key is edited.
void Inspector::placeReadings() {
    const int tall = m_readings->isHidden() ? 0 : m_readings->sizeHint().height();
    if (viewportMargins().bottom() != tall) {
        setViewportMargins(0, 0, 0, tall);
    }
    m_readings->setGeometry(0, height() - tall, viewport()->width(), tall);
}

void Inspector::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    placeReadings();
}

void Inspector::showProblems() {
    constexpr int mostLines = 8;
    QStringList lines;
    if (const SceneObject* object = m_document.scene().find(m_named)) {
        const Problems& problems = m_document.problemsOf(*object);
        if (hasErrors(problems)) {
            lines << tr("This object is switched off until it is mended.");
        }
        for (const Problem& problem : problems) {
            lines << QString::fromStdString(
                toText(Problem{.place = problem.place, .cause = problem.cause}));
        }
    }
    if (const Problem* failure =
            m_runner.frame() ? m_runner.frame()->failureOf(m_named) : nullptr) {
        lines << tr("Left out of the run: %1").arg(QString::fromStdString(failure->cause));
    }
    m_problems->setText(lines.mid(0, mostLines).join('\n'));
    m_problems->setVisible(!lines.isEmpty());
}

} // namespace shoal
