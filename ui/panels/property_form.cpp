#include "panels/property_form.h"

#include "core/text.h"
#include "kit/actions.h"
#include "kit/icons.h"
#include "panels/scrub_label.h"
#include "scene/json.h"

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
    std::string text =
        concat(property.help,
               isNumber(property)
                   ? "  Drag the label to change it, or right-click it to pin it as a slider."
                   : "",
               "\n\nKey: ", binding.path);
    if (isNumber(property)) {
        text +=
            concat("\nRange: ", property.range, property.unit.empty() ? "" : " ", property.unit);
    }
    if (property.shape.kind != PropertyKind::CharacterGrid) {
        text += concat("\nDefault: ", summary(property.fallback));
    }
    return plainToolTip(QString::fromStdString(text).trimmed());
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
    const Property& top =
        **std::ranges::find(section.properties, plan.binding.path.key(), &Property::key);
    const QString text = QStringList{section.title, labelOf(top), plan.binding.label,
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
             wanted},
            plans);
    }
    return plans;
}

void PropertyForm::planParts(const RowPlan& whole, std::vector<RowPlan>& plans) {
    plans.push_back(whole);
    const Shape& shape = whole.binding.property->shape;
    const auto addPart = [&](const KeyPath::Step& step, const Property& property, QString label,
                             bool wanted) {
        Binding part = whole.binding / step;
        part.property = &property;
        part.label = std::move(label);
        planParts({part, whole.depth + 1, whole.applies && wanted}, plans);
    };
    if (shape.kind == PropertyKind::Record) {
        const std::vector<Value> records = whole.binding.values();
        for (const Property& field : shape.fields) {
            addPart(field.key, field, labelOf(field),
                    std::ranges::all_of(records, [&](const Value& record) {
                        return record.is(Value::Kind::Record) &&
                               applies(field, shape.fields, record);
                    }));
        }
    } else if (shape.kind == PropertyKind::List) {
        const std::size_t count = whole.binding.common().value_or(Value()).items().size();
        for (std::size_t i = 0;
             i < count &&
             count <= (shape.fields.front().shape.fields.empty() ? mostListRows : mostListRecords);
             ++i) {
            const Property& item = shape.fields.front();
            addPart(i, item, QString("%1 %2").arg(labelOf(item)).arg(int(i) + item.firstNumber),
                    true);
        }
    }
}

void PropertyForm::addRow(const RowPlan& plan) {
    const Binding& binding = plan.binding;
    const Property& property = *binding.property;
    const QString text =
        QString("%1 <span style='color:#888c94'>%2</span>")
            .arg(binding.label.toHtmlEscaped(), QString::fromStdString(property.unit));
    QLabel* label = isNumber(property) ? new ScrubLabel(text, binding) : new QLabel(text);
    label->setObjectName(QString::fromStdString(toText(binding.path) + " label"));
    label->setContentsMargins(plan.depth * indentPixels, 0, 0, 0);
    const ValueEditor editor = makeValueEditor(binding);
    for (QWidget* widget : {static_cast<QWidget*>(label), editor.widget}) {
        widget->setToolTip(toolTipOf(binding));
        widget->setStatusTip(QString::fromStdString(property.help));
    }

    auto* reset = new QToolButton;
    reset->setObjectName(QString::fromStdString(toText(binding.path) + " reset"));
    reset->setDefaultAction(makeAction(reset, {tr("Reset to Default"), "rotate-ccw"},
                                       [binding] { binding.set(std::nullopt); }));
    reset->setAutoRaise(true);
    reset->setIconSize({12, 12});
    reset->setFocusPolicy(Qt::NoFocus);
    m_grid->setColumnMinimumWidth(2, reset->sizeHint().width());

    const int row = m_grid->rowCount();
    const bool tall = property.shape.kind == PropertyKind::Paragraphs;
    m_grid->addWidget(label, row, 0, tall ? Qt::AlignTop : Qt::Alignment());
    m_grid->addWidget(editor.widget, row, 1);
    m_grid->addWidget(reset, row, 2);
    m_rows.push_back({binding.path, label, editor, reset});
}

bool PropertyForm::refresh() {
    std::vector<RowPlan> plans;
    std::vector<std::size_t> sectionOfRow;
    for (std::size_t section = 0; section < m_sections.size(); ++section) {
        std::ranges::move(planOf(m_sections[section]), std::back_inserter(plans));
        sectionOfRow.resize(plans.size(), section);
    }
    if (!std::ranges::equal(plans, m_rows, [](const RowPlan& plan, const Row& row) {
            return plan.binding.path == row.path;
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
        row.label->setVisible(shown);
        row.editor.widget->setVisible(shown);
        row.reset->setVisible(shown &&
                              binding.property->shape.kind != PropertyKind::CharacterGrid &&
                              !binding.isDefault());
    }
    for (std::size_t i = 0; i < m_sections.size(); ++i) {
        m_headings[i]->setVisible(hasRows[i]);
        m_headings[i]->setProperty("isOpen", isOpen(m_sections[i]));
        m_headings[i]->setIcon(lineIcon(isOpen(m_sections[i]) ? "chevron-down" : "chevron-right"));
    }
    return true;
}

} // namespace shoal
