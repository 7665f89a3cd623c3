# What Shoal needs from conda-forge, for Linux systems other than Debian and Ubuntu:
#   conda env create --file environment.yml && conda activate shoal && ./dev run
name: shoal
channels:
  - conda-forge
  - nodefaults
dependencies:
  - assimp
  - cli11
  - cmake >=3.25
  - cxx-compiler
  - eigen
  - embree
  - epoxy
  - ffmpeg
  - glm
  - icu
  - libboost-devel
  - libgl-devel
  - libegl-devel
  - libhwy
  - ninja
  - nlohmann_json
  - numpy
  - pkg-config
  - pybind11
  - python >=3.10
  - qt6-main >=6.4
  - sleef
  - tbb-devel
  - yaml-cpp
  - zlib
  - zstd
  # Only the tests need these.
  - git
  - jsonschema
  - matplotlib-base
  - parallel
  - pytest
  - rapidcheck
