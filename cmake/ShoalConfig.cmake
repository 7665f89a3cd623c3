# What find_package(Shoal) reads. The static libraries need these to link.
include(CMakeFindDependencyMacro)
find_dependency(assimp)
find_dependency(embree)
find_dependency(glm)
find_dependency(hwy CONFIG)
find_dependency(ICU COMPONENTS uc)
find_dependency(TBB)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/ShoalTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/mesh_reader_folder.cmake)

# The installation may have been moved, so the mesh reader's folder is compiled in only now.
if(CMAKE_CXX_COMPILER_LOADED AND NOT TARGET shoal_mesh_reader_folder)
    shoal_add_mesh_reader_folder("$<TARGET_FILE_DIR:Shoal::mesh_reader>")
endif()
if(TARGET shoal_mesh_reader_folder)
    set_property(TARGET Shoal::geometry APPEND PROPERTY INTERFACE_LINK_LIBRARIES shoal_mesh_reader_folder)
endif()
