# What every target of ours shares. All of it is private, so none of it reaches a user's targets.

# What GCC and Clang need on this platform to keep the numeric contract and to spill vectors safely.
set(RAST8_PLATFORM_OPTIONS)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64")
  # No x87 arithmetic; and 32-bit callers align the stack to four bytes only.
  list(APPEND RAST8_PLATFORM_OPTIONS -msse2 -mfpmath=sse -mstackrealign)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC for Windows does not align the stack for AVX registers.
  list(APPEND RAST8_PLATFORM_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # When it optimises, GCC 12 gives these falsely inside std::string and std::vector.
  list(APPEND RAST8_PLATFORM_OPTIONS -Wno-restrict -Wno-stringop-overflow)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Later ones suspect any reference from a function that was passed a temporary.
  list(APPEND RAST8_PLATFORM_OPTIONS -Wno-dangling-reference)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # Clang reports libstdc++ 12's own use of a deprecated function, in std::stable_sort.
  list(APPEND RAST8_PLATFORM_OPTIONS -Wno-deprecated-declarations)
endif()

# Compiles `target` by the numeric contract, with our warnings and include roots.
function(rast8_configure target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/rasterizer ${PROJECT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX SDL_MAIN_HANDLED _CRT_SECURE_NO_WARNINGS)
  else()
    set_target_properties(${target} PROPERTIES
      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endif()
  get_target_property(type ${target} TYPE)
  if(type STREQUAL SHARED_LIBRARY AND LINUX)
    set_target_properties(${target} PROPERTIES
      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    target_link_options(${target} PRIVATE
      LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /fp:precise /utf-8 /bigobj /Zc:preprocessor)
  else()
    target_compile_options(${target} PRIVATE ${RAST8_PLATFORM_OPTIONS}
      -ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion -Wno-missing-field-initializers
      $<$<BOOL:${RAST8_WERROR}>:-Werror>)
  endif()
endfunction()

# Lowers a Release build's optimisation at and below the current folder, to build sooner.
function(rast8_optimise_folder level)
  if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-O${level}>)
  endif()
endfunction()

# Adds every source file at or below the current folder to `target`.
function(rast8_add_folder target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  target_sources(${target} PRIVATE ${sources})
endfunction()

# Makes the current folder a GoogleTest program, `name`, linked with the remaining arguments.
function(rast8_add_test name)
  add_executable(${name})
  rast8_add_folder(${name})
  rast8_configure(${name})
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  if(NOT MSVC)
    # GoogleTest's macros are slow to compile with any optimisation.
    target_compile_options(${name} PRIVATE -O0)
  endif()
  target_compile_definitions(${name} PRIVATE RAST8_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${name} PRIVATE <gtest/gtest.h> <gmock/gmock.h>)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endfunction()

# Enters each folder below the current one that has a CMakeLists.txt.
function(rast8_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
