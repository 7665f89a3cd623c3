#include "panels/formula_vocabulary.h"

#include "formula/builtins.h"
#include "scene/formula_check.h"

#include <QObject>

namespace shoal {

std::vector<FormulaWord> vocabularyOf(formula::Scope scope, const Scene& scene,
                                      const Schema& schema) {
    constexpr std::size_t mostObjects = 200;
    using Group = FormulaWord::Group;
    std::vector<FormulaWord> words;
    for (const formula::Builtin& builtin : formula::builtins()) {
        if (builtin.isIn(scope)) {
            words.push_back({builtin.isFunction() ? Group::Function : Group::Variable,
                             QString::fromUtf8(builtin.name) + (builtin.isFunction() ? "(" : ""),
                             QString::fromUtf8(builtin.usage), QString::fromUtf8(builtin.help)});
        }
    }
    for (const SceneObject* parameter : parametersOf(scene, schema)) {
        if (const QString name = QString::fromStdString(parameter->name);
            formula::isFreeName(parameter->name)) {
            words.push_back(
                {Group::Parameter, name, name, QObject::tr("A parameter of this scene.")});
        }
    }
    for (const SceneObject& object :
         std::span(scene.objects).first(std::min(scene.objects.size(), mostObjects))) {
        const TypeSchema* type = schema.find(object.type);
        if (!type || !type->valueKey.empty()) {
            continue;
        }
        const QString name = QString::fromStdString(formula::quoted(object.name));
        QStringList calls;
        if (type->hasPlace) {
            calls << QString("position(%1)").arg(name) << QString("velocity(%1)").arg(name);
        }
        for (const std::string& metric : type->metrics) {
            calls << QString("metric(%1, '%2')").arg(name, QString::fromStdString(metric));
        }
        for (const QString& call : calls) {
            words.push_back({Group::Object, call, call, QString::fromStdString(object.name)});
        }
    }
    std::ranges::stable_sort(words, {}, &FormulaWord::group);
    return words;
}

} // namespace shoal
