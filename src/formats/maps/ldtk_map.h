#pragma once

#include "core/paths.h"
#include "formats/maps/symbol_table.h"
#include "scene/value.h"

namespace shoal {

/// The IntGrid layers of a project from the LDtk editor. Every failure throws Error.
class LdtkProject {
public:
    /// `root` is the JSON of the file at `path`. Levels may be in files of their own, beside it.
    LdtkProject(const Value& root, const FilePath& path);

    /// Returns the layers' names. Those of later levels begin with their level's, as in
    /// "Cave/Walls".
    std::vector<std::string> layerNames() const;
    /// Returns the name of the first level's only IntGrid layer, or an empty string.
    std::string usualLayer() const;
    /// Reads a layer's values, of which 0 is open. An empty name stands for the usual layer.
    SymbolTable symbols(const std::string& name) const;

private:
    struct Layer {
        std::string name;
        std::string level;
        bool isInFirstLevel;
        Value instance;
    };

    std::vector<Layer> m_layers;
    std::size_t m_levelCount = 0;
};

} // namespace shoal
