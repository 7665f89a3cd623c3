shoal_library(batch
    SOURCES run_export.cpp sweep_plan.cpp sweep_runner.cpp sweep_table.cpp value_list.cpp
            $<IF:$<PLATFORM_ID:Linux>,available_memory_linux.cpp,available_memory_none.cpp>
    PUBLIC shoal_formats shoal_render
    PRIVATE Qt6::Core)
shoal_precompile(shoal_batch)
