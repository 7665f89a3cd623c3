#pragma once

#include "core/text.h"
#include "formats/maps/map_file.h"
#include "formats/maps/text_map.h"
#include "formats/output_file.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace shoal::test {

/// A scratch folder for map files.
class MapFolder {
public:
    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& text) const {
        const FilePath path = m_folder.filePath(name.c_str()).toStdString();
        std::filesystem::create_directories(path.parent_path());
        writeFile(path, text);
        return path;
    }

    /// Writes a file and reads it as a map. Returns the map's rows with its ends, and then a line
    /// for each warning. If the file is refused, it returns the error's message instead.
    std::string read(const std::string& name, const std::string& text,
                     const MapOptions& options = {}) const {
        std::string result;
        const std::string error = errorOf([&] {
            const Map map = readMap(write(name, text), options);
            result = writeTextMap(map.grid, map.ends);
            for (const Problem& warning : map.warnings) {
                result += concat("warning: ", warning.cause, "\n");
            }
        });
        return result + error;
    }

private:
    QTemporaryDir m_folder;
};

} // namespace shoal::test
