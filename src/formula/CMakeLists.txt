shoal_library(formula
    SOURCES builtins.cpp column_kernels.cpp evaluator.cpp formula.cpp operations.cpp parser.cpp
            program_builder.cpp tokens.cpp
    PUBLIC shoal_core
    PRIVATE hwy::hwy Sleef::sleef)
shoal_highway_source(column_kernels.cpp)
shoal_publish(shoal_formula formula)
