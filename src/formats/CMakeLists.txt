shoal_library(formats
    SOURCES bundle.cpp csv.cpp export_meshes.cpp film.cpp glb_writer.cpp gltf_animation.cpp
            gltf_sheet.cpp json_schema.cpp moving_ai_scenario.cpp output_file.cpp run_tables.cpp
            scenario.cpp scene_file.cpp scene_reference.cpp search_tables.cpp
            search_traces.cpp spool.cpp
            maps/drawn_maze.cpp maps/image.cpp maps/ldtk_map.cpp maps/map_file.cpp
            maps/map_legend.cpp maps/moving_ai_map.cpp maps/nested_lists.cpp maps/picture_layout.cpp
            maps/picture_map.cpp maps/ros_map.cpp maps/symbol_table.cpp maps/text_map.cpp
            maps/text_rows.cpp maps/tile_layers.cpp maps/tiled_parsers.cpp maps/tiled_symbols.cpp
            maps/tiled_tiles.cpp maps/titles.cpp
            $<IF:$<BOOL:${UNIX}>,folder_sync_posix.cpp,folder_sync_none.cpp>
    PUBLIC shoal_objects nlohmann_json::nlohmann_json
    PRIVATE Boost::headers Qt6::Gui PkgConfig::zstd ZLIB::ZLIB
            # yaml-cpp's target has had a namespace since version 0.8.
            $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
shoal_precompile(shoal_formats)

# GCC 12 raises this falsely, inside std::variant.
set_source_files_properties(json_schema.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>)
