if(TARGET rast8_scene)
  rast8_add_test(rast8_scene_tests rast8_scene rast8_testing rast8_d3d8)
endif()
