#pragma once

#include "document/document.h"
#include "scene/key_path.h"

namespace shoal {

/// One value, or a part of one, in each of some objects: what a field of the inspector edits.
struct Binding {
    Document* document = nullptr;
    std::vector<ObjectId> targets;
    KeyPath path;
    const Property* property = nullptr;
    /// What the history calls it.
    QString label;

    /// The binding of a part, such as one number of a vector.
    Binding operator/(const KeyPath::Step& step) const;

    /// One for each target that still exists.
    std::vector<Value> values() const;
    /// Nothing if the targets differ.
    std::optional<Value> common() const;
    bool isDefault() const;

    /// One undo step. Without a value they go back to their defaults.
    void set(const std::optional<Value>& value) const;
    void setEach(const std::function<Value(const Value& old)>& change) const;
    /// Gives each target its own value, as a part of a gesture or an edit.
    Document::Change assigning(std::vector<std::optional<Value>> values) const;
    QString historyLabel() const;

    void refuse(const QString& cause) const;
};

} // namespace shoal
