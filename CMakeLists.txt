cmake_minimum_required(VERSION 3.25)
project(rast8 VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Direct3D 8's fixed-function pipeline on the CPU")

include(CMakeDependentOption)
option(RAST8_BUILD_APP "Build the rast8 program and the examples" ${PROJECT_IS_TOP_LEVEL})
option(RAST8_BUILD_SDL "Build rast8::sdl and, with the program, the viewer" ${RAST8_BUILD_APP})
cmake_dependent_option(RAST8_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL} RAST8_BUILD_APP OFF)
option(RAST8_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(RAST8_QUICK_BUILD "Optimise the libraries only, not the program" OFF)
option(RAST8_WERROR "Treat warnings as errors" OFF)

# Unoptimised, the engine is too slow to use. This does not reach a project that includes ours.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  elseif(NOT MSVC)
    add_compile_options(-O2)
  endif()
endif()

# A project that includes ours may compile with fast maths, which would change our pictures.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT MSVC)
  add_compile_options(-fno-fast-math)
endif()

# On Windows the libraries are static, and the drop-in d3d8.dll is the only shared form.
if(WIN32)
  set(BUILD_SHARED_LIBS OFF)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_subdirectory(rasterizer)
if(RAST8_BUILD_APP)
  add_subdirectory(app)
endif()
if(RAST8_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
elseif(RAST8_BUILD_APP AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tests/bench)  # It needs no GoogleTest.
endif()
if(RAST8_INSTALL)
  include(cmake/Install.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Package.cmake)  # A build has one CPack configuration.
  endif()
endif()
