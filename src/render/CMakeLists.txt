shoal_library(render
    SOURCES camera.cpp cell_image_pass.cpp gl_objects.cpp guides.cpp instance_pass.cpp level_rooms.cpp line_pass.cpp
            mesh_pass.cpp offscreen.cpp picking.cpp point_pass.cpp renderer.cpp sphere_pass.cpp
            $<IF:$<PLATFORM_ID:Windows,Darwin>,offscreen_context_none.cpp,offscreen_context_egl.cpp>
    PUBLIC shoal_sim
    PRIVATE PkgConfig::epoxy Qt6::Core)
shoal_precompile(shoal_render)
shoal_embed(shoal_render shaders)
