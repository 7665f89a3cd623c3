shoal_library(formats
    SOURCES csv.cpp examples.cpp input_file.cpp moving_ai_map.cpp moving_ai_scenario.cpp
            output_file.cpp run_tables.cpp scene_file.cpp
    PUBLIC Shoal::objects
    PRIVATE Qt6::Core)
shoal_embed(shoal_formats examples)
