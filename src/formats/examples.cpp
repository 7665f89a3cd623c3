#include "formats/examples.h"

#include "core/error.h"
#include "core/text.h"
#include "formats/input_file.h"

#include <QDir>

namespace shoal {

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.shoal"}, QDir::Files)) {
        names.push_back(file.completeBaseName().toStdString());
    }
    std::ranges::sort(names);
    return names;
}

std::string exampleText(const std::string& name) {
    const std::vector<std::string> names = exampleNames();
    if (std::ranges::count(names, name) == 0) {
        const std::string hint = didYouMean(name, names);
        throw Error({.cause = concat("there is no such example",
                                     hint.empty() ? "; \"shoal-cli examples\" lists them" : hint)});
    }
    return readTextFile(concat(":/examples/", name, ".shoal"));
}

} // namespace shoal
