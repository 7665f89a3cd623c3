#include "panels/value_editors.h"

#include "figures/number_text.h"
#include "kit/actions.h"
#include "kit/number_field.h"
#include "panels/event_editor.h"
#include "panels/file_keys.h"
#include "panels/formula_field.h"
#include "panels/number_slider.h"
#include "panels/scrub_label.h"
#include "scene/json.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace shoal {
namespace {

using Kind = Value::Kind;

QString mixedText() {
    return Document::tr("mixed");
}

/// Returns the placeholder for a value that its editor cannot show.
QString placeholderFor(const std::optional<Value>& value) {
    return !value                  ? mixedText()
           : value->is(Kind::Null) ? Document::tr("auto")
                                   : QString::fromStdString(summary(*value));
}

QHBoxLayout* makeRow() {
    auto* layout = new QHBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    return layout;
}

/// A 0 with a meaning of its own is shown by that meaning. Emptying the field sets it.
ValueEditor numberEditor(const Binding& binding) {
    auto* field = new NumberField;
    const QString zeroMeans = QString::fromStdString(binding.property->zeroMeans);
    field->setObjectName(QString::fromStdString(toText(binding.path)));
    QObject::connect(field, &NumberField::numberEntered,
                     [binding](double number) { binding.set(number); });
    QObject::connect(field, &NumberField::notANumber, [binding, zeroMeans](const QString& text) {
        !zeroMeans.isEmpty() && zeroMeans.startsWith(text.trimmed(), Qt::CaseInsensitive)
            ? binding.set(0)
            : binding.refuse(Document::tr("\"%1\" is not a number").arg(text));
    });
    const auto automatic = std::make_shared<std::optional<double>>();
    QObject::connect(field, &NumberField::stepped, [binding, automatic](int steps) {
        binding.setEach(
            [&](const Value& old) {
                return steppedValue(*binding.property,
                                    old == Value(0) ? automatic->value_or(0) : old.number(), steps);
            },
            true);
    });
    const auto refresh = [binding, field, zeroMeans, automatic] {
        const std::optional<Value> value = binding.common();
        if (value == Value(0) && !zeroMeans.isEmpty()) {
            field->setNumber(std::nullopt, *automatic ? QString("%1 (%2)").arg(zeroMeans).arg(
                                                            **automatic, 0, 'g', 3)
                                                      : zeroMeans);
        } else if (value && value->is(Kind::Number)) {
            field->setNumber(value->number());
        } else {
            field->setNumber(std::nullopt, placeholderFor(value));
        }
    };
    return {field, refresh, [automatic, refresh](std::optional<double> chosen) {
                if (std::exchange(*automatic, chosen) != chosen) {
                    refresh();
                }
            }};
}

/// A number with a narrow range, or a usual one, gets a slider beside its field.
ValueEditor boundedNumberEditor(const Binding& binding) {
    constexpr double widestSliderRange = 360;
    const Property& property = *binding.property;
    const double max = property.usualMax > 0 ? property.usualMax : property.range.max;
    ValueEditor number = numberEditor(binding);
    if (max - property.range.min > widestSliderRange || property.shape.nullable) {
        return number;
    }
    QHBoxLayout* row = makeRow();
    auto* slider = new NumberSlider(binding, property.range.min, max);
    slider->setObjectName(number.widget->objectName() + " slider");
    slider->setAccessibleName(binding.label);
    slider->setFocusPolicy(Qt::NoFocus);
    slider->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    number.widget->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row->addWidget(number.widget);
    row->addWidget(slider, 1);
    return {row->parentWidget(),
            [number, slider] {
                number.refresh();
                slider->refresh();
            },
            number.showAutomatic};
}

/// Describes a list by its length, as in "3 nodes".
QString lengthOfList(const Value& list, const Shape& shape) {
    const QString noun = QString::fromStdString(shape.fields.front().label).toLower();
    return list.items().empty() ? Document::tr("None")
                                : countedText(std::ssize(list.items()),
                                              noun.isEmpty() ? Document::tr("item") : noun);
}

ValueEditor numbersEditor(const Binding& binding, std::size_t count) {
    QHBoxLayout* row = makeRow();
    std::vector<ValueEditor> parts;
    std::vector<QWidget*> letters;
    for (std::size_t axis = 0; axis < count; ++axis) {
        auto* letter = new ScrubLabel(QChar("xyz"[axis]), binding / axis);
        letter->setForegroundRole(QPalette::PlaceholderText);
        row->addWidget(letters.emplace_back(letter));
        row->addWidget(parts.emplace_back(numberEditor(binding / axis)).widget, 1);
        parts.back().widget->setAccessibleName(binding.label + ' ' + letter->text());
    }
    return {row->parentWidget(), [binding, parts, letters] {
                // A 2D world ignores z components, and all rotation except that about z.
                const bool flat =
                    parts.size() == 3 && binding.document->scene().world["dimensions"] == Value(2);
                const bool turns = binding.property->unit == "°" || binding.property->key == "axis";
                for (std::size_t axis = 0; axis < parts.size(); ++axis) {
                    const bool ignored = flat && (axis == 2) != turns;
                    parts[axis].refresh();
                    parts[axis].widget->setHidden(ignored);
                    letters[axis]->setHidden(ignored);
                }
            }};
}

ValueEditor textEditor(const Binding& binding) {
    auto* field = new TextField;
    QObject::connect(field, &TextField::textEntered,
                     [binding](const QString& text) { binding.set(text.toStdString()); });
    return {field, [binding, field] {
                const std::optional<Value> value = binding.common();
                field->present(QString::fromStdString(value.value_or("").text()),
                               value ? QString() : mixedText());
            }};
}

ValueEditor fileEditor(const Binding& binding) {
    QHBoxLayout* row = makeRow();
    const ValueEditor name = textEditor(binding);
    auto* browse = new QToolButton;
    browse->setDefaultAction(
        makeAction(browse, {Document::tr("Choose File…"), "folder-search"}, [binding, browse] {
            commitPendingInput();
            if (const std::optional<Value> chosen =
                    askToReplaceFile(browse->window(), binding.document->scene(),
                                     binding.common().value_or("").text())) {
                binding.set(chosen);
            }
        }));
    row->addWidget(name.widget, 1);
    row->addWidget(browse);
    return {row->parentWidget(), [name] {
                name.refresh();
                if (!name.widget->hasFocus()) {
                    static_cast<TextField*>(name.widget)->end(false); // Show the end of the path.
                }
            }};
}

class ParagraphsField final : public QPlainTextEdit {
public:
    explicit ParagraphsField(Binding binding) : m_binding(std::move(binding)) {
        setTabChangesFocus(true);
        setAcceptDrops(false);
        setFixedHeight(8 * fontMetrics().lineSpacing());
    }

