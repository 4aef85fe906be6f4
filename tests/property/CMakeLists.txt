if(TARGET rast8_d3d8)
  rast8_add_test(property_test rast8_oracle)
endif()
