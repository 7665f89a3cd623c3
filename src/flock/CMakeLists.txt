shoal_library(flock
    SOURCES boid_grid.cpp extra_steering.cpp flock_step.cpp neighbourhood.cpp neighbourhood_kernel.cpp steering.cpp
    PUBLIC shoal_physics shoal_navigation
    PRIVATE hwy::hwy)
shoal_precompile(shoal_flock)
shoal_highway_source(neighbourhood_kernel.cpp)
shoal_publish(shoal_flock flock)