    void refresh() {
        const QString text = QString::fromStdString(m_binding.common().value_or("").text());
        if (!document()->isModified() && text != toPlainText()) {
            setPlainText(text);
        }
    }

protected:
    void focusOutEvent(QFocusEvent* event) override {
        if (event->reason() != Qt::PopupFocusReason && document()->isModified()) {
            document()->setModified(false);
            m_binding.set(toPlainText().toStdString());
        }
        QPlainTextEdit::focusOutEvent(event);
    }

private:
    Binding m_binding;
};

ValueEditor paragraphsEditor(const Binding& binding) {
    auto* field = new ParagraphsField(binding);
    return {field, [field] { field->refresh(); }};
}

/// A box that is ticked unless the value is `off`.
ValueEditor checkBoxEditor(const Binding& binding, const Value& on, const Value& off) {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus); // After a click, Space should still play.
    const auto tickedCount = [binding, off] {
        const std::vector<Value> values = binding.values();
        return std::pair(std::ssize(values) - std::ranges::count(values, off), std::ssize(values));
    };
    const auto refresh = [box, tickedCount] {
        const auto [ticked, all] = tickedCount();
        box->setCheckState(ticked == all ? Qt::Checked
                           : ticked == 0 ? Qt::Unchecked
                                         : Qt::PartiallyChecked);
    };
    QObject::connect(box, &QCheckBox::clicked, [=] {
        commitPendingInput();
        const auto [ticked, all] = tickedCount();
        binding.set(ticked == all ? off : on);
        refresh();
    });
    return {box, refresh};
}

