rast8_add_test(d3d8_test rast8_test_support rast8_d3d8)
rast8_use(d3d8_test threads)

if(LINUX AND CMAKE_SIZEOF_VOID_P EQUAL 8 AND NOT BUILD_SHARED_LIBS)
  # For failing_allocator.cpp.
  target_link_options(d3d8_test PRIVATE
    LINKER:--wrap=calloc,--wrap=_Znwm,--wrap=_ZnwmSt11align_val_t)
  target_compile_definitions(d3d8_test PRIVATE RAST8_TEST_WRAPS_ALLOCATION)
endif()

# A library with a device inside it, for the test that unloads one.
add_library(d3d8_test_plugin MODULE busy_device.cpp)
rast8_configure(d3d8_test_plugin)
set_target_properties(d3d8_test_plugin PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
target_link_libraries(d3d8_test_plugin PRIVATE rast8_d3d8)
if(LINUX)
  # As in our shared build. A library that exports GCC's "unique" symbols is never unloaded.
  file(CONFIGURE OUTPUT plugin.map CONTENT "{ global: start_busy_device; local: *; };\n")
  target_link_options(d3d8_test_plugin PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/plugin.map)
endif()
add_dependencies(d3d8_test d3d8_test_plugin)
target_compile_definitions(d3d8_test PRIVATE RAST8_TEST_PLUGIN="$<TARGET_FILE:d3d8_test_plugin>")
target_link_libraries(d3d8_test PRIVATE ${CMAKE_DL_LIBS})
