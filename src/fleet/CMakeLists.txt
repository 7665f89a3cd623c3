shoal_library(fleet
    SOURCES areas.cpp cbs.cpp cbs_text.cpp constraints.cpp feasible_ends.cpp
            improvement.cpp instance.cpp interval_search.cpp lacam.cpp
            mdd.cpp path_table.cpp pibt.cpp plan.cpp plan_check.cpp plan_text.cpp planner.cpp scatter.cpp splitter.cpp
            timed_search.cpp vertex_cover.cpp
    PUBLIC shoal_search)
shoal_publish(shoal_fleet fleet feasible_ends.h plan.h plan_check.h plan_text.h planner.h scatter.h)
