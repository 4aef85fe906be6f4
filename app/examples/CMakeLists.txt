# Small programs that use rast8 as any other project would.

if(RAST8_BUILD_SDL)
  foreach(example room skinned_mesh)
    add_executable(${example} ${example}.cpp)
    rast8_configure(${example})
    target_link_libraries(${example} PRIVATE rast8::d3d8 rast8::d3dx8 rast8::sdl)
  endforeach()
endif()
