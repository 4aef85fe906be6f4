rast8_add_test(d3d8_test rast8_test_support rast8_d3d8)
rast8_use(d3d8_test threads)

# A library with a device inside it, for the test that unloads one.
add_library(d3d8_test_plugin MODULE busy_device.cpp)
rast8_configure(d3d8_test_plugin)
target_compile_definitions(d3d8_test_plugin PRIVATE RAST8_EXPORTS)
target_link_libraries(d3d8_test_plugin PRIVATE rast8_d3d8)
add_dependencies(d3d8_test d3d8_test_plugin)
target_compile_definitions(d3d8_test PRIVATE RAST8_TEST_PLUGIN="$<TARGET_FILE:d3d8_test_plugin>")
target_link_libraries(d3d8_test PRIVATE ${CMAKE_DL_LIBS})
