shoal_library(crowd
    SOURCES agent_grid.cpp crowd_step.cpp dodging.cpp lane_choice.cpp
            overlap_solver.cpp spawning.cpp walker_steering.cpp
    PUBLIC shoal_navigation)
shoal_precompile(shoal_crowd)
shoal_publish(shoal_crowd crowd)
