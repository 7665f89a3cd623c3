find_package(Boost REQUIRED)

add_executable(shoal-bench astar_race.cpp boost_astar.cpp main.cpp search_workloads.cpp)
target_include_directories(shoal-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(shoal-bench PRIVATE Shoal::formats Boost::headers)
shoal_configure(shoal-bench)
