shoal_library(navigation
    SOURCES flat_ground.cpp goal_field.cpp ground.cpp maze_guide.cpp navmesh.cpp node_grid.cpp
            obstacle_walls.cpp roadmap.cpp roadmap_growth.cpp walk_lattice.cpp
    PUBLIC shoal_physics shoal_search
    PRIVATE hwy::hwy)
if(Recast_FOUND)
    target_sources(shoal_navigation PRIVATE recast/floor_graph.cpp recast/navmesh_build.cpp
        recast/navmesh_ground.cpp recast/navmesh_way.cpp recast/voxel_field.cpp)
    target_link_libraries(shoal_navigation PRIVATE Recast::recast Recast::detour)
else()
    target_sources(shoal_navigation PRIVATE recast_none.cpp)
endif()
shoal_precompile(shoal_navigation)
shoal_publish(shoal_navigation navigation)
