# Defines the option SHOAL_PYTHON, which is on if Python's headers and pybind11 are there.
if(PROJECT_IS_TOP_LEVEL OR SHOAL_PYTHON)
    # The system's packages, such as NumPy, belong to the system's Python and not to the first on the path.
    if(NOT Python_EXECUTABLE AND NOT DEFINED ENV{VIRTUAL_ENV} AND NOT DEFINED ENV{CONDA_PREFIX}
            AND EXISTS /usr/bin/python3)
        set(Python_EXECUTABLE /usr/bin/python3)
    endif()
    find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
    if(Python_FOUND)
        find_package(pybind11 2.10 CONFIG)
    endif()
endif()
option(SHOAL_PYTHON "Build the Python package" ${pybind11_FOUND})
if(SHOAL_PYTHON AND NOT pybind11_FOUND)
    message(FATAL_ERROR "The Python package needs Python 3.10 with its headers, and pybind11 2.10.")
endif()
