shoal_library(search
    SOURCES best_first.cpp bidirectional.cpp clearance.cpp far_apart.cpp flow_field.cpp grid.cpp
            grid_drawing.cpp jump_rules.cpp jump_scanners.cpp jump_search.cpp landmarks.cpp line_of_sight.cpp
            maze_generators.cpp moves.cpp overestimates.cpp random_grid.cpp search.cpp search_settings.cpp
            search_tree.cpp spanning_trees.cpp textbook_engine.cpp theta.cpp
    PUBLIC shoal_core
    PRIVATE hwy::hwy)
shoal_publish(shoal_search search clearance.h flow_field.h grid.h grid_drawing.h landmarks.h line_of_sight.h
    maze_generators.h metric.h overestimates.h search.h search_settings.h)
