#pragma once

#include "scene/schema.h"

#include <QString>

namespace shoal {

/// Something that a formula can name.
struct FormulaWord {
    enum class Group { Variable, Parameter, Function, Object };

    Group group;
    /// What is typed for it. A function's text ends with its opening bracket.
    QString text;
    /// How it is shown in a list, and what it means.
    QString usage;
    QString help;
};

/// Lists all that a formula of this scope can name in the scene, by group.
std::vector<FormulaWord> vocabularyOf(formula::Scope scope, const Scene& scene,
                                      const Schema& schema);

} // namespace shoal
