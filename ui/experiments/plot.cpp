#include "experiments/plot.h"

#include "kit/picture_export.h"

#include <QMouseEvent>
#include <QPainter>

namespace shoal {
namespace {

bool isFinite(QPointF point) {
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

QString figureOf(double number, int digits) {
    return QString::number(number + 0.0, 'g', digits);
}

/// Returns tick positions, at steps of 1, 2 or 5 times a power of ten.
std::vector<double> ticksOf(double low, double high, double most) {
    const double least = (high - low) / std::max(most, 2.0);
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double step = power * (least <= power       ? 1
                                 : least <= 2 * power ? 2
                                 : least <= 5 * power ? 5
                                                      : 10);
    std::vector<double> ticks;
    for (double count = std::ceil(low / step); count * step <= high && ticks.size() < 100;
         ++count) {
        ticks.push_back(count * step);
    }
    return ticks;
}

QRectF extentOf(const std::vector<Plot::Curve>& curves) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    QPointF low(endless, endless);
    QPointF high = -low;
    for (const Plot::Curve& curve : curves) {
        for (const QPointF point : curve.points) {
            if (isFinite(point)) {
                low = {std::min(low.x(), point.x()), std::min(low.y(), point.y())};
                high = {std::max(high.x(), point.x()), std::max(high.y(), point.y())};
            }
        }
    }
    // A series that is constant apart from rounding error gets a wide margin, so that it looks
    // flat.
    const auto margin = [](double from, double to, double share) {
        const double size = std::max(std::abs(from), std::abs(to));
        return to - from > 1e-6 * size + 1e-12 ? (to - from) * share : std::max(size / 10, 0.5);
    };
    const QPointF room(margin(low.x(), high.x(), 0.02), margin(low.y(), high.y(), 0.08));
    return isFinite(low) && isFinite(high - low + 2 * room) ? QRectF(low - room, high + room)
                                                            : QRectF();
}

} // namespace

Plot::Plot() {
    setAccessibleName(tr("Plot"));
    setStatusTip(tr("Click a point to go there  ·  Wheel zooms, with Shift up and down  ·  Drag "
                    "pans  ·  Double-click shows all"));
    setMouseTracking(true);
    setMinimumSize(220, 130);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QColor Plot::colorOf(std::size_t number) {
    constexpr std::array<QRgb, 7> colors{0x2f83c9, 0xd55e00, 0x009e73, 0xcc79a7,
                                         0xe69f00, 0x7a5fd0, 0x808890};
    return colors[number % colors.size()];
}

void Plot::present(std::vector<Curve> curves, const Axes& axes, std::optional<double> now,
                   const QString& emptyText) {
    if (std::exchange(m_axes, axes) != axes) {
        m_zoom.reset();
    }
    m_curves = std::move(curves);
    m_extent = extentOf(m_curves);
    m_now = now;
    m_emptyText = emptyText;
    update();
}

void Plot::exportPicture(const QString& suggestion) {
    exportDrawing(this, tr("Export the Plot"), suggestion, size(), [this](QPainter& painter) {
        m_mouse.reset();
        render(&painter);
    });
}

QRectF Plot::area() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("-000000.0"), line + 8, -10,
                                   -2 * line - 4);
}

QPointF Plot::pixelOf(QPointF point) const {
    const QRectF seen = area();
    const auto bounded = [](double share) { return std::clamp(share, -1e3, 1e3); };
    return {seen.left() + bounded((point.x() - range().left()) / range().width()) * seen.width(),
            seen.bottom() -
                bounded((point.y() - range().top()) / range().height()) * seen.height()};
}

QPointF Plot::pointAt(QPointF pixel) const {
    return {range().left() + (pixel.x() - area().left()) / area().width() * range().width(),
            range().top() + (area().bottom() - pixel.y()) / area().height() * range().height()};
}

