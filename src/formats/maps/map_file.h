#pragma once

#include "core/paths.h"
#include "formats/maps/ldtk_map.h"
#include "formats/maps/map_legend.h"
#include "formats/maps/picture_map.h"
#include "formats/maps/tiled_map.h"

#include <variant>

namespace shoal {

/// A .json file may be a map too, which only its content shows.
inline constexpr std::array<std::string_view, 14> mapExtensions{
    ".map",  ".txt",  ".csv", ".png", ".pgm", ".bmp",  ".jpg",
    ".jpeg", ".yaml", ".yml", ".tmx", ".tmj", ".ldtk", ".ldtkl"};
inline constexpr std::array<std::string_view, 4> writtenMapExtensions{".map", ".txt", ".csv",
                                                                      ".png"};

struct MapOptions {
    /// The layer of a Tiled map or an LDtk project that holds the walls.
    std::string layer;
    PictureOptions picture;
    SymbolChoices symbols;
};

bool isImageMap(const FilePath& path);
/// Returns whether a .json file holds nested lists, a Tiled map or an LDtk project.
bool isJsonMap(const FilePath& path);

/// A map file that has been loaded, so that its cells can be read under different options. Every
/// failure throws an Error that names the file.
class MapFile {
public:
    /// Loads a file in the format that its extension names.
    explicit MapFile(FilePath path);

    bool isPicture() const { return std::holds_alternative<Image>(m_content); }
    /// Returns the layers that could hold the walls. Most formats have none.
    std::vector<std::string> layers() const;
    /// Returns the options with which the file is probably meant to be read. They are for the user
    /// to confirm.
    MapOptions suggestedOptions() const;

    SymbolTable symbols(const MapOptions& options) const;

private:
    FilePath m_path;
    std::variant<SymbolTable, Image, TiledMap, LdtkProject> m_content;
};

/// Loads a map, and gives its symbols their meanings. Its warnings name the file.
Map readMap(const FilePath& path, const MapOptions& options = {});

/// Marks problems as warnings about a file.
Problems asWarningsAbout(const FilePath& path, Problems problems);

/// Writes a map atomically, in the format that its extension names. Returns a warning for each
/// thing that is lost. Only a .txt file holds terrain costs and ends.
Problems writeMap(const FilePath& path, const Grid& grid, const MarkedEnds& ends = {});

} // namespace shoal
