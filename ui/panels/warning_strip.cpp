#include "panels/warning_strip.h"

#include "document/runner.h"

namespace shoal {
namespace {

QString warningsOf(const Frame& frame) {
    constexpr int mostShown = 2;
    QStringList lines;
    for (const Picture& picture : frame.pictures) {
        if (!picture.warning.empty()) {
            lines << QString::fromStdString(picture.name + ": " + picture.warning + ".");
        }
    }
    return lines.mid(0, mostShown).join('\n') +
           (lines.size() > mostShown
                ? WarningStrip::tr(" View > Problems lists %1 more.").arg(lines.size() - mostShown)
                : QString());
}

} // namespace

WarningStrip::WarningStrip(Runner& runner) {
    setObjectName("run warnings");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setStyleSheet("background: #fdeec5; color: #1c2430; padding: 3px 6px");
    hide();
    connect(&runner, &Runner::updated, this, [this, &runner] {
        setText(runner.frame() ? warningsOf(*runner.frame()) : QString());
        setVisible(!text().isEmpty());
    });
}

} // namespace shoal
