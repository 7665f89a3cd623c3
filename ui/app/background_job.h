#pragma once

#include <QWidget>

#include <functional>

namespace shoal {

/// Runs `job` on another thread and waits for it, behind a dialog if it takes long. An exception
/// comes out here. Returns false if the user cancels, and the job then ends unheeded, so it must
/// own all that it touches.
bool runInBackground(QWidget* parent, const QString& label, std::function<void()> job);

} // namespace shoal
