#pragma once

#include <QObject>

#include <functional>
#include <optional>

namespace shoal {

/// Returns false if it is certain that no window can be opened. It may be called before the
/// QApplication exists, whose constructor would abort in that case.
bool hasDisplay();

/// Receives whether the desktop prefers dark colours, or nothing if it has no preference.
using ColorSchemeListener = std::function<void(std::optional<bool> prefersDark)>;

/// Calls `listener` when the desktop's colour scheme becomes known and whenever it changes, for as
/// long as `owner` lives. It is never called where Qt's default palette is all there is to follow.
void watchColorScheme(QObject* owner, const ColorSchemeListener& listener);

} // namespace shoal
