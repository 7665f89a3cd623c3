shoal_library(objects
    SOURCES builtin_types.cpp
            ball/ball.cpp ball/trail.cpp
            group/group.cpp
            maze/maze.cpp maze/maze_look.cpp maze/maze_scene.cpp maze/maze_settings.cpp
            maze/search_cache.cpp
    PUBLIC Shoal::sim Shoal::search)
shoal_precompile(shoal_objects)
