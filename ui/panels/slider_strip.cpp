#include "panels/slider_strip.h"

#include "core/text.h"
#include "kit/actions.h"
#include "kit/editor_style.h"
#include "panels/number_slider.h"
#include "scene/description.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPointer>

namespace shoal {

namespace {

constexpr std::size_t mostSliders = 12;
constexpr std::size_t slidersPerRow = 4;

std::string ownerOf(const Binding& binding) {
    const SceneObject* object = binding.document->scene().find(binding.targets.front());
    return object ? object->name : std::string(worldName);
}

bool pins(const Value& slider, const Binding& binding) {
    return slider["object"].text() == ownerOf(binding) &&
           slider["key"].text() == toText(binding.path);
}

void askForRange(const Binding& binding, QWidget* window) {
    Value::Items sliders = binding.document->scene().description["sliders"].items();
    const auto slider =
        std::ranges::find_if(sliders, [&](const Value& each) { return pins(each, binding); });
    if (slider == sliders.end()) {
        return;
    }
    bool accepted = false;
    const QStringList ends =
        QInputDialog::getText(window, binding.label, SliderStrip::tr("The slider's two ends:"),
                              QLineEdit::Normal,
                              QString::fromStdString(concat((*slider)["min"].number(), " ",
                                                            (*slider)["max"].number())),
                              &accepted)
            .replace(", ", " ")
            .replace(',', '.')
            .split(' ', Qt::SkipEmptyParts);
    const std::optional<double> min = parseNumber(ends.value(0).toStdString());
    const std::optional<double> max = parseNumber(ends.value(1).toStdString());
    if (accepted && ends.size() == 2 && min && max && *min < *max && Range().contains(*min) &&
        Range().contains(*max)) {
        *slider = slider->with("min", *min).with("max", *max);
        binding.document->edit(SliderStrip::tr("Set Slider's Range"), [&](Scene& scene) {
            scene.description = scene.description.with("sliders", Value::list(sliders));
        });
    } else if (accepted) {
        binding.refuse(SliderStrip::tr("a range is two numbers, the lower first, such as 0 2.5"));
    }
}

/// Returns a slider's caption, such as "Gravity y".
QString captionOf(const Property& property, const KeyPath& path) {
    const auto* axis = std::get_if<std::size_t>(&path.steps().back());
    const QString label = QString::fromStdString(property.label);
    return axis && property.shape.kind != PropertyKind::Number
               ? label + ' ' + QChar('x' + int(*axis))
               : label;
}

} // namespace

std::optional<bool> isPinned(const Binding& binding) {
    if (binding.targets.size() != 1 || binding.targets.front() == ObjectId::Description) {
        return std::nullopt;
    }
    return std::ranges::any_of(binding.document->scene().description["sliders"].items(),
                               [&](const Value& slider) { return pins(slider, binding); });
}

void togglePinned(const Binding& binding) {
    Value::Items sliders = binding.document->scene().description["sliders"].items();
    const bool unpins =
        std::erase_if(sliders, [&](const Value& slider) { return pins(slider, binding); }) > 0;
    if (!unpins) {
        const Range& range = binding.property->range;
        const double value = binding.common().value_or(0).number();
        const double reach = range.max - range.min <= 360 ? range.max - range.min
                             : value == 0                 ? 10
                                                          : 3 * std::abs(value);
        const bool isSigned = value < 0 || binding.property->shape.kind == PropertyKind::Vector;
        sliders.push_back(Value::record(
            {{"object", ownerOf(binding)},
             {"key", toText(binding.path)},
             {"min", std::max(range.min, isSigned ? -reach : 0)},
             {"max", std::min(range.max, range.min > 0 ? range.min + reach : reach)}}));
    }
    binding.document->edit(unpins ? SliderStrip::tr("Unpin Slider") : SliderStrip::tr("Pin Slider"),
                           [&](Scene& scene) {
                               scene.description =
                                   sliders.empty()
                                       ? scene.description.without("sliders")
                                       : scene.description.with("sliders", Value::list(sliders));
                           });
}

/// The slider for one pinned number, with its caption.
class SliderStrip::PinnedNumberSlider final : public NumberSlider {
public:
    PinnedNumberSlider(const PinnedSlider& pin, const Binding& pinned, bool namesObject)
        : NumberSlider(pinned, pin.min, pin.max) {
        const QString object = QString::fromStdString(pin.object);
        const SceneObject* owner = pinned.document->scene().find(pinned.targets.front());
        const bool isParameter =
            owner && pinned.document->schema().find(owner->type)->valueKey == pin.key;
        m_title = isParameter   ? object
                  : namesObject ? SliderStrip::tr("%1: %2").arg(object, pinned.label)
                                : pinned.label;
        setObjectName(QString::fromStdString(pin.object + "." + pin.key));
        setAccessibleName(m_title);
        setStatusTip(QString::fromStdString(pinned.property->help));
        setProperty(largeSliderProperty, true);
        setFocusPolicy(Qt::TabFocus);
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        caption->setTextFormat(Qt::RichText);
    }

