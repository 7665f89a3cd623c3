set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/shoal)
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(maintainer "Shoal developers <shoal@example.org>")
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

install(FILES shoal.desktop DESTINATION ${data}/applications)
install(FILES shoal.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES shoal.svg DESTINATION ${data}/icons/hicolor/scalable/mimetypes
    RENAME application-x-shoal.svg)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME shoal.xml)
install(FILES org.example.shoal.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME shoal-cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docs}/manual)

# The licences of the libraries whose code is compiled in are copied from Debian's own packages.
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/LICENSE DESTINATION ${docs}/third-party RENAME lucide)
foreach(package libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev
        libcli11-dev libeigen3-dev libglm-dev libhwy-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${docs}/third-party
        RENAME ${package} OPTIONAL)
endforeach()

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
configure_file(copyright.in copyright @ONLY)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${made}/changelog "shoal (${PROJECT_VERSION}) stable; urgency=medium\n\n"
    "  * Shoal ${PROJECT_VERSION}.\n\n -- ${maintainer}  ${now}\n")

add_custom_command(OUTPUT shoal.1.gz shoal-cli.1.gz changelog.gz DEPENDS shoal shoal-cli man_page.cmake
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:shoal> -P ${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:shoal-cli> -P ${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake
    COMMAND gzip -9nkf shoal.1 shoal-cli.1 changelog)
add_custom_target(shoal_man_pages ALL DEPENDS shoal.1.gz)
install(FILES ${made}/shoal.1.gz ${made}/shoal-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/copyright ${made}/changelog.gz DESTINATION ${docs})
install(FILES ${made}/copyright ${made}/changelog.gz DESTINATION ${docs}-dev COMPONENT dev)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/package)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for pathfinding, flocks, particles and cloth")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME shoal)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "Draw mazes and watch A* think, steer schools of fish round obstacles, and play
with particles, springs and cloth. Any run can be stepped forwards and back,
measured and saved. This package has the editor, shoal-cli and the C library.")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so dpkg-shlibdeps does not find them.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "qt6-qpa-plugins, libegl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "ffmpeg, qt6-svg-plugins, qt6-wayland")
file(WRITE ${made}/triggers "activate-noawait ldconfig\n")
file(WRITE ${made}/shlibs "libshoal 0 shoal (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_CONTROL_EXTRA ${made}/triggers ${made}/shlibs)

set(CPACK_DEBIAN_DEV_PACKAGE_NAME shoal-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_DESCRIPTION "The headers, static libraries and CMake package by which a game searches grids,
queries a spatial database, and runs the scenes that were tuned in the editor.
It needs no Qt.")
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS
    "shoal (= ${PROJECT_VERSION}), libassimp-dev, libembree-dev, libglm-dev, libhwy-dev, libicu-dev, librecast-dev, libsleef-dev, libtbb-dev")
set(CPACK_COMPONENTS_ALL programs dev)

if(SHOAL_PYTHON)
    list(APPEND CPACK_COMPONENTS_ALL python3)
    install(FILES ${made}/copyright ${made}/changelog.gz DESTINATION ${data}/doc/python3-shoal
        COMPONENT python3 EXCLUDE_FROM_ALL)
    install(FILES /usr/share/doc/pybind11-dev/copyright DESTINATION ${data}/doc/python3-shoal/third-party
        RENAME pybind11-dev OPTIONAL COMPONENT python3 EXCLUDE_FROM_ALL)
    math(EXPR next_minor "${Python_VERSION_MINOR} + 1")
    set(CPACK_DEBIAN_PYTHON3_PACKAGE_NAME python3-shoal)
    set(CPACK_DEBIAN_PYTHON3_PACKAGE_SECTION python)
    set(CPACK_DEBIAN_PYTHON3_DESCRIPTION "The Python package, which runs and steers scenes, searches NumPy grids, plans
for fleets, and finds neighbours among points. It needs no Qt.")
    set(CPACK_DEBIAN_PYTHON3_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PYTHON3_PACKAGE_DEPENDS
        "python3 (>= 3.${Python_VERSION_MINOR}~), python3 (<< 3.${next_minor}), python3-numpy")
    set(CPACK_DEBIAN_PYTHON3_PACKAGE_SUGGESTS "shoal, python3-matplotlib")
endif()
include(CPack)