std::vector<Choice> choicesOf(const Binding& binding) {
    const Shape& shape = binding.property->shape;
    if (shape.kind == PropertyKind::Choice) {
        return shape.choices;
    }
    std::vector<Choice> choices;
    if (shape.nullable || binding.property->linksItself) {
        choices.push_back({shape.nullable ? Value() : Value(""), "—"});
    }
    for (const SceneObject& object : binding.document->scene().objects) {
        const bool fits = shape.referenceTypes.empty() ||
                          std::ranges::count(shape.referenceTypes, object.type) > 0;
        if (fits && std::ranges::count(binding.targets, object.id) == 0) {
            choices.push_back({object.name, object.name});
        }
    }
    return choices;
}

ValueEditor choiceEditor(const Binding& binding) {
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto refresh = [binding, box] {
        const std::vector<Choice> choices = choicesOf(binding);
        const std::optional<Value> value = binding.common();
        box->clear();
        box->setPlaceholderText(value && value->is(Kind::List) &&
                                        !binding.property->shape.fields.empty()
                                    ? lengthOfList(*value, binding.property->shape)
                                    : placeholderFor(value));
        for (const Choice& choice : choices) {
            box->addItem(QString::fromStdString(choice.label));
        }
        const auto chosen =
            std::ranges::find_if(choices, [&](const Choice& c) { return c.value == value; });
        box->setCurrentIndex(chosen == choices.end() ? -1 : int(chosen - choices.begin()));
    };
    QObject::connect(box, &QComboBox::activated, [binding, refresh](int index) {
        const Value chosen = choicesOf(binding)[index].value;
        commitPendingInput();
        binding.set(chosen);
        refresh();
    });
    return {box, refresh};
}

ValueEditor colorEditor(const Binding& binding) {
    auto* button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
    const auto current = [binding] {
        const std::optional<Color> color = toColor(binding.common().value_or(Value()));
        return color ? QColor(color->red, color->green, color->blue) : QColor();
    };
    QObject::connect(button, &QPushButton::clicked, [binding, button, current] {
        commitPendingInput();
        const QColor chosen = QColorDialog::getColor(current(), button->window(), binding.label);
        if (chosen.isValid() && chosen != current()) {
            binding.set(chosen.name().toStdString());
        }
    });
    return {button, [binding, button, current] {
                const QColor color = current();
                QPixmap swatch(button->iconSize());
                swatch.fill(color.isValid() ? color : Qt::transparent);
                button->setIcon(swatch);
                button->setText(color.isValid() ? color.name() : placeholderFor(binding.common()));
            }};
}

ValueEditor gridSummary(const Binding& binding) {
    auto* label = new QLabel;
    return {label, [binding, label] {
                const std::optional<Value> rows = binding.common();
                label->setText(!rows || rows->items().empty()
                                   ? mixedText()
                                   : QString("%1 × %2")
                                         .arg(rows->items().front().text().size())
                                         .arg(rows->items().size()));
            }};
}

