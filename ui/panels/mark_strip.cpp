#include "panels/mark_strip.h"

#include "document/animation_edits.h"
#include "document/document.h"
#include "kit/actions.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace shoal {
namespace {

constexpr double gripPixels = 5;

} // namespace

MarkStrip::MarkStrip(Document& document, Runner& runner) : m_document(document), m_runner(runner) {
    setAccessibleName(tr("Events"));
    setStatusTip(
        tr("Drag a mark or a keyframe to move it, or select it and press Delete  ·  Drag beside "
           "the marks to set a loop"));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(13);
    connect(&runner, &Runner::updated, this, qOverload<>(&QWidget::update));
}

double MarkStrip::pixelOf(FrameIndex frame) const {
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength);
    return handle / 2.0 + (width() - handle) * double(frame) /
                              double(std::max<FrameIndex>(m_runner.snapshot().lastFrame, 1));
}

FrameIndex MarkStrip::frameAt(double pixel) const {
    return std::clamp<FrameIndex>(std::llround((pixel - pixelOf(0)) / (pixelOf(1) - pixelOf(0))), 0,
                                  m_runner.snapshot().lastFrame);
}

std::optional<EventMark> MarkStrip::markAt(double pixel) const {
    const std::vector<EventMark>& marks = m_runner.snapshot().marks;
    const auto gap = [&](const EventMark& mark) {
        return std::max({pixelOf(mark.first) - pixel, pixel - pixelOf(mark.last), 0.0});
    };
    // Of marks at one frame, a keyframe of the selection comes first, and a firing last.
    const auto nearest = std::ranges::min_element(marks, {}, [&](const EventMark& mark) {
        return std::tuple(gap(mark), mark.source == EventMark::Source::Trigger,
                          std::ranges::count(m_document.selection(), mark.object) == 0);
    });
    return nearest != marks.end() && gap(*nearest) <= gripPixels ? std::optional(*nearest)
                                                                 : std::nullopt;
}

void MarkStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<FrameSpan>& loop = m_runner.loop()) {
        QColor color = palette().highlight().color();
        for (const FrameIndex end : {loop->first, loop->second}) {
            painter.fillRect(QRectF(pixelOf(end) - 1, 0, 3, height()), color);
        }
        color.setAlpha(70);
        painter.fillRect(
            QRectF(QPointF(pixelOf(loop->first), 0), QPointF(pixelOf(loop->second), height())),
            color);
    }
    // The colours are in the order of EventMark::Source.
    constexpr std::array<QRgb, 5> colors{0x7a5fd0, 0xd55e00, 0x009e73, 0xcc3377, 0xe6a100};
    for (const EventMark& mark : m_runner.snapshot().marks) {
        const bool isSelected = mark == m_selected && hasFocus();
        const FrameIndex moved = isSelected && m_drag ? m_drag->frames : 0;
        painter.setPen(isSelected ? QPen(palette().text(), 2) : QPen(Qt::NoPen));
        painter.setBrush(QColor(colors[std::size_t(mark.source)]));
        const QPointF middle(pixelOf(mark.first + moved), height() / 2.0);
        if (mark.source == EventMark::Source::Keyframe) {
            painter.drawPolygon(QPolygonF({{-5, 0}, {0, -6}, {5, 0}, {0, 6}}).translated(middle));
            continue;
        }
        if (mark.source == EventMark::Source::Trigger) {
            painter.drawPolygon(QPolygonF({{-4, 5}, {0, -5}, {4, 5}}).translated(middle));
            continue;
        }
        painter.drawRoundedRect(
            QRectF(QPointF(pixelOf(mark.first + moved) - 3, 2),
                   QPointF(std::min<double>(pixelOf(mark.last + moved), 2 * width()) + 3,
                           height() - 2)),
            3, 3);
    }
}

bool MarkStrip::event(QEvent* event) {
    if (const auto* help =
            event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr) {
        const std::optional<EventMark> mark = markAt(help->pos().x());
        QToolTip::showText(
            help->globalPos(),
            mark ? plainToolTip(
                       tr("Frame %1: %2").arg(mark->first).arg(QString::fromStdString(mark->text)))
                 : QString(),
            this);
        return true;
    }
    if (const auto* key =
            event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress
                ? static_cast<QKeyEvent*>(event)
                : nullptr;
        key && (key->key() == Qt::Key_Delete || key->key() == Qt::Key_Left ||
                key->key() == Qt::Key_Right)) {
        event->accept();
        return event->type() == QEvent::ShortcutOverride ||
               handleKey(key->key(), key->modifiers().testFlag(Qt::ShiftModifier));
    }
    return QWidget::event(event);
}

