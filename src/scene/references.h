#pragma once

#include "scene/schema.h"

#include <optional>

namespace shoal {

/// Returns whether any of the properties, at any depth, can refer to an object.
bool holdsReferences(Properties properties);

/// Returns whether any key that is written can refer to an object.
bool mayReferToOthers(const Value& keys, Properties properties);

/// Returns the keys with each reference to `from` changed to `to`, or removed if `to` is empty. A
/// formula keeps a name that is removed, so that the user can see what to mend.
Value withReferencesChanged(const Value& keys, Properties properties, const std::string& from,
                            const std::optional<std::string>& to);

/// Changes the references in a list of events, from the index `first` until another object takes
/// the name `from`. If `to` is empty, the events that act on that object are removed.
Value withEventsChanged(const Value& events, std::size_t first, const Scene& scene,
                        const Schema& schema, const std::string& from,
                        const std::optional<std::string>& to);

/// Changes the references in a whole scene: in its objects, its events and its pinned sliders.
void changeReferences(Scene& scene, const Schema& schema, const std::string& from,
                      const std::optional<std::string>& to);

} // namespace shoal
