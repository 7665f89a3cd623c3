shoal_library(sim
    SOURCES catalog.cpp checkpoints.cpp timeline.cpp world.cpp world_events.cpp world_reading.cpp
    PUBLIC Shoal::scene)
shoal_precompile(shoal_sim)
