#include "panels/property_form.h"

#include "core/text.h"
#include "document/animation_edits.h"
#include "kit/actions.h"
#include "kit/icons.h"
#include "panels/event_editor.h"
#include "panels/scrub_label.h"
#include "scene/json.h"
#include "scene/references.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace shoal {
namespace {

/// A longer list shows only its length.
constexpr std::size_t mostListRows = 24;
constexpr std::size_t mostListRecords = 3;
constexpr int indentPixels = 12;

QString labelOf(const Property& property) {
    return QString::fromStdString(property.label);
}

bool isNumber(const Property& property) {
    return property.shape.kind == PropertyKind::Number ||
           property.shape.kind == PropertyKind::Whole;
}

QString toolTipOf(const Binding& binding) {
    const Property& property = *binding.property;
    std::string text = concat(
        property.help,
        isNumber(property)
            ? "  Drag the label to change it, or right-click it to pin it as a slider."
            : "",
        canAnimate(binding) ? "  The label's menu animates it." : "", "\n\nKey: ", binding.path);
    if (isNumber(property)) {
        text +=
            concat("\nRange: ", property.range, property.unit.empty() ? "" : " ", property.unit);
    }
    if (property.shape.kind != PropertyKind::CharacterGrid) {
        text += concat("\nDefault: ", summary(property.fallback));
    }
    return plainToolTip(QString::fromStdString(text).trimmed());
}

/// These stand for the parts of an animation, whose types depend on the key that it animates.
const Property& animationPart(std::string_view key, formula::Type type) {
    const auto make = [](formula::Type result) {
        std::vector<Property> parts = animationsCodec().shape.fields.front().shape.fields;
        const std::vector<Property> ofKeyframe =
            findProperty(parts, "keyframes")->shape.fields.front().shape.fields;
        parts.insert(parts.end(), ofKeyframe.begin(), ofKeyframe.end());
        std::ranges::find(parts, "formula", &Property::key)->shape.result = result;
        std::ranges::find(parts, "value", &Property::key)->shape.kind =
            result == formula::Type::Vector ? PropertyKind::Vector : PropertyKind::Number;
        return parts;
    };
    static const std::array parts{make(formula::Type::Number), make(formula::Type::Vector)};
    return *findProperty(parts[std::size_t(type)], key);
}

/// Formulas and events need the whole width of the form.
bool isWide(const Property& property) {
    return property.shape.kind == PropertyKind::Formula ||
           property.shape.kind == PropertyKind::Event;
}

void removeItem(const Binding& item) {
    const std::size_t index = std::get<std::size_t>(item.path.steps().back());
    Binding list = item;
    list.path = item.path.parent();
    std::vector<std::optional<Value>> lists;
    for (const Value& old : list.values()) {
        Value::Items items = old.items();
        items.erase(items.begin() + std::ptrdiff_t(index));
        lists.emplace_back(Value::list(std::move(items)));
    }
    // An animation goes with its last keyframe.
    if (item.path.key() == animateKey && list.path != KeyPath(item.path.key()) &&
        lists.front()->items().empty()) {
        list.path = list.path.parent();
        removeItem(list);
        return;
    }
    item.document->edit(item.historyLabel(Document::tr("Remove")),
                        list.assigning(std::move(lists)));
}

} // namespace

PropertyForm::PropertyForm(Document& document, std::vector<FormSection> sections,
                           OpenSections& open)
    : m_document(document), m_sections(std::move(sections)), m_open(open) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(5);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(1, 1);
    for (const FormSection& section : m_sections) {
        addHeading(section);
        for (const RowPlan& plan : planOf(section)) {
            addRow(plan);
        }
    }
    refresh();
}

void PropertyForm::addHeading(const FormSection& section) {
    auto* heading = m_headings.emplace_back(new QToolButton);
    QFont bold;
    bold.setBold(true);
    heading->setFont(bold);
    heading->setObjectName(section.title + " section");
    heading->setText(section.title);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({14, 14});
    heading->setAutoRaise(true);
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(heading, &QToolButton::clicked, this, [this, &section] {
        commitPendingInput();
        m_open[section.title] = !isOpen(section);
        refresh();
    });
    m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, 3);
}

bool PropertyForm::isOpen(const FormSection& section) const {
    const auto chosen = m_open.find(section.title);
    return !m_filter.isEmpty() || (chosen == m_open.end() ? !section.isRare : chosen->second);
}

