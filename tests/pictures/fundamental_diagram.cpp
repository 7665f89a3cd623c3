#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QPainter>
#include <QPainterPath>

namespace shoal::test {

/// Measures a crowd's speed against its density, and plots it for the manual.
class FundamentalDiagramTest : public QObject {
    Q_OBJECT

    /// Returns the mean speed in a corridor of 100 × 4 m, six seconds after a random start.
    static double speedAt(double density) {
        World world =
            worldOf("'dimensions': 2, 'bounds': {'min': [0, 0], 'max': [10001, 4]}",
                    concat("{'type': 'crowd', 'radius': 0.2, 'goal': [10000, 2], 'count': ",
                           int(400 * density), ", 'region': {'min': [0, 0], 'max': [100, 4]}}"));
        stepTo(world, 360);
        return *metricOf(world, "crowd", "mean_speed");
    }

    static double weidmannSpeedAt(double density) {
        return 1.34 * (1 - std::exp(-1.913 * (1 / density - 1 / 5.4)));
    }

private slots:
    void plot() {
        QImage image(720, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto at = [](double density, double speed) {
            return QPointF(70 + 112 * density, 345 - 220 * speed);
        };
        const auto label = [&](QPointF center, const QString& text, const QColor& color) {
            painter.setPen(color);
            painter.drawText(QRectF(center - QPointF(150, 10), QSizeF(300, 20)), Qt::AlignCenter,
                             text);
        };
        for (int tick = 0; tick <= 7; ++tick) {
            painter.setPen(QColor(0xe3e6ea));
            painter.drawLine(at(0, tick * 0.2), at(5.5, tick * 0.2));
            painter.drawLine(at(std::min(tick, 5), 0), at(std::min(tick, 5), 1.4));
            label(at(-0.2, tick * 0.2), QString::number(tick * 0.2, 'f', 1), Qt::black);
            label(at(std::min(tick, 5), -0.07), tick <= 5 ? QString::number(tick) : QString(),
                  Qt::black);
        }
        label(at(2.75, -0.17), "Density, in people for each square metre", Qt::black);
        label(at(0.15, 1.49), "Mean speed, m/s", Qt::black);
        QPainterPath curve(at(0, 1.34));
        for (int step = 1; step <= 54; ++step) {
            curve.lineTo(at(step / 10.0, weidmannSpeedAt(step / 10.0)));
        }
        painter.strokePath(curve, QPen(QColor(0x5b6675), 2));
        label(at(1.15, 0.6), "Weidmann's curve", QColor(0x5b6675));
        label(at(2.15, 1), "Shoal", QColor(0x0072b2));
        painter.setBrush(QColor(0x0072b2));
        for (int step = 1; step <= 20; ++step) {
            painter.drawEllipse(at(step / 4.0, speedAt(step / 4.0)), 4, 4);
        }
        QVERIFY(image.save(SHOAL_ROOT "/docs/images/speed-density.png"));
    }
};

SHOAL_TEST(FundamentalDiagramTest)

} // namespace shoal::test

#include "fundamental_diagram.moc"
