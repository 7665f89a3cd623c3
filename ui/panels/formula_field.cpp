#include "panels/formula_field.h"

#include "document/operations.h"
#include "kit/icons.h"
#include "panels/formula_edit.h"
#include "panels/formula_vocabulary.h"
#include "scene/formula_check.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace shoal {
namespace {

QString exampleFor(const Shape& shape) {
    switch (shape.scope) {
    case formula::Scope::Body:
        return "-k / m * p";
    case formula::Scope::Boid:
        return "mean(other.p - p)";
    case formula::Scope::Cell:
        return "max(dx, dy)";
    case formula::Scope::Scene:
        break;
    }
    return shape.result == formula::Type::Vector ? "vec3(0, sin(t), 0)" : "sin(t)";
}

/// Adds a parameter of this name, and pins a slider for it.
void addParameter(Scene& scene, const Schema& schema, const std::string& name) {
    constexpr double sliderEnd = 10;
    const TypeSchema& type = *std::ranges::find_if(
        schema.types(), [](const TypeSchema& each) { return !each.valueKey.empty(); });
    insertObject(scene, schema, Value::record({{"type", type.name}, {"name", name}}));
    Value::Items sliders = scene.description["sliders"].items();
    sliders.push_back(
        Value::record({{"object", name}, {"key", type.valueKey}, {"min", 0}, {"max", sliderEnd}}));
    scene.description = scene.description.with("sliders", Value::list(std::move(sliders)));
}

class FormulaField final : public QWidget {
public:
    explicit FormulaField(Binding binding) : m_binding(std::move(binding)) {
        m_edit = new FormulaEdit([this] {
            QStringList texts;
            std::ranges::transform(vocabulary(), std::back_inserter(texts), &FormulaWord::text);
            return texts;
        });
        const QString name = QString::fromStdString(toText(m_binding.path));
        m_edit->setObjectName(name + " text");
        m_edit->setAccessibleName(m_binding.label);
        m_edit->setPlaceholderText(Document::tr("such as %1").arg(exampleFor(shape())));
        m_mistake->setObjectName(name + " mistake");
        m_mistake->setTextFormat(Qt::PlainText);
        m_mistake->setWordWrap(true);
        m_mistake->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_mistake->setStyleSheet("background: #fde3e0; color: #7a1610; padding: 4px");
        m_offer->setObjectName(name + " offer");
        m_offer->setFocusPolicy(Qt::TabFocus);
        m_offer->setIcon(lineIcon("sliders-horizontal"));
        m_offer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(2);
        grid->setColumnStretch(0, 1);
        grid->addWidget(m_edit, 0, 0);
        grid->addWidget(makeScopeButton(name), 0, 1, Qt::AlignTop);
        grid->addWidget(m_mistake, 1, 0, 1, 2);
        grid->addWidget(m_offer, 2, 0, 1, 2);
        setFocusProxy(m_edit);
        connect(m_edit, &FormulaEdit::textChanged, this, &FormulaField::showMistake);
        connect(m_edit, &FormulaEdit::editingFinished, this, &FormulaField::commit);
        connect(m_edit, &FormulaEdit::reverted, this, [this] {
            m_edit->document()->setModified(false);
            refresh();
        });
        connect(m_offer, &QPushButton::clicked, this, &FormulaField::makeParameter);
    }

    void refresh() {
        const QString text = QString::fromStdString(m_binding.common().value_or("").text());
        if (!m_edit->document()->isModified() && text != m_edit->toPlainText()) {
            m_edit->setPlainText(text);
        }
        showMistake();
    }

private:
    const Shape& shape() const { return m_binding.property->shape; }
    Document& document() const { return *m_binding.document; }
    std::string text() const {
        return m_edit->toPlainText().trimmed().isEmpty() ? "" : m_edit->toPlainText().toStdString();
    }

    std::vector<FormulaWord> vocabulary() const {
        return vocabularyOf(shape().scope, document().scene(), document().schema());
    }

    std::optional<FormulaMistake> mistakeIn(const Scene& scene) const {
        return findMistake(text(), shape(), scene, &document().schema());
    }

    void showMistake() {
        const std::optional<FormulaMistake> mistake = mistakeIn(document().scene());
        m_edit->underline(mistake ? std::optional(mistake->range) : std::nullopt);
        const QString cause = QString::fromStdString(mistake ? mistake->cause : "");
        m_mistake->setText(tr("Not applied: %1").arg(cause));
        m_mistake->setVisible(mistake.has_value());
        const QString missing = QString::fromStdString(mistake ? mistake->missingParameter : "");
        m_offer->setText(Document::tr("Make %1 a Parameter").arg(missing));
        m_offer->setVisible(!missing.isEmpty());
    }

    void commit() {
        if (m_edit->document()->isModified() && !mistakeIn(document().scene())) {
            m_edit->document()->setModified(false);
            m_binding.set(text());
            refresh();
        }
    }

    /// This is a transaction because an edit would select the new object, and so close this field.
    void makeParameter() {
        const std::string name =
            mistakeIn(document().scene()).value_or(FormulaMistake()).missingParameter;
        document().beginTransaction(
            Document::tr("Add Parameter %1").arg(QString::fromStdString(name)));
        document().updateTransaction([&](Scene& scene) {
            addParameter(scene, document().schema(), name);
            if (!mistakeIn(scene)) {
                m_binding.assigning(
                    std::vector<std::optional<Value>>(m_binding.targets.size(), text()))(scene);
                m_edit->document()->setModified(false);
            }
        });
        document().commitTransaction();
        m_edit->document()->isModified() ? m_edit->setFocus() : m_edit->clearFocus();
    }

    QToolButton* makeScopeButton(const QString& name) {
        auto* button = new QToolButton;
        button->setObjectName(name + " scope");
        button->setIcon(lineIcon("circle-question-mark"));
        button->setToolTip(Document::tr("What this formula can use"));
        button->setAccessibleName(button->toolTip());
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, [this, button] {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            fillWithVocabulary(*menu);
            menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        });
        return button;
    }

    /// The variables and the parameters are listed at once, and the rest in submenus.
    void fillWithVocabulary(QMenu& menu) {
        QMenu* functions = nullptr;
        QMenu* object = nullptr;
        for (const FormulaWord& word : vocabulary()) {
            QMenu* home = &menu;
            const QString help = QString(word.help).replace('&', "&&");
            if (word.group == FormulaWord::Group::Function) {
                if (!functions) {
                    menu.addSeparator();
                    functions = menu.addMenu(Document::tr("Functions"));
                }
                home = functions;
            } else if (word.group == FormulaWord::Group::Object) {
                object = object && object->title() == help ? object : menu.addMenu(help);
                home = object;
            }
            const QString usage = QString(word.usage).replace('&', "&&");
            home->addAction(home == object ? usage : usage + '\t' + help, this, [this, word] {
                m_edit->insertPlainText(word.text);
                m_edit->setFocus();
            });
        }
    }

    Binding m_binding;
    FormulaEdit* m_edit;
    QLabel* m_mistake = new QLabel;
    QPushButton* m_offer = new QPushButton;
};

} // namespace

ValueEditor formulaEditor(const Binding& binding) {
    auto* field = new FormulaField(binding);
    return {field, [field] { field->refresh(); }};
}

} // namespace shoal
