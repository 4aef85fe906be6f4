if(TARGET rast8_d3d8)
  rast8_add_test(pipeline_test rast8_test_support)
endif()
