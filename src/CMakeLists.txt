# Each layer links only to those above it.
add_subdirectory(core)
add_subdirectory(search)
add_subdirectory(physics)
add_subdirectory(scene)
add_subdirectory(sim)
add_subdirectory(objects)
add_subdirectory(formats)
add_subdirectory(cli)
