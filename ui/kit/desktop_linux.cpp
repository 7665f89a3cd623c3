#include "kit/desktop.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

namespace shoal {

/// Reads the colour scheme from the XDG desktop portal over D-Bus, because Qt 6.4 does not report
/// it.
class PortalWatcher final : public QObject {
    Q_OBJECT

public:
    PortalWatcher(QObject* owner, ColorSchemeListener listener)
        : QObject(owner), m_listener(std::move(listener)) {
        const QString service = "org.freedesktop.portal.Desktop";
        const QString path = "/org/freedesktop/portal/desktop";
        const QString settings = "org.freedesktop.portal.Settings";
        const QString group = "org.freedesktop.appearance";
        const QString key = "color-scheme";
        QDBusConnection bus = QDBusConnection::sessionBus();
        if (bus.isConnected()) {
            bus.connect(service, path, settings, "SettingChanged", {group, key}, {}, this,
                        SLOT(receive(QDBusMessage)));
            bus.callWithCallback(QDBusMessage::createMethodCall(service, path, settings, "Read")
                                     << group << key,
                                 this, SLOT(receive(QDBusMessage)));
        }
    }

private slots:
    /// Handles both the reply to Read and the SettingChanged signal. Each ends with the value.
    void receive(const QDBusMessage& message) {
        QVariant scheme = message.arguments().value(message.arguments().size() - 1);
        while (scheme.metaType() == QMetaType::fromType<QDBusVariant>()) {
            scheme = scheme.value<QDBusVariant>().variant();
        }
        // 1 is dark, 2 is light, and 0 is no preference.
        m_listener(scheme.toUInt() == 0 ? std::nullopt : std::optional(scheme.toUInt() == 1));
    }

private:
    ColorSchemeListener m_listener;
};

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void watchColorScheme(QObject* owner, const ColorSchemeListener& listener) {
    new PortalWatcher(owner, listener);
}

} // namespace shoal

#include "desktop_linux.moc"
