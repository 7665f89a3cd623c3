shoal_library(spatial
    SOURCES array_index.cpp body_statistics.cpp grid_index.cpp grid_level.cpp index.cpp
            point_tree.cpp point_tree_kernel.cpp segment_hit.cpp settings.cpp
            sorted_cells.cpp sphere_filter_kernel.cpp store.cpp store_nearest.cpp store_pairs.cpp
            store_queries.cpp sweep_index.cpp tree_index.cpp
    PUBLIC shoal_core
    PRIVATE hwy::hwy)
shoal_highway_source(point_tree_kernel.cpp)
shoal_highway_source(sphere_filter_kernel.cpp)
shoal_publish(shoal_spatial spatial body.h database.h live_query.h producer.h queries.h
    reporter.h scratch.h settings.h shapes.h store.h)