    ~PinnedNumberSlider() override { delete caption; }

    void refreshWithCaption() {
        const Property& property = *binding().property;
        const double number = binding().common().value_or(0).number();
        const bool isSpecial = number == 0 && !property.zeroMeans.empty();
        caption->setText(QString("%1&nbsp; <b>%2</b> %3")
                             .arg(m_title.toHtmlEscaped(),
                                  isSpecial ? QString::fromStdString(property.zeroMeans)
                                            : QString::number(number),
                                  isSpecial ? QString() : QString::fromStdString(property.unit)));
        refresh();
    }

    QPointer<QLabel> caption = new QLabel;

protected:
    void contextMenuEvent(QContextMenuEvent* event) override {
        // Both commands rebuild the sliders, so the menu must not block inside this slider's event
        // handler.
        auto* menu = new QMenu(parentWidget());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(SliderStrip::tr("Set the Range…"), menu,
                        [pinned = binding(), owner = window()] { askForRange(pinned, owner); });
        menu->addAction(SliderStrip::tr("Unpin the Slider"), menu,
                        [pinned = binding()] { togglePinned(pinned); });
        menu->popup(event->globalPos());
    }

private:
    QString m_title;
};

SliderStrip::SliderStrip(Document& document) : m_document(document), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(10, 5, 10, 4);
    m_grid->setHorizontalSpacing(18);
    m_grid->setVerticalSpacing(1);
    connect(&document, &Document::sceneChanged, this, &SliderStrip::refresh);
    connect(&document, &Document::sceneReplaced, this, &SliderStrip::rebuild);
    hide();
}

void SliderStrip::refresh() {
    const Scene& scene = m_document.scene();
    const Value& sliders = scene.description["sliders"];
    std::vector<ObjectId> owners;
    for (const Value& slider : sliders.items()) {
        const SceneObject* object = scene.find(slider["object"].text());
        owners.push_back(object ? object->id : ObjectId::World);
    }
    if (m_pins != sliders || m_owners != owners) {
        m_pins = sliders;
        m_owners = owners;
        rebuild();
        return;
    }
    for (PinnedNumberSlider* slider : m_sliders) {
        slider->refreshWithCaption();
    }
}

void SliderStrip::rebuild() {
    qDeleteAll(std::exchange(m_sliders, {}));
    const Scene& scene = m_document.scene();
    for (const PinnedSlider& pin : descriptionOf(scene, m_document.schema()).sliders) {
        try {
            const Property& property = propertyOf(pin, scene, m_document.schema());
            const SceneObject* object = scene.find(pin.object);
            const KeyPath path = KeyPath::parse(pin.key);
            m_sliders.push_back(new PinnedNumberSlider(pin,
                                                       {&m_document,
                                                        {object ? object->id : ObjectId::World},
                                                        path,
                                                        &property,
                                                        captionOf(property, path)},
                                                       object && scene.objects.size() > 1));
        } catch (const Error&) {
            continue; // The Problems dock says why.
        }
        const int row = int((m_sliders.size() - 1) / slidersPerRow);
        const int column = int((m_sliders.size() - 1) % slidersPerRow);
        m_grid->addWidget(m_sliders.back()->caption, 2 * row, column);
        m_grid->addWidget(m_sliders.back(), 2 * row + 1, column);
        if (m_sliders.size() == mostSliders) {
            break;
        }
    }
    for (std::size_t column = 0; column < slidersPerRow; ++column) {
        m_grid->setColumnStretch(int(column), column < m_sliders.size() ? 1 : 0);
    }
    setVisible(!m_sliders.empty());
    refresh();
}

} // namespace shoal
