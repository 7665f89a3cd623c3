#include "kit/job_dialog.h"

#include "core/stopwatch.h"
#include "kit/background_job.h"
#include "kit/file_dialogs.h"

#include <QCoreApplication>
#include <QLabel>
#include <QProgressDialog>
#include <QStatusBar>
#include <QTimer>

#include <atomic>

namespace shoal {
namespace {

using namespace std::chrono_literals;

/// Waits for a job, and shows a progress dialog if it takes long. `share` is the fraction that is
/// done, or negative if that is unknown. Returns false if the user cancels.
bool waitWithDialog(QWidget* parent, const QString& label, BackgroundJob& job,
                    const std::atomic<double>& share) {
    constexpr int fullBar = 1000;
    if (job.waitFor(40ms)) {
        return true;
    }
    QProgressDialog dialog(parent);
    auto* text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    dialog.setLabel(text);
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    // A short job gets no dialog. Meanwhile the window repaints but takes no input.
    for (const Stopwatch waited; waited.seconds() < 0.25;) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        if (job.waitFor(10ms)) {
            return true;
        }
    }
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (job.isFinished()) {
            dialog.accept();
        } else if (share >= 0) {
            dialog.setMaximum(fullBar);
            dialog.setValue(int(share * fullBar));
        }
    });
    poll.start(30ms);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

bool runInBackground(QWidget* parent, const QString& label, std::function<void()> job) {
    const auto running = std::make_shared<BackgroundJob>(
        [job = std::move(job)](const std::stop_token& /*stop*/) { job(); });
    if (!waitWithDialog(parent, label, *running, -1)) {
        BackgroundJob::detach(running);
        return false;
    }
    running->waitAndRethrow();
    return true;
}

bool runJob(QWidget* parent, const QString& label, const QString& failure, const Work& work) {
    std::atomic<double> share = -1;
    BackgroundJob job([&](const std::stop_token& stop) {
        work(Progress(stop, [&](double done) { share = done; }));
    });
    if (!waitWithDialog(parent, label, job, share)) {
        job.requestStop();
    }
    try {
        job.waitAndRethrow();
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const std::exception& error) {
        showFailure(parent, failure, QString::fromUtf8(error.what()));
        return false;
    }
}

bool runExport(QWidget* parent, const QString& path, const Work& work) {
    const bool isDone = runJob(parent, QWidget::tr("Writing %1…").arg(path),
                               QWidget::tr("The file was not written."), work);
    if (auto* bar = parent->window()->findChild<QStatusBar*>(); bar && isDone) {
        bar->showMessage(QWidget::tr("Wrote %1").arg(path), 8000);
    }
    return isDone;
}

} // namespace shoal
