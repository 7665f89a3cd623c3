shoal_library(physics
    SOURCES collisions.cpp flight.cpp impacts.cpp lasting_contacts.cpp particles.cpp scatter.cpp
            sphere_index.cpp
    PUBLIC Shoal::spatial)
shoal_precompile(shoal_physics)
