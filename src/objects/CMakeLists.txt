shoal_library(objects
    SOURCES builtin_types.cpp motion.cpp
            group/group.cpp
            maze/maze.cpp maze/maze_look.cpp maze/maze_scene.cpp maze/maze_settings.cpp
            maze/search_cache.cpp
            particles/ball.cpp particles/cloud.cpp particles/particle_object.cpp particles/trail.cpp
            probe/probe.cpp probe/probe_query.cpp probe/probe_settings.cpp
    PUBLIC Shoal::sim Shoal::search)
shoal_precompile(shoal_objects)
