# Where the public headers stand for other projects, as they do once installed.
set(shoal_public_headers ${PROJECT_BINARY_DIR}/include)

# The settings that every target shares.
function(shoal_configure target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Fused multiply-adds would make a run's result depend on the processor.
        # The next two flags change no result: they let calls be inlined, and roots be one instruction.
        target_compile_options(${target} PRIVATE
            -ffp-contract=off -fno-semantic-interposition -fno-math-errno
            -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
            -Wfloat-conversion -Wno-missing-field-initializers)
    endif()
    if(MSVC)
        # The sources are UTF-8, and floating-point operations must be neither fused nor reordered.
        target_compile_options(${target} PRIVATE /utf-8 /fp:precise)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
        # In a unity build GCC takes each source file for a header, and then raises this falsely.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 raises these falsely, inside std::string and std::variant.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
endfunction()

# One layer: the library shoal_NAME.
function(shoal_library name)
    cmake_parse_arguments(arg "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(shoal_${name} STATIC ${arg_SOURCES})
    target_link_libraries(shoal_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_compile_features(shoal_${name} PUBLIC cxx_std_20)
    shoal_configure(shoal_${name})
endfunction()

# Offers a target to other projects as Shoal::NAME, with those headers of the present folder. Their
# copies include each other as "shoal/...", so that a game's own core/error.h cannot get in the way.
function(shoal_publish target name)
    add_library(Shoal::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${shoal_public_headers}>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME layer)
    foreach(header ${ARGN})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
        file(READ ${header} text)
        string(REPLACE "#include \"" "#include \"shoal/" text "${text}")
        set(copy ${shoal_public_headers}/shoal/${layer}/${header})
        file(CONFIGURE OUTPUT ${copy} CONTENT "@text@" @ONLY)
        if(PROJECT_IS_TOP_LEVEL)
            install(FILES ${copy} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/shoal/${layer}
                COMPONENT dev)
        endif()
    endforeach()
    if(PROJECT_IS_TOP_LEVEL)
        install(TARGETS ${target} EXPORT ShoalTargets
            ARCHIVE COMPONENT dev LIBRARY COMPONENT programs NAMELINK_COMPONENT dev)
    else()
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

# Precompiles the standard headers and glm, and any others that are named.
function(shoal_precompile target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <chrono> <cmath> <functional> <map> <memory> <optional> <span> <stop_token>
        <string> <unordered_map> <variant> <vector> <glm/glm.hpp> ${ARGN})
endfunction()

# Highway compiles such a file once for each kind of processor, so it must stand alone.
function(shoal_highway_source file)
    set_source_files_properties(${file} PROPERTIES
        SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Builds the files of resources/FOLDER into a target, under ":/FOLDER".
function(shoal_embed target folder)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
