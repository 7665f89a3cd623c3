# The bundled files become lists of names and raw strings.
foreach(folder examples models)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(entries "")
    foreach(file ${files})
        cmake_path(GET file FILENAME name)
        file(READ ${file} text)
        string(LENGTH "${text}" size)
        string(APPEND entries "{\"${name}\", {R\"bundled(${text})bundled\", ${size}}},\n")
    endforeach()
    file(CONFIGURE OUTPUT bundled_${folder}.inc CONTENT "@entries@" @ONLY)
endforeach()

shoal_library(objects
    SOURCES bodies.cpp builtin_types.cpp bundled.cpp guide_source.cpp marks.cpp trail.cpp waypoints.cpp
            crowd/counting_line.cpp crowd/crowd.cpp crowd/crowd_look.cpp crowd/crowd_routes.cpp
            crowd/crowd_settings.cpp crowd/crowd_start.cpp crowd/crowd_starters.cpp crowd/density_overlay.cpp
            crowd/figure_shapes.cpp crowd/navmesh_look.cpp crowd/navmesh_object.cpp crowd/walker_group.cpp
            fleet/fleet.cpp fleet/fleet_course.cpp fleet/fleet_look.cpp fleet/fleet_settings.cpp
            flock/agent_group.cpp flock/boid_shapes.cpp flock/flock.cpp flock/flock_gestures.cpp
            flock/flock_interactions.cpp flock/flock_look.cpp flock/flock_settings.cpp
            flock/following.cpp flock/level_space.cpp
            flock/maze_enclosure.cpp flock/roadmap_look.cpp flock/roadmap_object.cpp
            flock/roadmap_settings.cpp
            forces/force_object.cpp forces/formula_force.cpp forces/medium.cpp forces/point_force.cpp forces/vortex.cpp
            forces/wind.cpp
            group/group.cpp
            logic/parameter.cpp logic/trigger.cpp
            maze/formula_heuristic.cpp maze/maze.cpp maze/maze_look.cpp maze/maze_overlay.cpp maze/maze_scene.cpp maze/maze_settings.cpp
            maze/search_cache.cpp
            obstacle/model_file.cpp obstacle/model_library.cpp obstacle/obstacle.cpp obstacle/obstacle_look.cpp
            obstacle/obstacle_settings.cpp
            particles/ball.cpp particles/cloud.cpp particles/emitter.cpp particles/explosion.cpp
            particles/particle_object.cpp particles/particle_settings.cpp 
            probe/obstacle_query.cpp probe/probe.cpp probe/probe_query.cpp probe/probe_settings.cpp
            springs/cloth.cpp springs/cloth_look.cpp springs/cloth_settings.cpp
            springs/node_object.cpp springs/pin_carrier.cpp springs/ready_made_meshes.cpp springs/spring_mesh.cpp
            springs/spring_mesh_look.cpp springs/spring_mesh_settings.cpp
    PUBLIC shoal_crowd shoal_fleet shoal_flock shoal_search shoal_sim)
target_include_directories(shoal_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
shoal_precompile(shoal_objects)
shoal_publish(shoal_objects objects)
