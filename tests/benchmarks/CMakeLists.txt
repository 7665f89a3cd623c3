find_package(Boost REQUIRED)
find_package(box2d REQUIRED)
find_package(nanoflann REQUIRED)
find_library(detour_crowd_library DetourCrowd REQUIRED)
find_package(ompl REQUIRED)
# The rest of the list is libraries that only OMPL itself needs.
list(GET OMPL_LIBRARIES 0 ompl_library)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)

add_executable(shoal-bench
    main.cpp
    astar_race.cpp boost_astar.cpp search_workloads.cpp
    box2d_particles.cpp bullet_particles.cpp particle_race.cpp shoal_particles.cpp
    bullet_cloth.cpp cloth_race.cpp crowd_race.cpp fleet_race.cpp
    flock_race.cpp formula_race.cpp roadmap_race.cpp
    bullet_spheres.cpp nanoflann_spheres.cpp shoal_spheres.cpp spatial_race.cpp
    sphere_workloads.cpp whole_runs.cpp)
target_include_directories(shoal-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(shoal-bench SYSTEM PRIVATE ${OMPL_INCLUDE_DIRS})
target_link_libraries(shoal-bench
    PRIVATE shoal_formats Boost::headers box2d::box2d nanoflann::nanoflann PkgConfig::bullet
    PkgConfig::muparser Recast::detour ${detour_crowd_library} ${ompl_library})
shoal_configure(shoal-bench)
# The peers' headers do not get on with each other.
set_target_properties(shoal-bench PROPERTIES UNITY_BUILD OFF)

# Debian has neither of these peers, so they race only where they are found.
find_package(Jolt QUIET HINTS ${PROJECT_SOURCE_DIR}/build/peers)
find_package(mujoco QUIET HINTS ${PROJECT_SOURCE_DIR}/build/peers)
if(Jolt_FOUND)
    # Its package asks for a profiler and a debug renderer that its Distribution build lacks.
    get_target_property(flags Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
    list(FILTER flags EXCLUDE REGEX "CONFIG|ALLOCATOR")
    set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${flags}")
endif()
function(shoal_optional_peer name target)
    if(TARGET ${target})
        # A library of its own keeps the peer's compiler flags from the other races.
        add_library(shoal_${name}_peer STATIC ${name}_cloth.cpp)
        target_include_directories(shoal_${name}_peer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
        target_link_libraries(shoal_${name}_peer PRIVATE shoal_core ${target})
        shoal_configure(shoal_${name}_peer)
        string(TOUPPER ${name} flag)
        target_compile_definitions(shoal-bench PRIVATE SHOAL_HAS_${flag})
        target_link_libraries(shoal-bench PRIVATE shoal_${name}_peer)
    endif()
endfunction()
shoal_optional_peer(jolt Jolt::Jolt)
shoal_optional_peer(mujoco mujoco::mujoco)

add_executable(shoal-editor-bench editor_bench.cpp)
target_include_directories(shoal-editor-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(shoal-editor-bench PRIVATE shoal_editor)
shoal_configure(shoal-editor-bench)
