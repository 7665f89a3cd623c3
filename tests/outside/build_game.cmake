# Builds the game of docs/library.md as a project of its own, without Qt, and checks what it prints.
#   cmake -DWAY=find_package|FetchContent -DROOT=SOURCES -DBUILT=BUILD -DFOLDER=SCRATCH -P build_game.cmake
cmake_minimum_required(VERSION 3.25)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${FOLDER} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(READ ${ROOT}/docs/library.md page)

# Finds the page's first code block in `language` that contains `words`, and writes it to `file`.
# Sets `expected` to the block of output that follows it.
function(extract_block language words file)
    if(NOT page MATCHES "```${language}\n([^`]*${words}[^`]*)```(\n+```text\n([^`]*)```)?")
        message(FATAL_ERROR "The page has no ${language} with ${words}")
    endif()
    file(WRITE ${FOLDER}/${file} "${CMAKE_MATCH_1}")
    set(expected "${CMAKE_MATCH_3}" PARENT_SCOPE)
endfunction()

# Runs a command, and fails unless it prints `expected`.
function(check_output)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${FOLDER} OUTPUT_VARIABLE printed
        COMMAND_ERROR_IS_FATAL ANY)
    if(printed STREQUAL "" OR NOT printed STREQUAL expected)
        message(FATAL_ERROR "It printed\n${printed}and not\n${expected}")
    endif()
endfunction()

file(REMOVE_RECURSE ${FOLDER})
extract_block(cmake ${WAY} CMakeLists.txt)
file(APPEND ${FOLDER}/CMakeLists.txt "
add_executable(load_scene [[${CMAKE_CURRENT_LIST_DIR}/load_scene.cpp]])
target_link_libraries(load_scene Shoal::sim)
")
set(mesh_scene ${FOLDER}/ramp.shoal)
file(WRITE ${FOLDER}/ramp.obj "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n")
file(WRITE ${mesh_scene} [[{"format": "shoal-scene", "version": 1,
    "objects": [{"type": "obstacle", "name": "ramp", "shape": "mesh", "file": "ramp.obj"}]}]])

if(WAY STREQUAL "find_package")
    run(${CMAKE_COMMAND} --install ${BUILT} --prefix prefix OUTPUT_QUIET)
    set(options -DCMAKE_PREFIX_PATH=${FOLDER}/prefix)
    # Each installed header must compile on its own, without the headers that are not installed.
    file(GLOB_RECURSE headers ${FOLDER}/prefix/include/*.h)
    run(c++ -std=c++20 -fsyntax-only -w -Iprefix/include -x c++ ${headers})
    run(cc -std=c99 -fsyntax-only -w -x c prefix/include/shoal/api/shoal.h)
    if(EXISTS ${FOLDER}/prefix/include/shoal/sim)
        message(FATAL_ERROR "Internal headers are installed")
    endif()

    extract_block(python ctypes game.py)
    file(GLOB_RECURSE library ${FOLDER}/prefix/libshoal.so.0)
    cmake_path(GET library PARENT_PATH libraries)
    check_output(${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=${libraries} python3 game.py)

    # The shared library must find the mesh reader of its own installation.
    set(expected "0\n")
    check_output(python3 -c "import ctypes as c
shoal = c.CDLL('${library}')
shoal.shoalCreate.restype = c.c_void_p
print(shoal.shoalLoad(c.c_void_p(shoal.shoalCreate()), b'${mesh_scene}'))")
else()
    file(COPY ${ROOT}/CMakeLists.txt ${ROOT}/cmake ${ROOT}/resources ${ROOT}/src DESTINATION ${FOLDER}/origin)
    run(git init --quiet --initial-branch=main origin)
    run(git -C origin add .)
    run(git -C origin -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false
        commit --quiet -m Shoal)
    # The build is as cheap as it can be: unity files, no optimisation, no warnings, and Highway's
    # kernels for one instruction set only.
    set(options -DSHOAL_URL=file://${FOLDER}/origin -DCMAKE_UNITY_BUILD=ON
        -DCMAKE_UNITY_BUILD_BATCH_SIZE=40 -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DCMAKE_BUILD_TYPE=None
        "-DCMAKE_CXX_FLAGS=-O0 -w -pipe -DHWY_COMPILE_ONLY_STATIC")
endif()

extract_block(cpp Simulation game.cpp)
run(${CMAKE_COMMAND} -G Ninja -B build -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON ${options})
run(${CMAKE_COMMAND} --build build)
check_output(build/game)

set(expected "ramp\n")
check_output(build/load_scene ${mesh_scene})

file(GLOB_RECURSE unwanted ${FOLDER}/build/libshoal.*)
if(unwanted)
    message(FATAL_ERROR "A library that the game does not link was built: ${unwanted}")
endif()
