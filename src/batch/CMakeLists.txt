shoal_library(batch
    SOURCES maze_film.cpp run_export.cpp sweep_plan.cpp sweep_runner.cpp sweep_table.cpp value_list.cpp
            $<IF:$<PLATFORM_ID:Linux>,available_memory_linux.cpp,available_memory_none.cpp>
    PUBLIC shoal_figures shoal_formats shoal_render)
shoal_precompile(shoal_batch)
