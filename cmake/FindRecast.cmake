# Defines the targets Recast::recast and Recast::detour. Debian 12's Recast has no CMake package.
find_path(Recast_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation)
find_library(Recast_recast_LIBRARY Recast)
find_library(Recast_detour_LIBRARY Detour)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Recast
    REQUIRED_VARS Recast_recast_LIBRARY Recast_detour_LIBRARY Recast_INCLUDE_DIR)
foreach(part recast detour)
    if(Recast_FOUND AND NOT TARGET Recast::${part})
        add_library(Recast::${part} UNKNOWN IMPORTED)
        set_target_properties(Recast::${part} PROPERTIES IMPORTED_LOCATION ${Recast_${part}_LIBRARY}
            INTERFACE_INCLUDE_DIRECTORIES ${Recast_INCLUDE_DIR})
    endif()
endforeach()
