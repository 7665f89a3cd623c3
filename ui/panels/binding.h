#pragma once

#include "document/document.h"
#include "scene/key_path.h"

namespace shoal {

/// What one field of the inspector edits: a key, or a part of one, in each of several objects.
struct Binding {
    Document* document = nullptr;
    std::vector<ObjectId> targets;
    KeyPath path;
    const Property* property = nullptr;
    /// The key's name in the undo history.
    QString label;

    /// Returns the binding of a part, such as one component of a vector.
    Binding operator/(const KeyPath::Step& step) const;

    /// Returns the value of each target that still exists. A key with keyframes has its value at
    /// the playhead.
    std::vector<Value> values() const;
    /// Returns the value that all targets share, or nothing if they differ.
    std::optional<Value> common() const;
    bool isDefault() const;

    /// Sets all targets as one undo step. Without a value, they are reset to their defaults.
    /// The components of a vector that are set in turn share their step.
    void set(const std::optional<Value>& value) const;
    /// If `repeats` is set, further such calls join the same undo step.
    void setEach(const std::function<Value(const Value& old)>& change, bool repeats = false) const;
    /// Returns a change, for a transaction or an edit, that gives each target its own value.
    Document::Change assigning(std::vector<std::optional<Value>> values) const;
    /// Returns a label such as "Set Mass of ball".
    QString historyLabel(const QString& verb = Document::tr("Set")) const;

    void refuse(const QString& cause) const;
};

} // namespace shoal