std::optional<std::pair<std::size_t, std::size_t>> Plot::nearest(QPointF pixel) const {
    const bool hasDots = std::ranges::count(m_curves, Curve::Style::Dots, &Curve::style) > 0;
    const QPointF wanted = pointAt(pixel);
    // In a plot against time, the horizontal distance decides which point is nearest.
    const QPointF scale(area().width() / range().width(),
                        area().height() / range().height() * (m_now ? 1e-3 : 1));
    std::optional<std::pair<std::size_t, std::size_t>> best;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t curve = 0; curve < m_curves.size(); ++curve) {
        const bool counts =
            m_curves[curve].style == (hasDots ? Curve::Style::Dots : Curve::Style::Line);
        for (std::size_t i = 0; counts && i < m_curves[curve].points.size(); ++i) {
            const QPointF gap = m_curves[curve].points[i] - wanted;
            if (const double distance = std::hypot(gap.x() * scale.x(), gap.y() * scale.y());
                distance < least) {
                least = distance;
                best = {curve, i};
            }
        }
    }
    return best;
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_extent.isNull()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        return;
    }
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    painter.setClipRect(area());
    for (const Curve& curve : m_curves) {
        paintCurve(painter, curve);
    }
    if (m_now) {
        painter.fillRect(QRectF(pixelOf({*m_now, 0}).x(), 0, 1, height()), palette().text());
    }
}

void Plot::paintAxes(QPainter& painter) const {
    const QRectF seen = area();
    const int line = fontMetrics().height();
    QColor grid = palette().text().color();
    grid.setAlpha(30);
    painter.setPen(palette().text().color());
    for (const double x : ticksOf(range().left(), range().right(), seen.width() / 70)) {
        const double place = std::round(pixelOf({x, 0}).x());
        const QString text = m_axes.xNames.isEmpty() ? figureOf(x, 9)
                             : x == std::round(x)    ? m_axes.xNames.value(qsizetype(x))
                                                     : QString();
        painter.fillRect(QRectF(place, seen.top(), 1, seen.height()), grid);
        painter.drawText(QRectF(place - 60, seen.bottom() + 2, 120, line), Qt::AlignHCenter, text);
    }
    for (const double y : ticksOf(range().top(), range().bottom(), seen.height() / (1.4 * line))) {
        const double place = std::round(pixelOf({0, y}).y());
        painter.fillRect(QRectF(seen.left(), place, seen.width(), 1), grid);
        painter.drawText(QRectF(0, place - line / 2.0, seen.left() - 4, line), Qt::AlignRight,
                         figureOf(y, 7));
    }
    painter.drawText(QRectF(seen.left(), height() - line - 2, seen.width(), line), Qt::AlignHCenter,
                     m_axes.x);
    painter.drawText(QRectF(4, 2, seen.left() - 8, line), Qt::AlignRight | Qt::TextDontClip,
                     m_axes.y);
}

/// Within a column of pixels, only points that extend the curve up or down are drawn. Segments are
/// drawn one by one, because a single long polyline is far slower.
void Plot::paintCurve(QPainter& painter, const Curve& curve) const {
    QColor color = curve.color;
    color.setAlpha(curve.style == Curve::Style::Line   ? 255
                   : curve.style == Curve::Style::Dots ? 150
                                                       : 70);
    painter.setPen(QPen(color, curve.style == Curve::Style::Dots ? 7 : 1.5, Qt::SolidLine,
                        curve.style == Curve::Style::Dots ? Qt::RoundCap : Qt::FlatCap));
    bool joins = false;
    QPointF last;
    QPointF reach;
    for (const QPointF point : curve.points) {
        if (!isFinite(point)) {
            joins = false;
        } else if (const QPointF pixel = pixelOf(point); curve.style == Curve::Style::Dots) {
            painter.drawPoint(pixel);
        } else if (!joins || std::abs(pixel.x() - last.x()) >= 1 || pixel.y() < reach.x() - 1 ||
                   pixel.y() > reach.y() + 1) {
            const bool isNewColumn = !joins || std::abs(pixel.x() - last.x()) >= 1;
            painter.drawLine(joins ? last : pixel, pixel);
            reach = isNewColumn
                        ? QPointF(pixel.y(), pixel.y())
                        : QPointF(std::min(reach.x(), pixel.y()), std::max(reach.y(), pixel.y()));
            last = pixel;
            joins = true;
        }
    }
}