ValueEditor listHeading(const Binding& binding) {
    QHBoxLayout* row = makeRow();
    auto* count = new QLabel;
    const ValueEditor present = binding.property->shape.nullable
                                    ? checkBoxEditor(binding, Value::list(), Value())
                                    : ValueEditor{nullptr, [] {}};
    if (present.widget) {
        row->addWidget(present.widget);
    }
    row->addWidget(count, 1);
    const auto addButton = [&](const ActionText& text,
                               const std::function<void(Value::Items&)>& change) {
        auto* button = new QToolButton;
        button->setObjectName(QString::fromStdString(toText(binding.path)) + ' ' + text.icon);
        button->setDefaultAction(makeAction(button, text, [binding, change] {
            commitPendingInput();
            binding.setEach([&](const Value& old) {
                Value::Items items = old.items();
                change(items);
                return Value::list(std::move(items));
            });
        }));
        row->addWidget(button);
    };
    addButton({Document::tr("Add Item"), "plus"}, [binding](Value::Items& items) {
        Binding item = binding;
        item.property = &binding.property->shape.fields.front();
        if (item.property->shape.kind == PropertyKind::Event) {
            items.push_back(starterEvent(binding));
            return;
        }
        const bool names = item.property->shape.kind == PropertyKind::Reference;
        const std::vector<Choice> choices = names ? choicesOf(item) : std::vector<Choice>();
        const auto unused = std::ranges::find_if(choices, [&](const Choice& choice) {
            return std::ranges::count(items, choice.value) == 0;
        });
        items.push_back(unused == choices.end() ? item.property->fallback : unused->value);
    });
    addButton({Document::tr("Remove Last Item"), "x"}, [](Value::Items& items) {
        items.resize(std::max<std::size_t>(items.size(), 1) - 1);
    });
    return {row->parentWidget(), [binding, count, present] {
                present.refresh();
                const std::optional<Value> list = binding.common();
                count->setTextFormat(Qt::PlainText);
                count->setText(list && list->is(Kind::List)
                                   ? lengthOfList(*list, binding.property->shape)
                               : list == Value() ? QString()
                                                 : placeholderFor(list));
            }};
}

ValueEditor editorFor(const Binding& binding) {
    const Shape& shape = binding.property->shape;
    switch (shape.kind) {
    case PropertyKind::Flag:
        return checkBoxEditor(binding, true, false);
    case PropertyKind::Whole:
    case PropertyKind::Number:
        return boundedNumberEditor(binding);
    case PropertyKind::Vector:
        return numbersEditor(binding, 3);
    case PropertyKind::WholePair:
        return numbersEditor(binding, 2);
    case PropertyKind::Text:
        return textEditor(binding);
    case PropertyKind::File:
        return fileEditor(binding);
    case PropertyKind::Paragraphs:
        return paragraphsEditor(binding);
    case PropertyKind::Choice:
    case PropertyKind::Reference:
        return choiceEditor(binding);
    case PropertyKind::Color:
        return colorEditor(binding);
    case PropertyKind::CharacterGrid:
        return gridSummary(binding);
    case PropertyKind::List:
        return listHeading(binding);
    case PropertyKind::Formula:
        return formulaEditor(binding);
    case PropertyKind::Event:
        return eventEditor(binding);
    case PropertyKind::Amount: // A keyframe's value is edited as the key that it is meant for.
    case PropertyKind::Record:
        break;
    }
    // Within an event no table supplies a record's defaults, so they are written out.
    const bool isInEvent = !findProperty(
        binding.document->schema().propertiesOf(binding.document->scene(), binding.targets.front()),
        binding.path);
    Value ticked = Value::record();
    for (const Property& field : isInEvent ? shape.fields : Properties()) {
        ticked = ticked.with(field.key, field.fallback);
    }
    return shape.nullable ? checkBoxEditor(binding, ticked, Value())
                          : ValueEditor{new QWidget, [] {}};
}

} // namespace

ValueEditor makeValueEditor(const Binding& binding) {
    ValueEditor editor = editorFor(binding);
    editor.widget->setObjectName(QString::fromStdString(toText(binding.path)));
    editor.widget->setAccessibleName(binding.label);
    for (QWidget* part : editor.widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part->accessibleName().isEmpty() &&
            (part->inherits("QLineEdit") || part->inherits("QCheckBox") ||
             part->inherits("QComboBox"))) {
            part->setAccessibleName(binding.label);
        }
    }
    return editor;
}

} // namespace shoal
