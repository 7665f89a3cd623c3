#pragma once

#include "core/progress.h"

#include <QWidget>

#include <functional>

namespace shoal {

/// Runs `job` on another thread and waits for it, behind a dialog if it takes long. An exception
/// comes out here. Returns false if the user cancels, and the job then ends unheeded, so it must
/// own all that it touches.
bool runInBackground(QWidget* parent, const QString& label, std::function<void()> job);

using Work = std::function<void(const Progress& progress)>;

/// The same for work that reports its progress and stops when it is cancelled, so it may refer to
/// what the caller owns. A failure is shown under that headline. Returns whether it was all done.
bool runJob(QWidget* parent, const QString& label, const QString& failure, const Work& work);

/// For work that writes that file.
bool runExport(QWidget* parent, const QString& path, const Work& work);

} // namespace shoal
