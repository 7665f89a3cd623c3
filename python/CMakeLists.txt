# The build folder holds a complete package, which PYTHONPATH=build/release/python finds.
set(package ${CMAKE_CURRENT_BINARY_DIR}/shoal)
file(GLOB sources CONFIGURE_DEPENDS shoal/*.py shoal/*.pyi shoal/py.typed)
foreach(source ${sources})
    cmake_path(GET source FILENAME name)
    configure_file(${source} ${package}/${name} COPYONLY)
endforeach()

Python_add_library(shoal_python MODULE WITH_SOABI
    bindings/grids.cpp bindings/module.cpp bindings/points.cpp bindings/runs.cpp)
target_link_libraries(shoal_python PRIVATE shoal_api shoal_objects pybind11::headers)
target_include_directories(shoal_python PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(shoal_python PRIVATE SHOAL_VERSION="${PROJECT_VERSION}")
target_link_options(shoal_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(shoal_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
    CXX_VISIBILITY_PRESET hidden INSTALL_RPATH_USE_LINK_PATH ON)
shoal_configure(shoal_python)
add_custom_command(TARGET shoal_python POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:shoal-mesh-reader> ${package})

function(shoal_install_python folder)
    install(FILES ${sources} DESTINATION ${folder}/shoal ${ARGN})
    install(TARGETS shoal_python LIBRARY DESTINATION ${folder}/shoal ${ARGN})
    install(TARGETS shoal-mesh-reader RUNTIME DESTINATION ${folder}/shoal ${ARGN})
endfunction()

if(SKBUILD)
    shoal_install_python(. COMPONENT python)
    return()
endif()
if(Python_SITEARCH MATCHES "dist-packages$")
    set(packages dist-packages)
else()
    set(packages site-packages)
endif()
set(SHOAL_PYTHON_DIR lib/python${Python_VERSION_MAJOR}.${Python_VERSION_MINOR}/${packages}
    CACHE STRING "Where the Python package is installed, from the prefix")
shoal_install_python(${SHOAL_PYTHON_DIR} COMPONENT python)
# Debian's package has a folder of its own.
shoal_install_python(lib/python3/dist-packages COMPONENT python3 EXCLUDE_FROM_ALL)
