shoal_library(physics
    SOURCES cloth_contacts.cpp cloth_kernels.cpp cloth_solver.cpp collisions.cpp energy.cpp
            trajectory.cpp
            forces.cpp impacts.cpp lasting_contacts.cpp neighbours.cpp node_motion.cpp obstacles.cpp
            particle_step.cpp particles.cpp scatter.cpp sphere_index.cpp springs.cpp
            surroundings.cpp textbook_integrators.cpp
    PUBLIC shoal_geometry shoal_spatial)
shoal_precompile(shoal_physics)
shoal_publish(shoal_physics physics)
