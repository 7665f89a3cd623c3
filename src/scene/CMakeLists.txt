shoal_library(scene
    SOURCES animation.cpp assignment.cpp cell_runs.cpp codecs.cpp common_settings.cpp description.cpp diff.cpp
            edits.cpp event.cpp file_names.cpp formula_check.cpp gestures.cpp json_reader.cpp json_writer.cpp
            key_path.cpp migration.cpp motion.cpp object_text.cpp property.cpp
            property_check.cpp references.cpp scene.cpp scene_text.cpp schema.cpp validation.cpp
            value.cpp world_settings.cpp
    PUBLIC shoal_core shoal_search shoal_physics
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
shoal_precompile(shoal_scene)
shoal_publish(shoal_scene scene)
