shoal_library(physics
    SOURCES flight.cpp particles.cpp
    PUBLIC Shoal::core)
