#pragma once

#include "formula/formula.h"
#include "scene/schema.h"

namespace shoal {

/// What is wrong with a formula, and where in its text.
struct FormulaMistake {
    formula::TextRange range;
    std::string cause;
    /// If a parameter of this name would mend it, that name.
    std::string missingParameter;
};

/// Returns the first mistake in a formula for a key of that shape. The objects that it names are
/// looked up only if a schema is given.
std::optional<FormulaMistake> findMistake(const std::string& text, const Shape& shape,
                                          const Scene& scene, const Schema* schema);

/// Returns the objects whose names formulas can use as numbers.
std::vector<const SceneObject*> parametersOf(const Scene& scene, const Schema& schema);

/// Returns what all the formulas among an object's valid keys take from the scene.
std::vector<formula::Reference> referencesIn(const Value& keys, Properties properties);

} // namespace shoal