/// Left and Right select the previous or next mark. With Shift, they move the selected mark by one
/// frame.
bool MarkStrip::handleKey(int key, bool shifted) {
    std::vector<EventMark> marks = m_runner.snapshot().marks;
    std::ranges::stable_sort(marks, {}, &EventMark::first);
    const auto selected = std::ranges::find(marks, m_selected);
    const int step = key == Qt::Key_Left ? -1 : 1;
    if (selected != marks.end() && (key == Qt::Key_Delete || shifted)) {
        moveOrDeleteSelected(key == Qt::Key_Delete
                                 ? std::nullopt
                                 : std::optional(std::max<FrameIndex>(selected->first + step, 0)));
    } else if (!marks.empty() && key != Qt::Key_Delete) {
        m_selected = marks[selected == marks.end()
                               ? 0
                               : std::clamp<std::ptrdiff_t>(selected - marks.begin() + step, 0,
                                                            std::ssize(marks) - 1)];
        m_runner.seek(m_selected->first);
    }
    return true;
}

void MarkStrip::mousePressEvent(QMouseEvent* event) {
    const double pixel = event->position().x();
    m_selected = markAt(pixel);
    m_drag = {pixel};
    if (m_selected) {
        m_runner.pause();
    } else {
        const std::optional<FrameSpan> loop = m_runner.loop();
        const auto holds = [&](FrameIndex end) {
            return std::abs(pixelOf(end) - pixel) <= gripPixels;
        };
        m_drag->loopEnd = loop && holds(loop->first)    ? loop->second
                          : loop && holds(loop->second) ? loop->first
                                                        : frameAt(pixel);
    }
    update();
}

void MarkStrip::mouseMoveEvent(QMouseEvent* event) {
    const double pixel = event->position().x();
    if (!m_drag || (std::abs(pixel - m_drag->fromPixel) < 3 && m_drag->frames == 0)) {
        return;
    }
    m_drag->frames = frameAt(pixel) - frameAt(m_drag->fromPixel);
    if (m_drag->loopEnd && *m_drag->loopEnd != frameAt(pixel)) {
        m_runner.setLoop(FrameSpan(std::minmax({*m_drag->loopEnd, frameAt(pixel)})));
    }
    update();
}

void MarkStrip::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (const std::optional<Drag> drag = std::exchange(m_drag, {}); drag && m_selected) {
        drag->frames == 0
            ? m_runner.seek(m_selected->first)
            : moveOrDeleteSelected(std::max<FrameIndex>(m_selected->first + drag->frames, 0));
    }
}

void MarkStrip::moveOrDeleteSelected(std::optional<FrameIndex> first) {
    const EventMark mark = *m_selected;
    if (mark.source == EventMark::Source::Trigger) {
        emit m_document.refused(
            tr("A trigger fires when its formula says so. Edit the trigger instead"));
        return;
    }
    m_selected = first
                     ? std::optional(EventMark{mark.source, *first, *first + mark.last - mark.first,
                                               mark.text, mark.object, mark.key})
                     : std::nullopt;
    if (mark.source == EventMark::Source::Keyframe) {
        m_document.edit(first ? tr("Move Keyframe") : tr("Delete Keyframe"), [&](Scene& scene) {
            if (mark.object == ObjectId::World || scene.find(mark.object)) {
                moveKeyframes(scene, m_document.schema(), mark.object, KeyPath::parse(mark.key),
                              mark.first, first);
            }
        });
        return;
    }
    if (mark.source != EventMark::Source::Scene) {
        first ? m_runner.moveMark(mark, *first)
              : m_runner.removeMark(mark, [this](const Scene& left) {
                    m_document.edit(tr("Delete Event"), [&](Scene& scene) { scene = left; });
                });
        return;
    }
    m_document.edit(first ? tr("Move Event") : tr("Delete Event"), [&](Scene& scene) {
        Value::Items events;
        for (const Value& record : scene.events.items()) {
            if (frameOf(record) != mark.first || first) {
                events.push_back(frameOf(record) == mark.first ? record.with("frame", *first)
                                                               : record);
            }
        }
        scene.events = inFrameOrder(std::move(events));
    });
}

} // namespace shoal
