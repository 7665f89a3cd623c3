shoal_library(core
    SOURCES color.cpp error.cpp input_file.cpp math.cpp noise.cpp paths.cpp text.cpp
            text_encoding.cpp vectors.cpp
            $<IF:$<BOOL:${SHOAL_PLAIN_THREADS}>,parallel_plain.cpp,parallel.cpp>
    PUBLIC glm::glm Threads::Threads
    PRIVATE ICU::uc Sleef::sleef TBB::tbb)
shoal_publish(shoal_core core error.h progress.h text.h)
