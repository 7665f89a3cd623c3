#include "app/background_job.h"

#include <QLabel>
#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace shoal {

bool runInBackground(QWidget* parent, const QString& label, std::function<void()> job) {
    using namespace std::chrono_literals;
    const auto task = std::make_shared<std::packaged_task<void()>>(std::move(job));
    std::future<void> outcome = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });

    if (outcome.wait_for(250ms) != std::future_status::ready) {
        QProgressDialog dialog(parent);
        auto* text = new QLabel(label);
        text->setTextFormat(Qt::PlainText);
        dialog.setLabel(text);
        dialog.setRange(0, 0);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            if (outcome.wait_for(0ms) == std::future_status::ready) {
                dialog.accept();
            }
        });
        poll.start(30ms);
        if (dialog.exec() != QDialog::Accepted) {
            return false;
        }
    }
    outcome.get();
    return true;
}

} // namespace shoal
