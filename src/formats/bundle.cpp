#include "formats/bundle.h"

#include "core/input_file.h"
#include "core/text.h"
#include "formats/output_file.h"
#include "geometry/mesh_file.h"
#include "scene/file_names.h"
#include "scene/scene_text.h"

#include <QTemporaryDir>

#include <map>

namespace shoal {
namespace {

/// The files of a bundle: for each name in it, the file that is copied there.
using Copies = std::map<FilePath, FilePath>;

FilePath normalPath(const FilePath& path) {
    return pathFromUtf8(folderOf(toUtf8(path))) / path.filename();
}

/// Returns the deepest folder that holds all of these absolute paths.
FilePath commonFolder(const std::vector<FilePath>& files) {
    FilePath folder = files.front().parent_path();
    for (const FilePath& file : files) {
        while (folder.has_relative_path() && *file.lexically_relative(folder).begin() == "..") {
            folder = folder.parent_path();
        }
    }
    return folder;
}

/// Adds a model and the files that it refers to, which keep their places relative to it. They go
/// into the first of the folders "models", "models-2" and so on in which no name is taken by
/// another file. Returns the model's name in the bundle.
FilePath addModel(const FilePath& model, Copies& copies) {
    std::vector<FilePath> files = filesOfModel(model);
    std::ranges::transform(files, files.begin(), normalPath);
    const FilePath common = commonFolder(files);
    for (int number = 1;; ++number) {
        const FilePath folder = number == 1 ? "models" : concat("models-", number);
        const auto nameInBundle = [&](const FilePath& file) {
            return folder / file.lexically_relative(common);
        };
        if (std::ranges::all_of(files, [&](const FilePath& file) {
                const auto taken = copies.find(nameInBundle(file));
                return taken == copies.end() || taken->second == file;
            })) {
            for (const FilePath& file : files) {
                copies[nameInBundle(file)] = file;
            }
            return nameInBundle(files.front());
        }
    }
}

} // namespace

FilePath writeBundle(const FilePath& folder, const Scene& scene, const Schema& schema,
                     const Progress& progress) {
    const FilePath target = normalPath(folder.has_filename() ? folder : folder.parent_path());
    const auto refuse = [&](const std::string& cause) {
        throw Error({.file = toUtf8(folder), .cause = cause});
    };
    std::error_code error;
    if (std::filesystem::exists(target, error) && !(std::filesystem::is_directory(target, error) &&
                                                    std::filesystem::is_empty(target, error))) {
        refuse("exists already; a bundle needs a new or empty folder");
    }
    Copies copies;
    Scene bundled = scene;
    renameFiles(bundled, schema, [&](const Value& name) {
        if (name.text().empty() || name.text().starts_with(examplePrefix)) {
            return name;
        }
        const std::string path = pathOf(name.text(), scene.folder);
        std::string copy =
            toUtf8(inFile(path, [&] { return addModel(pathFromUtf8(path), copies); }));
        std::ranges::replace(copy, char(FilePath::preferred_separator), '/');
        return Value(copy);
    });

    // The bundle is made in a hidden folder beside its place, which one rename then moves it to.
    const QTemporaryDir scratch(
        QString::fromStdString(toUtf8(target.parent_path() / ".shoal-XXXXXX")));
    if (!scratch.isValid()) {
        refuse("cannot be written: " + scratch.errorString().toStdString());
    }
    const FilePath staging = pathFromUtf8(scratch.path().toStdString()) / target.filename();
    const auto write = [&](const FilePath& name, std::string_view contents) {
        std::filesystem::create_directories((staging / name).parent_path(), error);
        try {
            writeFile(staging / name, contents);
        } catch (const Error& failure) {
            refuse(failure.problem().cause);
        }
    };
    const FilePath sceneName = FilePath(target.filename()) += ".shoal";
    write(sceneName, writeScene(bundled, schema));
    for (std::size_t done = 0; const auto& [name, source] : copies) {
        progress.report(double(done++) / double(copies.size()));
        write(name, readFile(source));
    }
    std::filesystem::rename(staging, target, error);
    if (error) {
        refuse("cannot be written: " + error.message());
    }
    return folder / sceneName;
}

} // namespace shoal
