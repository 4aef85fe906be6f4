if(NOT TARGET rast8)
  return()
endif()

add_test(NAME goldens WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND rast8 check assets/scenes assets/calibration --golden golden/rast8
    -o ${CMAKE_CURRENT_BINARY_DIR}/failures)

# These drive the real programs through a POSIX shell.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  rast8_add_test(rast8_cli_tests rast8_testing rast8_formats)
  target_sources(rast8_cli_tests PRIVATE ../images/samples.cpp)
  rast8_use(rast8_cli_tests zlib)
  add_dependencies(rast8_cli_tests rast8 captured_frames golden_test)
  target_compile_definitions(rast8_cli_tests PRIVATE RAST8_BIN_DIR="$<TARGET_FILE_DIR:rast8>")
  if(TARGET room)
    add_dependencies(rast8_cli_tests room skinned_mesh)
    target_compile_definitions(rast8_cli_tests PRIVATE RAST8_HAS_ROOM_EXAMPLE)
  endif()
endif()
