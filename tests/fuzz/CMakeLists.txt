# Each NAME_fuzzer.cpp is a libFuzzer target. Every build replays the inputs kept in inputs/NAME as
# a test; in the `fuzz` preset the programs are real fuzzers.
option(RAST8_FUZZ "Link the fuzz targets with libFuzzer" OFF)

# What a target links, if not the file formats, and further inputs that it replays.
set(api_libraries rast8_d3d8)
set(scene_libraries rast8_scene)
set(x_inputs ../model/x-cases)
set(scene_inputs ../../assets/scenes)

add_library(rast8_fuzz_replay OBJECT EXCLUDE_FROM_ALL replay.cpp)
rast8_configure(rast8_fuzz_replay)

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzzer.cpp)
foreach(source IN LISTS sources)
  string(REPLACE _fuzzer.cpp "" name ${source})
  add_executable(${name}_fuzzer ${source})
  add_dependencies(fuzzers ${name}_fuzzer)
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
