#include "figures/fleet_marks.h"

#include "figures/cell_glyphs.h"
#include "figures/number_text.h"
#include "figures/search_marks.h"
#include "objects/fleet/fleet_look.h"

#include <QObject>

namespace shoal {
namespace {

constexpr QRgb faultColor = 0xd6111c;
/// The paths of a fleet of up to this many agents are all drawn.
constexpr std::size_t mostPaths = 12;

void paintLabel(QPainter& painter, const QRectF& room, const QString& text, const QColor& color) {
    painter.setPen(color);
    painter.setFont(fontOf(painter.font(), std::max(room.height() * 0.62, 1.0), true));
    drawFittedText(painter, room, Qt::AlignHCenter, text);
}

QRectF squareAround(QPointF center, double half) {
    return {center - QPointF(half, half), QSizeF(2 * half, 2 * half)};
}

/// Each agent's line is set a little aside, so that lines through the same cells stay apart.
void paintFleetPath(QPainter& painter, const MazeView& view, const FleetPath& path,
                    std::size_t agent, std::size_t first, bool isStrong) {
    const double aside = (double(agent % 4) - 1.5) * 0.09 * view.cellPixels;
    QPolygonF line;
    for (std::size_t step = std::min(first, path.size() - 1); step < path.size(); ++step) {
        line << view.centerOf(path[step]) + QPointF(aside, aside);
    }
    QColor color = toQColor(fleetColor(agent));
    color.setAlpha(isStrong ? 255 : 130);
    painter.setPen(QPen(
        color, std::clamp(view.cellPixels * (isStrong ? 0.12 : 0.06), isStrong ? 2.5 : 1.0, 6.0),
        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

/// Marks each cell in which the agent waits with the number of steps.
void paintWaits(QPainter& painter, const MazeView& view, const FleetPath& path, std::size_t agent) {
    const int arrival = arrivalOf(path);
    for (int step = 0; step < arrival; ++step) {
        const int first = step;
        while (path[step + 1] == path[first]) {
            ++step;
        }
        if (step > first) {
            const double half = std::clamp(view.cellPixels * 0.2, 7.0, 13.0);
            const QRectF badge =
                squareAround(view.rectOf(path[first]).topRight() + QPointF(-half, half), half);
            painter.setPen(QPen(toQColor(fleetColor(agent)), 2));
            painter.setBrush(Qt::white);
            painter.drawRoundedRect(badge, 3, 3);
            paintLabel(painter, badge, QString("+%1").arg(step - first), Qt::black);
        }
    }
}

void paintFleetGoal(QPainter& painter, const MazeView& view, Cell goal, std::size_t agent,
                    bool isFaint) {
    QColor color = toQColor(fleetColor(agent));
    color.setAlpha(isFaint ? 110 : 255);
    const bool hasNumber = view.cellPixels >= 1.5 * signPixels;
    const QRectF frame =
        squareAround(view.centerOf(goal), (isFaint && !hasNumber ? 0.15 : 0.42) * view.cellPixels);
    painter.setPen(QPen(color, std::clamp(view.cellPixels * 0.06, 1.0, 4.0)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame);
    if (hasNumber) {
        paintLabel(painter, squareAround(frame.center(), 0.28 * view.cellPixels),
                   QString::number(agent), color);
    }
}

void paintFleetAgent(QPainter& painter, const MazeView& view, Vec2 place, std::size_t agent,
                     bool isWatched) {
    const double radius =
        std::max(fleetAgentRadius * view.cellPixels, view.cellPixels < 8 ? 2.5 : 0);
    const QRectF disc =
        squareAround(view.origin + QPointF(place.x + 0.5, place.y + 0.5) * view.cellPixels, radius);
    const Color color = fleetColor(agent);
    painter.setPen(isWatched ? QPen(Qt::black, 2.5) : QPen(toQColor(color).darker(170), 1));
    painter.setBrush(toQColor(color));
    painter.drawEllipse(disc);
    if (view.cellPixels >= (agent < 100 ? 0.9 : 1.5) * signPixels) {
        paintLabel(painter, disc + (QMarginsF() + (radius < 9 ? 0.2 : -0.15) * radius),
                   QString::number(agent), textColorOn(color));
    }
}

/// Rings one cell or two, and writes the step of the collision beside them.
void paintCollision(QPainter& painter, const MazeView& view, Cell cell, Cell other, int step,
                    bool isNow) {
    const QRectF ring = (view.rectOf(cell) | view.rectOf(other)) +
                        (QMarginsF() + std::max(0.0, 6 - view.cellPixels / 2));
    QColor fill(faultColor);
    fill.setAlpha(isNow ? 70 : 0);
    painter.setBrush(fill);
    painter.setPen(
        QPen(QColor(faultColor), isNow ? 3.5 : 1.5, isNow ? Qt::SolidLine : Qt::DashLine));
    painter.drawRoundedRect(ring, 6, 6);
    if (isNow || view.cellPixels >= 1.5 * signPixels) {
        const double height = std::clamp(view.cellPixels * 0.3, 16.0, 26.0);
        const QRectF tag(ring.center().x() - 1.6 * height, ring.top() - height * 0.7, 3.2 * height,
                         height);
        painter.fillRect(tag, QColor(faultColor));
        paintLabel(painter, tag, QObject::tr("step %1").arg(step), Qt::white);
    }
}

void paintExpansion(QPainter& painter, const MazeView& view, const CbsExpansion& expansion) {
    const auto& conflict = expansion.conflict;
    for (std::size_t agent = 0; agent < expansion.paths.size(); ++agent) {
        const FleetPath& path = expansion.paths[agent];
        const bool isInvolved = conflict
                                    ? int(agent) == conflict->agent || int(agent) == conflict->other
                                    : expansion.paths.size() <= mostPaths;
        paintFleetGoal(painter, view, path.back(), agent, !isInvolved);
        paintFleetPath(painter, view, path, agent, 0, isInvolved);
    }
    for (std::size_t agent = 0; agent < expansion.paths.size(); ++agent) {
        const Cell start = expansion.paths[agent].front();
        paintFleetAgent(painter, view, Vec2(start.x, start.y), agent, false);
        paintWaits(painter, view, expansion.paths[agent], agent);
    }
    if (conflict) {
        paintCollision(painter, view, conflict->cell, conflict->otherCell, conflict->step, true);
    }
}

} // namespace

void paintFleet(QPainter& painter, const MazeView& view, const FleetDetail& fleet,
                const FleetViewOptions& options) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (options.expansion) {
        paintExpansion(painter, view, *options.expansion);
        painter.restore();
        return;
    }
    const FleetCourse& course = fleet.course(options.course);
    const std::size_t count = course.paths.size();
    for (std::size_t agent = 0; agent < count; ++agent) {
        const FleetAgent& ends = fleet.keys->agents[agent];
        const bool isWatched = fleet.watched == int(agent);
        paintFleetGoal(painter, view, ends.goal, agent, count > mostPaths && !isWatched);
        if ((options.marksStarts && count <= mostPaths) || isWatched) {
            painter.setPen(QPen(toQColor(fleetColor(agent)), 1.5, Qt::DotLine));
            painter.drawEllipse(
                squareAround(view.centerOf(ends.start), fleetAgentRadius * view.cellPixels));
        }
        if (count <= mostPaths || isWatched) {
            paintFleetPath(painter, view, course.paths[agent], agent,
                           isWatched ? 0 : std::size_t(fleet.step), isWatched);
        }
    }
    for (std::size_t agent = 0; agent < count; ++agent) {
        paintFleetAgent(painter, view, course.placeOf(agent, fleet.step), agent,
                        fleet.watched == int(agent));
    }
    if (fleet.watched) {
        paintWaits(painter, view, course.paths[*fleet.watched], std::size_t(*fleet.watched));
    }
    for (const PlanFault& fault : course.faults) {
        paintCollision(painter, view, fault.cell,
                       fault.kind == PlanFault::Kind::Swap ? fault.otherCell : fault.cell,
                       fault.step, std::abs(fault.step - fleet.step) < 1);
    }
    painter.restore();
}

QString titleOf(const FleetCourse& course) {
    return course.solver ? QString::fromStdString(toText(*course.solver))
                         : QObject::tr("Opened plan");
}

QString resultOf(const FleetCourse& course) {
    if (!course.plan->isSolved()) {
        return course.plan->status == FleetPlan::Status::Impossible ? QObject::tr("no plan exists")
                                                                    : QObject::tr("no plan found");
    }
    if (!course.stranded.empty()) {
        return QObject::tr("%1 cannot arrive")
            .arg(countedText(std::ssize(course.stranded), QObject::tr("agent")));
    }
    return course.faults.empty() ? QObject::tr("cost %1, lower bound %2, makespan %3")
                                       .arg(countText(course.cost), countText(course.lowerBound),
                                            countText(course.makespan))
                                 : countedText(std::ssize(course.faults), QObject::tr("fault"));
}

int waitsOf(const FleetPath& path) {
    int waits = 0;
    for (int step = arrivalOf(path); step > 0; --step) {
        waits += path[step] == path[step - 1] ? 1 : 0;
    }
    return waits;
}

} // namespace shoal
