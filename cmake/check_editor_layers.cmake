# Fails if a file of the editor includes a header from a folder that it must not use. LAYERS lists the
# shared layers from the bottom, and each may use those before it. TOP may use every folder. Any other
# folder is a feature, which may use the layers but neither TOP nor another feature.
#   cmake -DSOURCES=FOLDER -DLAYERS=first,second,... -DTOP=last -P check_editor_layers.cmake
cmake_minimum_required(VERSION 3.25)
string(REPLACE "," ";" layers ${LAYERS})
file(GLOB_RECURSE files RELATIVE ${SOURCES} ${SOURCES}/*.h ${SOURCES}/*.cpp)
foreach(file ${files})
    string(REGEX MATCH "^[^/]+" folder ${file})
    # A feature is not in the list, and the length -1 then takes all the layers.
    list(FIND layers ${folder} position)
    list(SUBLIST layers 0 ${position} allowed)
    list(APPEND allowed ${folder})
    file(STRINGS ${SOURCES}/${file} includes REGEX "^#include \"")
    foreach(line ${includes})
        # A folder that is not under SOURCES belongs to the engine, which every layer may use.
        if(NOT folder STREQUAL TOP AND line MATCHES "\"([^/]+)/")
            if(IS_DIRECTORY ${SOURCES}/${CMAKE_MATCH_1} AND NOT CMAKE_MATCH_1 IN_LIST allowed)
                message(SEND_ERROR "${folder} must not use ${CMAKE_MATCH_1}: ${file}: ${line}")
            endif()
        endif()
    endforeach()
endforeach()
