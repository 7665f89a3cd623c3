# Each layer may use only those before it.
set(layers core formula geometry spatial search fleet physics scene sim navigation flock crowd objects api)
if(SHOAL_PROGRAMS)
    list(APPEND layers formats render figures batch cli)
endif()
foreach(layer ${layers})
    add_subdirectory(${layer})
endforeach()

if(PROJECT_IS_TOP_LEVEL)
    list(JOIN layers , order)
    file(GLOB_RECURSE sources *.h *.cpp)
    add_custom_command(OUTPUT layers_checked DEPENDS ${sources} COMMENT "Checking the layers"
        COMMAND ${CMAKE_COMMAND} -DSOURCES=${CMAKE_CURRENT_SOURCE_DIR} -DLAYERS=${order}
            -P ${PROJECT_SOURCE_DIR}/cmake/check_layers.cmake
        COMMAND ${CMAKE_COMMAND} -E touch layers_checked)
    add_custom_target(shoal_layers ALL DEPENDS layers_checked)

    include(CMakePackageConfigHelpers)
    write_basic_package_version_file(ShoalConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    set(folder ${CMAKE_INSTALL_LIBDIR}/cmake/Shoal)
    install(EXPORT ShoalTargets NAMESPACE Shoal:: DESTINATION ${folder} COMPONENT dev)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/ShoalConfig.cmake ShoalConfig.cmake @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ShoalConfig.cmake ${PROJECT_SOURCE_DIR}/cmake/FindRecast.cmake
        ${PROJECT_SOURCE_DIR}/cmake/FindSleef.cmake ${PROJECT_SOURCE_DIR}/cmake/mesh_reader_folder.cmake
        ${CMAKE_CURRENT_BINARY_DIR}/ShoalConfigVersion.cmake DESTINATION ${folder} COMPONENT dev)
endif()
