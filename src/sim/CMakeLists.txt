shoal_library(sim
    SOURCES animator.cpp body_index.cpp catalog.cpp checkpoints.cpp contact_overlay.cpp entity_updater.cpp event_log.cpp
            event_marks.cpp field_arrows.cpp frame_description.cpp frame_step.cpp
            index_comparison.cpp measurement.cpp metric_log.cpp metric_recorder.cpp
            motion_look.cpp moving_objects.cpp object_warnings.cpp outlines.cpp replay.cpp
            scene_reader.cpp timeline.cpp world.cpp world_state.cpp
            world_view.cpp
    PUBLIC shoal_physics shoal_scene)
shoal_precompile(shoal_sim)
# Shoal::sim is the facade in api/.
shoal_publish(shoal_sim world)
