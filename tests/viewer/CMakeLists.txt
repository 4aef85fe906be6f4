if(NOT RAST8_BUILD_SDL)
  return()
endif()

rast8_add_test(viewer_tests rast8_viewer rast8_sdl)
add_dependencies(viewer_tests rast8 rast8_view room skinned_mesh)
target_compile_definitions(viewer_tests PRIVATE RAST8_PROGRAM="$<TARGET_FILE:rast8>"
  RAST8_ROOM="$<TARGET_FILE:room>" RAST8_SKINNED_MESH="$<TARGET_FILE:skinned_mesh>")
