#pragma once

#include "document/document.h"

class QWidget;

/// Small dialogs that ask for a few numbers and flags. Each parameter is described by a Property,
/// whose fallback is its first value. The answer is a record with a member for each.
namespace shoal {

/// Returns nothing if the user cancels. `changed` is called with the first values, and after each
/// change to them.
std::optional<Value> askForParameters(QWidget* parent, const QString& title, Properties parameters,
                                      const std::function<void(const Value&)>& changed = {});

/// Asks for the parameters of an edit, which the document shows while they are being chosen.
void editWithParameters(Document& document, QWidget* parent, const QString& label,
                        Properties parameters,
                        const std::function<void(Scene&, const Value&)>& change);

} // namespace shoal
