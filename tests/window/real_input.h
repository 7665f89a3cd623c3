#pragma once

#include <QWidget>

class QMimeData;

/// The display's own mouse and keyboard, worked by xdotool. Each call returns once the application
/// has dealt with the input. Points are global.
namespace shoal::test {

QPoint centerOf(const QWidget* widget);

void moveMouse(QPoint point);
/// 1 is the left button and 3 the right.
void pressMouse(QPoint point, int button = 1);
void releaseMouse(int button = 1);
void click(QPoint point);
void clickHolding(const QString& modifier, QPoint point);
/// In one jump, as a very fast hand would.
void drag(QPoint from, QPoint to, int button = 1);
/// With the button down already, and no pause before it comes up.
void dragOnAndLetGo(QPoint to);
/// Slowly enough for drag and drop.
void dragAndDrop(QPoint from, QPoint to);
/// Sends the events of a drop from another program. The point is in the window's coordinates.
void dropOn(QWidget& window, QPoint point, const QMimeData& data);
/// Positive notches turn it away from the user.
void turnWheel(QPoint point, int notches);

/// X's names, such as "ctrl+z BackSpace".
void keys(const QString& names);
void type(const QString& text);

/// Gives a window the keyboard, as a window manager would.
void activate(QWidget* window);

} // namespace shoal::test
