find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)

add_library(shoal_test_support STATIC support/cloth_crossings.cpp support/scenes.cpp support/suite.cpp)
target_include_directories(shoal_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(shoal_test_support PUBLIC shoal_objects Qt6::Test)
target_compile_definitions(shoal_test_support PUBLIC SHOAL_ROOT="${PROJECT_SOURCE_DIR}"
    SHOAL_CLI="$<TARGET_FILE:shoal-cli>" SHOAL_EDITOR="$<TARGET_FILE:shoal>")
shoal_configure(shoal_test_support)
shoal_precompile(shoal_test_support <QTest>)
# The tests' own code needs no speed, and compiles three times as fast without it.
target_compile_options(shoal_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

# One program a library, from all the sources in the folder of that name.
function(shoal_test_program name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_executable(test-${name} ${sources})
    set_target_properties(test-${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(test-${name} PRIVATE shoal_test_support ${ARGN})
    shoal_configure(test-${name})
endfunction()

add_library(shoal_test_main OBJECT support/main.cpp)
target_link_libraries(shoal_test_main PRIVATE shoal_test_support)
shoal_configure(shoal_test_main)

foreach(name core formula geometry spatial search fleet navigation physics flock scene sim objects properties api formats render cli)
    shoal_test_program(${name} shoal_test_main)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(test-${name} REUSE_FROM shoal_test_support)
    endif()
    add_test(NAME ${name} COMMAND test-${name})
endforeach()
# The C library then picks the functions of an older processor, and the runs must not notice.
add_test(NAME hashes-without-fma COMMAND test-objects PinnedHashesTest)
set_tests_properties(hashes-without-fma PROPERTIES
    ENVIRONMENT GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-FMA,-AVX512F)
target_link_libraries(test-geometry PRIVATE assimp::assimp)
target_link_libraries(test-spatial PRIVATE hwy::hwy rapidcheck)
target_link_libraries(test-formula PRIVATE hwy::hwy)
target_link_libraries(test-physics PRIVATE hwy::hwy)
target_link_libraries(test-flock PRIVATE hwy::hwy)
target_link_libraries(test-api PRIVATE shoal_api shoal_c TBB::tbb)
target_link_libraries(test-formats PRIVATE shoal_formats Qt6::Gui PkgConfig::zstd ZLIB::ZLIB)
target_link_libraries(test-render PRIVATE shoal_render)
target_link_libraries(test-cli PRIVATE assimp::assimp Qt6::Gui)
add_dependencies(test-cli shoal-cli)

add_library(shoal_fuzz_feed STATIC fuzz/feed.cpp
    ${PROJECT_SOURCE_DIR}/src/geometry/mesh_reader/gltf_accessors.cpp
    ${PROJECT_SOURCE_DIR}/src/geometry/mesh_reader/gltf_import.cpp)
target_link_libraries(shoal_fuzz_feed PUBLIC shoal_formats Qt6::Core)
target_include_directories(shoal_fuzz_feed PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
shoal_configure(shoal_fuzz_feed)
target_link_libraries(test-formats PRIVATE shoal_fuzz_feed)
add_executable(shoal-fuzz EXCLUDE_FROM_ALL fuzz/target.cpp)
target_link_libraries(shoal-fuzz PRIVATE shoal_fuzz_feed)
target_link_options(shoal-fuzz PRIVATE -fsanitize=fuzzer)
shoal_configure(shoal-fuzz)

add_executable(planted-race support/planted_race.cpp)
target_link_libraries(planted-race PRIVATE shoal_core)
shoal_configure(planted-race)
if(SHOAL_PLAIN_THREADS)
    add_test(NAME planted-race COMMAND planted-race)
    set_tests_properties(planted-race PROPERTIES PASS_REGULAR_EXPRESSION "data race")
endif()

# The program in the manual is cut out of its page, and must print what the page says.
set(page ${PROJECT_SOURCE_DIR}/docs/spatial.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```cpp\n([^`]*)```[^`]*```text\n([^`]*)```" found "${text}")
set(output "${CMAKE_MATCH_2}")
file(CONFIGURE OUTPUT spatial_manual.cpp CONTENT "${CMAKE_MATCH_1}" @ONLY)
add_executable(spatial-manual ${CMAKE_CURRENT_BINARY_DIR}/spatial_manual.cpp)
set_target_properties(spatial-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(spatial-manual PRIVATE shoal_spatial)
shoal_configure(spatial-manual)
add_test(NAME spatial-manual COMMAND spatial-manual)
set_tests_properties(spatial-manual PROPERTIES PASS_REGULAR_EXPRESSION "^${output}$")

if(SHOAL_PYTHON)
    add_test(NAME python COMMAND Python::Interpreter -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(python PROPERTIES
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;SHOAL_CLI=$<TARGET_FILE:shoal-cli>;MPLBACKEND=agg")
endif()

# Outside projects cannot link what a sanitizer has built.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
    foreach(way find_package FetchContent)
        add_test(NAME ${way} COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DROOT=${PROJECT_SOURCE_DIR}
            -DBUILT=${PROJECT_BINARY_DIR} -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${way}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/outside/build_game.cmake)
    endforeach()
endif()

# In the wrong order, the real layers break the rule.
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src -DLAYERS=search,core
    -P ${PROJECT_SOURCE_DIR}/cmake/check_layers.cmake)
set_tests_properties(layers PROPERTIES PASS_REGULAR_EXPRESSION "search must not use core")

# Each of these states the editor's layers wrongly, so that the real sources break one of the rules.
function(shoal_editor_layers_test name layers top complaint)
    add_test(NAME editor-layers-${name} COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/ui
        -DLAYERS=${layers} -DTOP=${top} -P ${PROJECT_SOURCE_DIR}/cmake/check_editor_layers.cmake)
    set_tests_properties(editor-layers-${name} PROPERTIES PASS_REGULAR_EXPRESSION ${complaint})
endfunction()
shoal_editor_layers_test(order document,kit,panels,viewport app "document must not use kit")
shoal_editor_layers_test(features kit,document,panels app "springs must not use viewport")
shoal_editor_layers_test(top kit,document,panels viewport "flocks must not use viewport")

# The Document and the viewport's tools, without a window.
shoal_test_program(editor shoal_test_main shoal_editor)
add_test(NAME editor COMMAND test-editor)

add_library(shoal_window_support OBJECT
    window/editor_fixture.cpp window/main.cpp window/real_input.cpp window/editor_fixture.h)
target_link_libraries(shoal_window_support PUBLIC shoal_editor shoal_test_support)
shoal_configure(shoal_window_support)

# It retakes the screenshots and the thumbnails; see ./dev pictures.
shoal_test_program(pictures shoal_window_support)
set_target_properties(test-pictures PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(test-pictures shoal-cli)

find_package(Qt6 REQUIRED COMPONENTS DBus) # A test stands in for the desktop portal.
shoal_test_program(ui shoal_window_support Qt6::DBus)
add_dependencies(test-ui shoal shoal-cli)
shoal_precompile(test-ui <QTest> <QAbstractButton> <QComboBox> <QLabel> <QMainWindow> <QMessageBox>)

# The editor's tests move the real mouse, so each run gets a display and a bus of its own.
function(shoal_window_test name)
    cmake_parse_arguments(arg "" "" "CLASSES;ENVIRONMENT" ${ARGN})
    # By name, because it may be installed after the build was configured.
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # Runs that start together begin their search for a free display at different numbers.
        get_directory_property(earlier TESTS)
        list(LENGTH earlier count)
        math(EXPR first "100 + 4 * ${count}")
        set(display xvfb-run --server-num=${first} --auto-servernum
            "--server-args=-screen 0 2400x1500x24"
            dbus-run-session --config-file=${CMAKE_CURRENT_SOURCE_DIR}/support/bus.conf)
        list(APPEND arg_ENVIRONMENT QT_QPA_PLATFORM=xcb)
    endif()
    add_test(NAME ${name} COMMAND ${display} $<TARGET_FILE:test-ui> ${arg_CLASSES})
    list(APPEND arg_ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000 QTEST_DISABLE_STACK_DUMP=1)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${arg_ENVIRONMENT}")
endfunction()

# Each class is a test of its own, so that ctest can run them in parallel.
file(GLOB sources CONFIGURE_DEPENDS ui/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
foreach(source ${sources})
    file(STRINGS ${source} registrations REGEX "^SHOAL_TEST")
    foreach(registration ${registrations})
        string(REGEX REPLACE "^SHOAL_TEST.([A-Za-z0-9]+).*" "\\1" class ${registration})
        shoal_window_test(ui-${class} CLASSES ${class})
    endforeach()
endforeach()
set_tests_properties(ui-MonkeyTest PROPERTIES COST 1000) # It is the longest, so it starts first.
shoal_window_test(ui-scaled CLASSES ViewportTest MazeEditorTest ENVIRONMENT QT_SCALE_FACTOR=1.5)
shoal_window_test(ui-without-opengl CLASSES OpenGLTest MazeEditorTest
    ENVIRONMENT MESA_GL_VERSION_OVERRIDE=2.1)

if(SHOAL_PLAIN_THREADS)
    foreach(program shoal shoal-cli test-cli test-ui)
        target_sources(${program} PRIVATE support/plain_clone.cpp)
        set_source_files_properties(support/plain_clone.cpp TARGET_DIRECTORY ${program}
            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
endif()
