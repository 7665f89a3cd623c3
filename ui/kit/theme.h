#pragma once

#include <QActionGroup>

#include <optional>

namespace shoal {

/// The application's colours: light, dark, or as the desktop wants them. The choice is remembered.
class Theme : public QObject {
    Q_OBJECT

public:
    explicit Theme(QObject* parent);

    QList<QAction*> actions() const { return m_choices->actions(); }

private:
    void apply() const;

    QActionGroup* m_choices = new QActionGroup(this);
    /// Nothing if it has not said.
    std::optional<bool> m_desktopIsDark;
};

} // namespace shoal