bool PropertyForm::passesFilter(const FormSection& section, const RowPlan& plan) const {
    const QString text = QStringList{section.title, labelOf(*plan.top), plan.binding.label,
                                     QString::fromStdString(toText(plan.binding.path))}
                             .join(' ');
    return std::ranges::all_of(
        m_filter, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void PropertyForm::setFilter(const QString& words) {
    m_filter = words.split(' ', Qt::SkipEmptyParts);
    refresh();
}

void PropertyForm::showAutomatic(std::span<const std::pair<std::string_view, double>> values) {
    for (const Row& row : m_rows) {
        if (row.editor.showAutomatic) {
            const auto found = std::ranges::find_if(
                values, [&](const auto& each) { return each.first == row.path.key(); });
            row.editor.showAutomatic(found == values.end() ? std::nullopt
                                                           : std::optional(found->second));
        }
    }
}

std::vector<PropertyForm::RowPlan> PropertyForm::planOf(const FormSection& section) const {
    const Scene& scene = m_document.scene();
    std::vector<RowPlan> plans;
    for (const Property* property : section.properties) {
        const bool wanted = std::ranges::any_of(section.targets, [&](ObjectId id) {
            return applies(*property, m_document.schema().propertiesOf(scene, id),
                           scene.keysOf(id));
        });
        planParts(
            {{&m_document, section.targets, KeyPath(property->key), property, labelOf(*property)},
             0,
             wanted,
             Role::Key,
             property},
            plans);
    }
    return plans;
}

void PropertyForm::planParts(const RowPlan& whole, std::vector<RowPlan>& plans) {
    plans.push_back(whole);
    planAnimation(whole, plans);
    const Shape& shape = whole.binding.property->shape;
    const Role keyRole = whole.role == Role::Part ? Role::Part : Role::Key;
    const auto addPart = [&](const KeyPath::Step& step, const Property& property, QString label,
                             bool wanted, Role role) {
        Binding part = whole.binding / step;
        part.property = &property;
        part.label = std::move(label);
        planParts({part, whole.depth + 1, whole.applies && wanted, role, whole.top}, plans);
    };
    if (shape.kind == PropertyKind::Record) {
        const std::vector<Value> records = whole.binding.values();
        for (const Property& field : shape.fields) {
            addPart(field.key, field, labelOf(field),
                    std::ranges::all_of(records,
                                        [&](const Value& record) {
                                            return record.is(Value::Kind::Record) &&
                                                   applies(field, shape.fields, record);
                                        }),
                    keyRole);
        }
    } else if (shape.kind == PropertyKind::List) {
        const Property& item = shape.fields.front();
        const std::size_t count = whole.binding.common().value_or(Value()).items().size();
        const bool isBulky = !item.shape.fields.empty() && !holdsReferences(shape.fields);
        for (std::size_t i = 0; i < count && count <= (isBulky ? mostListRecords : mostListRows);
             ++i) {
            addPart(i, item, QString("%1 %2").arg(labelOf(item)).arg(int(i) + item.firstNumber),
                    true, Role::Item);
        }
    } else if (shape.kind == PropertyKind::Event) {
        for (const Binding& value : valuesOfEvent(whole.binding)) {
            planParts({value, whole.depth + 1, whole.applies, Role::Part, whole.top}, plans);
        }
    }
}

/// Plans the rows for the animations of a key, and of its components.
void PropertyForm::planAnimation(const RowPlan& key, std::vector<RowPlan>& plans) {
    const Binding& binding = key.binding;
    const Scene& scene = binding.document->scene();
    if (binding.targets.size() != 1 || !scene.keysOf(binding.targets.front()).find(animateKey)) {
        return;
    }
    const Value& keys = scene.keysOf(binding.targets.front());
    const bool isVector = binding.property->shape.kind == PropertyKind::Vector;
    for (std::size_t part = 0; part < (isVector ? 4 : 1); ++part) {
        const std::optional<std::size_t> index =
            animationIndexOf(keys, part == 0 ? binding.path : binding.path / (part - 1));
        if (!index) {
            continue;
        }
        const KeyPath home = KeyPath(std::string(animateKey)) / *index;
        const QString name =
            part == 0 ? binding.label : binding.label + ' ' + QChar("xyz"[part - 1]);
        const auto add = [&](const KeyPath& path, std::string_view field, const QString& label,
                             Role role) {
            const Property& property = animationPart(
                field, isVector && part == 0 ? formula::Type::Vector : formula::Type::Number);
            plans.push_back({{binding.document, binding.targets, path, &property, label},
                             key.depth + 1,
                             key.applies,
                             role,
                             key.top});
        };
        const Value::Items& keyframes = keys[animateKey].items()[*index]["keyframes"].items();
        if (keyframes.empty()) {
            add(home / "formula", "formula", tr("Formula for %1").arg(name), Role::Part);
            continue;
        }
        for (std::size_t i = 0; i < keyframes.size() && keyframes.size() <= mostListRows; ++i) {
            add(home / "keyframes" / i / "value", "value", tr("Keyframe of %1").arg(name),
                Role::Keyframe);
        }
        add(home / "ease", "ease", part == 0 ? tr("Ease") : tr("Ease of %1").arg(name.back()),
            Role::Part);
    }
}

ValueEditor PropertyForm::makeLabel(const RowPlan& plan) {
    const Binding& binding = plan.binding;
    const Property& property = *binding.property;
    if (plan.role == Role::Keyframe) {
        const ValueEditor time = makeValueEditor(
            {binding.document, binding.targets, binding.path.parent() / "time",
             &animationPart("time", formula::Type::Number), tr("Time of %1").arg(binding.label)});
        auto* row = new QHBoxLayout(new QWidget);
        row->setContentsMargins({});
        row->setSpacing(3);
        row->addWidget(new QLabel("<span style='color:#c98a00'>◆</span>"));
        row->addWidget(time.widget, 1);
        row->addWidget(new QLabel("<span style='color:#888c94'>s</span>"));
        return {row->parentWidget(), time.refresh};
    }
    const QString text =
        QString("%1 <span style='color:#888c94'>%2</span>")
            .arg(binding.label.toHtmlEscaped(), QString::fromStdString(property.unit));
    QLabel* label =
        isNumber(property) ? new ScrubLabel(text, binding) : new KeyLabel(text, binding);
    label->setObjectName(QString::fromStdString(toText(binding.path) + " label"));
    return {label, [] {}};
}

QToolButton* PropertyForm::makeButton(const RowPlan& plan) {
    const Binding& binding = plan.binding;
    auto* button = new QToolButton;
    button->setObjectName(QString::fromStdString(toText(binding.path) + " reset"));
    if (plan.role == Role::Item || plan.role == Role::Keyframe) {
        Binding item = binding;
        item.path = plan.role == Role::Keyframe ? binding.path.parent() : binding.path;
        button->setDefaultAction(
            makeAction(button, {tr("Remove"), "x"}, [item] { removeItem(item); }));
    } else {
        button->setDefaultAction(makeAction(button, {tr("Reset to Default"), "rotate-ccw"},
                                            [binding] { binding.set(std::nullopt); }));
    }
    button->setAutoRaise(true);
    button->setIconSize({12, 12});
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

void PropertyForm::addRow(const RowPlan& plan) {
    const Binding& binding = plan.binding;
    const Property& property = *binding.property;
    const ValueEditor label = makeLabel(plan);
    label.widget->setContentsMargins(plan.depth * indentPixels, 0, 0, 0);
    const ValueEditor editor = makeValueEditor(binding);
    for (QWidget* widget : {label.widget, editor.widget}) {
        widget->setToolTip(toolTipOf(binding));
        widget->setStatusTip(QString::fromStdString(property.help));
    }
    QToolButton* button = makeButton(plan);
    m_grid->setColumnMinimumWidth(2, button->sizeHint().width());

    const int row = m_grid->rowCount();
    if (isWide(property)) {
        editor.widget->setContentsMargins(plan.depth * indentPixels, 0, 0, 0);
        m_grid->addWidget(label.widget, row, 0, 1, 2);
        m_grid->addWidget(editor.widget, row + 1, 0, 1, 3);
    } else {
        const bool tall = property.shape.kind == PropertyKind::Paragraphs;
        m_grid->addWidget(label.widget, row, 0, tall ? Qt::AlignTop : Qt::Alignment());
        m_grid->addWidget(editor.widget, row, 1);
    }
    m_grid->addWidget(button, row, 2);
    m_rows.push_back({binding.path, binding.property, label, editor, button});
}

bool PropertyForm::refresh() {
    std::vector<RowPlan> plans;
    std::vector<std::size_t> sectionOfRow;
    for (std::size_t section = 0; section < m_sections.size(); ++section) {
        std::ranges::move(planOf(m_sections[section]), std::back_inserter(plans));
        sectionOfRow.resize(plans.size(), section);
    }
    if (!std::ranges::equal(plans, m_rows, [](const RowPlan& plan, const Row& row) {
            return plan.binding.path == row.path && plan.binding.property == row.property;
        })) {
        return false;
    }
    std::vector<bool> hasRows(m_sections.size());
    for (std::size_t i = 0; i < plans.size(); ++i) {
        const FormSection& section = m_sections[sectionOfRow[i]];
        const Binding& binding = plans[i].binding;
        const bool isWanted = plans[i].applies && passesFilter(section, plans[i]);
        const bool shown = isWanted && isOpen(section);
        hasRows[sectionOfRow[i]] = hasRows[sectionOfRow[i]] || isWanted;
        const Row& row = m_rows[i];
        row.editor.refresh();
        row.label.refresh();
        row.label.widget->setVisible(shown);
        row.editor.widget->setVisible(shown);
        const Role role = plans[i].role;
        row.reset->setVisible(
            shown && role != Role::Part &&
            (role != Role::Key || (binding.property->shape.kind != PropertyKind::CharacterGrid &&
                                   !isWide(*binding.property) && !binding.isDefault())));
    }
    for (std::size_t i = 0; i < m_sections.size(); ++i) {
        m_headings[i]->setVisible(hasRows[i]);
        m_headings[i]->setProperty("isOpen", isOpen(m_sections[i]));
        m_headings[i]->setIcon(lineIcon(isOpen(m_sections[i]) ? "chevron-down" : "chevron-right"));
    }
    return true;
}

} // namespace shoal
