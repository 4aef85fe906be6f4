# Small programs that use rast8 as any other project would.

if(RAST8_BUILD_SDL)
  add_executable(room room.cpp)
  rast8_configure(room)
  target_link_libraries(room PRIVATE rast8::d3d8 rast8::d3dx8 rast8::sdl)
endif()
