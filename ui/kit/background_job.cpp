#include "kit/background_job.h"

#include "core/stopwatch.h"
#include "kit/file_dialogs.h"

#include <QCoreApplication>
#include <QLabel>
#include <QProgressDialog>
#include <QStatusBar>
#include <QTimer>

#include <future>
#include <thread>

namespace shoal {
namespace {

using namespace std::chrono_literals;

std::future<void> start(std::function<void()> job) {
    std::packaged_task<void()> task(std::move(job));
    std::future<void> outcome = task.get_future();
    std::thread(std::move(task)).detach();
    return outcome;
}

/// Returns false if the user cancels. A share below 0 is not known.
bool await(QWidget* parent, const QString& label, const std::future<void>& outcome,
           const std::atomic<double>& share) {
    constexpr int fullBar = 1000;
    if (outcome.wait_for(40ms) == std::future_status::ready) {
        return true;
    }
    QProgressDialog dialog(parent);
    auto* text = new QLabel(label);
    text->setTextFormat(Qt::PlainText);
    dialog.setLabel(text);
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    // Until it is worth a dialog, the window is painted but takes no input.
    for (const Stopwatch waited; waited.seconds() < 0.25;) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        if (outcome.wait_for(10ms) == std::future_status::ready) {
            return true;
        }
    }
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (outcome.wait_for(0ms) == std::future_status::ready) {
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
    std::future<void> outcome = start(std::move(job));
    if (!await(parent, label, outcome, -1)) {
        return false;
    }
    outcome.get();
    return true;
}

bool runJob(QWidget* parent, const QString& label, const QString& failure, const Work& work) {
    std::stop_source stop;
    std::atomic<double> share = -1;
    std::future<void> outcome =
        start([&] { work(Progress(stop.get_token(), [&](double done) { share = done; })); });
    if (!await(parent, label, outcome, share)) {
        stop.request_stop();
    }
    try {
        outcome.get();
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
