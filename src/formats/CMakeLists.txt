shoal_library(formats
    SOURCES csv.cpp csv_map.cpp export_meshes.cpp film.cpp glb_writer.cpp
            gltf_animation.cpp image_map.cpp json_schema.cpp map_file.cpp
            moving_ai_map.cpp moving_ai_scenario.cpp output_file.cpp ros_map.cpp run_tables.cpp
            scenario.cpp scene_file.cpp scene_reference.cpp search_tables.cpp text_map.cpp tiled_parsers.cpp
            tiled_tiles.cpp tiled_walls.cpp spool.cpp
            $<IF:$<BOOL:${UNIX}>,folder_sync_posix.cpp,folder_sync_none.cpp>
    PUBLIC shoal_objects nlohmann_json::nlohmann_json
    PRIVATE Boost::headers Qt6::Gui PkgConfig::zstd ZLIB::ZLIB
            # yaml-cpp's target has had a namespace since version 0.8.
            $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
shoal_precompile(shoal_formats)

# GCC 12 raises this falsely, inside std::variant.
set_source_files_properties(json_schema.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>)
