shoal_library(api SOURCES simulation.cpp simulation_run.cpp PUBLIC shoal_core PRIVATE shoal_objects)
shoal_publish(shoal_api sim simulation.h)

# libshoal.so exports only the functions of shoal.h.
add_library(shoal_c SHARED shoal.cpp)
target_link_libraries(shoal_c PRIVATE shoal_api)
target_compile_definitions(shoal_c PRIVATE SHOAL_BUILDING SHOAL_VERSION="${PROJECT_VERSION}")
set_target_properties(shoal_c PROPERTIES OUTPUT_NAME shoal VERSION ${PROJECT_VERSION} SOVERSION 0
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_link_options(shoal_c PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
shoal_configure(shoal_c)
shoal_publish(shoal_c c shoal.h)
