#pragma once

#include <QActionGroup>

#include <optional>

namespace shoal {

/// The application's colour theme: light, dark or the desktop's. The choice is saved in the
/// settings.
class Theme : public QObject {
    Q_OBJECT

public:
    explicit Theme(QObject* parent);

    QList<QAction*> actions() const { return m_choices->actions(); }

private:
    void apply() const;

    QActionGroup* m_choices = new QActionGroup(this);
    /// This is empty while the desktop has stated no preference.
    std::optional<bool> m_desktopIsDark;
};

} // namespace shoal
