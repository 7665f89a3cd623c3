shoal_library(geometry
    SOURCES cross_section.cpp gltf_file.cpp mesh_collider.cpp mesh_file.cpp mesh_import.cpp
            mesh_reader_process.cpp polygons.cpp primitives.cpp segment.cpp skin.cpp triangle_clusters.cpp
            triangle_mesh.cpp triangle_tree.cpp wall_grid.cpp winding.cpp
    PUBLIC shoal_core
    PRIVATE assimp::assimp embree ${CMAKE_DL_LIBS}
            $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
            $<BUILD_INTERFACE:shoal_mesh_reader_folder>)
shoal_precompile(shoal_geometry)
shoal_publish(shoal_geometry geometry)

add_subdirectory(mesh_reader)
add_dependencies(shoal_geometry shoal-mesh-reader)
# This file configures Boost with macros, so it is compiled on its own.
set_source_files_properties(mesh_reader_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS SHOAL_MESH_READER_NAME="shoal-mesh-reader${CMAKE_EXECUTABLE_SUFFIX}")
