if(NOT RAST8_BUILD_SDL)
  return()
endif()

add_library(rast8_sdl STATIC sdl.cpp)
add_library(rast8::sdl ALIAS rast8_sdl)
rast8_configure(rast8_sdl)
rast8_use(rast8_sdl PUBLIC sdl2)
target_link_libraries(rast8_sdl PUBLIC rast8_headers rast8_d3d8)
