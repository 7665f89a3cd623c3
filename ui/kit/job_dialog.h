#pragma once

#include "core/progress.h"

#include <QWidget>

#include <functional>

namespace shoal {

/// Runs `job` in the background and waits for it, behind a dialog if it takes long. Its exceptions
/// are rethrown here. Returns false if the user cancels. The job then runs on by itself, so it must
/// own everything that it touches.
bool runInBackground(QWidget* parent, const QString& label, std::function<void()> job);

using Work = std::function<void(const Progress& progress)>;

/// Like `runInBackground`, but for work that reports progress and stops when cancelled, so it may
/// refer to the caller's data. An exception is shown in a dialog headed `failure`. Returns whether
/// the work completed.
bool runJob(QWidget* parent, const QString& label, const QString& failure, const Work& work);

/// Calls `runJob` for work that writes the file at `path`, and reports success in the status bar.
bool runExport(QWidget* parent, const QString& path, const Work& work);

} // namespace shoal
