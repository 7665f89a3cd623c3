shoal_library(navigation
    SOURCES goal_field.cpp maze_guide.cpp node_grid.cpp roadmap.cpp
    PUBLIC shoal_search)
shoal_precompile(shoal_navigation)
shoal_publish(shoal_navigation navigation)
