#pragma once

#include "scene/schema.h"

/// Resolves and rewrites the file names by which a scene refers to other files.

namespace shoal {

/// A name with this prefix refers to a file that is bundled with Shoal.
inline constexpr std::string_view examplePrefix = "example:";

/// Returns the absolute path of the folder that contains a file.
std::string folderOf(const std::string& path);

/// Resolves a file name against a scene's folder. Backslashes are read as slashes unless a file
/// with the literal name exists.
std::string pathOf(const std::string& name, const std::string& folder);

/// Returns the name that a scene in `folder` should use for a file. It is relative if the two share
/// a folder below the root, so that they can be moved together.
std::string nameOf(const std::string& path, const std::string& folder);

using Renaming = std::function<Value(const Value& name)>;

/// Replaces each file name in the scene's objects and events by what `rename` returns for it.
void renameFiles(Scene& scene, const Schema& schema, const Renaming& rename);

/// Returns the paths of all the files that the scene's objects and events refer to.
std::vector<std::string> filesOf(const Scene& scene, const Schema& schema);

/// Returns the scene as it should be saved in another folder, with its file names rewritten to
/// refer to the same files.
Scene movedTo(const std::string& folder, Scene scene, const Schema& schema);

} // namespace shoal
