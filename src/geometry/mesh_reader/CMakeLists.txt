add_executable(shoal-mesh-reader gltf_accessors.cpp gltf_import.cpp main.cpp strict_import.cpp
    ../gltf_file.cpp ../mesh_import.cpp
    $<IF:$<BOOL:${UNIX}>,resource_limits_posix.cpp,resource_limits_none.cpp>)
add_executable(Shoal::mesh_reader ALIAS shoal-mesh-reader)
set_target_properties(shoal-mesh-reader PROPERTIES EXPORT_NAME mesh_reader)
target_link_libraries(shoal-mesh-reader
    PRIVATE shoal_core assimp::assimp Boost::headers nlohmann_json::nlohmann_json)
shoal_configure(shoal-mesh-reader)

include(${PROJECT_SOURCE_DIR}/cmake/mesh_reader_folder.cmake)
if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS shoal-mesh-reader EXPORT ShoalTargets COMPONENT programs)
    file(RELATIVE_PATH folder ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_BINDIR})
    shoal_add_mesh_reader_folder(${folder})
else()
    set_target_properties(shoal-mesh-reader PROPERTIES EXCLUDE_FROM_ALL ON)
    shoal_add_mesh_reader_folder($<TARGET_FILE_DIR:shoal-mesh-reader>)
endif()
