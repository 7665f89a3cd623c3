# Adds the library shoal_mesh_reader_folder. Its one function tells shoal_geometry which folder holds
# shoal-mesh-reader. A relative folder starts from the program or shared library that links it.
function(shoal_add_mesh_reader_folder folder)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/shoal_mesh_reader_folder_$<CONFIG>.cpp)
    file(GENERATE OUTPUT ${source} CONTENT
        "namespace shoal {\nconst char* meshReaderFolder() { return R\"path(${folder})path\"; }\n}\n")
    add_library(shoal_mesh_reader_folder STATIC EXCLUDE_FROM_ALL ${source})
    set_target_properties(shoal_mesh_reader_folder PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
endfunction()
