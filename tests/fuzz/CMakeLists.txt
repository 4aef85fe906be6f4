# Each NAME_fuzzer.cpp is a libFuzzer target. Every build replays the inputs kept in inputs/NAME as
# a test; with RAST8_FUZZ, which needs Clang, the programs are real fuzzers.
#
#   cmake --preset asan -B build/fuzz -DRAST8_FUZZ=ON \
#     -DCMAKE_CXX_FLAGS="-O1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all"
#   cmake --build build/fuzz --target x_fuzzer
#   mkdir found && build/fuzz/bin/x_fuzzer -max_total_time=600 found tests/model/x-cases
option(RAST8_FUZZ "Link the fuzz targets with libFuzzer" OFF)

# What a target links, if not the file formats, and further inputs that it replays.
set(api_libraries rast8_d3d8)
set(scene_libraries rast8_scene)
set(x_inputs ../model/x-cases)
set(scene_inputs ../../assets/scenes)

add_library(rast8_fuzz_replay OBJECT EXCLUDE_FROM_ALL replay.cpp)
rast8_configure(rast8_fuzz_replay)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzzer.cpp)
foreach(source IN LISTS sources)
  string(REPLACE _fuzzer.cpp "" name ${source})
  add_executable(${name}_fuzzer ${source})
  rast8_configure(${name}_fuzzer)
  if(NOT DEFINED ${name}_libraries)
    set(${name}_libraries rast8_formats)
  endif()
  target_link_libraries(${name}_fuzzer PRIVATE ${${name}_libraries})
  if(RAST8_FUZZ)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(${name}_fuzzer PRIVATE rast8_fuzz_replay)
  endif()

  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/inputs/${name})
    add_test(NAME ${name}_fuzzer WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
      COMMAND ${name}_fuzzer -runs=0 inputs/${name} ${${name}_inputs})
  endif()
endforeach()
