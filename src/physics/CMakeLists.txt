shoal_library(physics
    SOURCES cloth_contacts.cpp cloth_kernels.cpp cloth_solver.cpp collisions.cpp energy.cpp
            forces.cpp free_flight.cpp impacts.cpp lasting_contacts.cpp mouse_joints.cpp
            neighbours.cpp node_motion.cpp obstacles.cpp particles.cpp scatter.cpp sphere_index.cpp
            spring_network.cpp stepper.cpp surroundings.cpp textbook_integrators.cpp trajectory.cpp
            verlet_springs.cpp
    PUBLIC shoal_geometry shoal_spatial)
shoal_precompile(shoal_physics)
shoal_publish(shoal_physics physics)
