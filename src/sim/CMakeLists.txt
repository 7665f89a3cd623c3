shoal_library(sim
    SOURCES body_index.cpp catalog.cpp checkpoints.cpp event_log.cpp event_marks.cpp
            field_arrows.cpp index_comparison.cpp metric_log.cpp metric_recorder.cpp outlines.cpp
            replay.cpp timeline.cpp
            world.cpp world_events.cpp world_reading.cpp
            world_state.cpp
    PUBLIC shoal_flock shoal_scene)
shoal_precompile(shoal_sim)
# Shoal::sim is the facade in api/.
shoal_publish(shoal_sim world)
