# Small programs that use rast8 as any other project would.

# Their names could collide with those of a project that has rast8 as a subproject.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT RAST8_BUILD_TESTS)
  return()
endif()

if(RAST8_BUILD_SDL)
  foreach(example room skinned_mesh)
    add_executable(${example} ${example}.cpp)
    rast8_configure(${example})
    target_link_libraries(${example} PRIVATE rast8::d3d8 rast8::d3dx8 rast8::sdl)
  endforeach()
endif()

add_executable(captured_frames captured_frames.cpp)
rast8_configure(captured_frames)
target_link_libraries(captured_frames PRIVATE rast8::d3d8)

if(RAST8_BUILD_TESTS)
  add_executable(golden_test golden_test.cpp)
  rast8_configure(golden_test)
  rast8_use(golden_test gtest)
  target_link_libraries(golden_test PRIVATE rast8::d3d8 rast8::testing GTest::gtest_main)
endif()