/// While the mouse is over the plot, the legend includes each curve's value there.
void Plot::paintLegend(QPainter& painter) const {
    const auto chosen = m_mouse ? nearest(*m_mouse) : std::nullopt;
    const int line = fontMetrics().height();
    double x = area().left() + 6;
    const auto write = [&](const QString& text) {
        painter.drawText(QRectF(x, 2, width(), line), text);
        x += fontMetrics().horizontalAdvance(text) + 14;
    };
    if (chosen) {
        const QPointF point = m_curves[chosen->first].points[chosen->second];
        painter.setPen(QPen(m_curves[chosen->first].color, 2));
        painter.drawEllipse(pixelOf(point), 5, 5);
        painter.setPen(palette().text().color());
        write(tr("At %1:").arg(m_axes.xNames.value(qsizetype(point.x()), figureOf(point.x(), 5))));
    }
    auto unwritten =
        std::ranges::count_if(m_curves, [](const Curve& curve) { return !curve.name.isEmpty(); });
    for (const Curve& curve : m_curves) {
        if (!curve.name.isEmpty()) {
            const bool hasValue = chosen && curve.style == m_curves[chosen->first].style &&
                                  chosen->second < curve.points.size() &&
                                  isFinite(curve.points[chosen->second]);
            painter.fillRect(QRectF(x, 1 + line / 2.0, 12, 3), curve.color);
            x += 16;
            const QString value =
                hasValue ? " " + figureOf(curve.points[chosen->second].y(), 6) : QString();
            const int room = int((width() - x + 16) / double(unwritten--)) - 30 -
                             fontMetrics().horizontalAdvance(value);
            write(fontMetrics().elidedText(curve.name, Qt::ElideRight, room) + value);
        }
    }
}

void Plot::mousePressEvent(QMouseEvent* event) {
    m_mouse = event->position();
    m_press = event->button() == Qt::LeftButton ? m_mouse : std::nullopt;
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    if (m_press && (event->position() - *m_press).manhattanLength() > 4) {
        m_press.reset();
    }
    if (event->buttons() && !m_press && m_mouse && !m_extent.isNull()) {
        m_zoom = range().translated(pointAt(*m_mouse) - pointAt(event->position()));
    }
    m_mouse = event->position();
    update();
}

void Plot::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto chosen =
            std::exchange(m_press, {}) ? nearest(event->position()) : std::nullopt) {
        emit pointChosen(chosen->first, chosen->second);
    }
}

void Plot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    m_zoom.reset();
    update();
}

void Plot::wheelEvent(QWheelEvent* event) {
    const double factor =
        std::pow(0.8, (event->angleDelta().y() + event->angleDelta().x()) / 120.0);
    const bool isUpright = event->modifiers().testFlag(Qt::ShiftModifier);
    const QPointF fixed = pointAt(event->position());
    const QRectF zoomed = QTransform()
                              .translate(fixed.x(), fixed.y())
                              .scale(isUpright ? 1 : factor, isUpright ? factor : 1)
                              .translate(-fixed.x(), -fixed.y())
                              .mapRect(range());
    if (zoomed.width() > 1e-6 * m_extent.width() && zoomed.height() > 1e-6 * m_extent.height() &&
        !m_extent.isNull()) {
        m_zoom =
            factor > 1 && zoomed.width() >= m_extent.width() && zoomed.height() >= m_extent.height()
                ? std::nullopt
                : std::optional(zoomed);
    }
    update();
}

void Plot::leaveEvent(QEvent* /*event*/) {
    m_mouse.reset();
    update();
}

} // namespace shoal
