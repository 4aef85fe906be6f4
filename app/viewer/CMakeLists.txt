if(NOT RAST8_BUILD_SDL)
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/view_command.cpp$")
add_library(rast8_viewer STATIC ${sources})
rast8_configure(rast8_viewer)
rast8_use(rast8_viewer PUBLIC sdl2 imgui fmt)
target_link_libraries(rast8_viewer PUBLIC rast8_debug rast8_formats)

# The rast8 program again, with the viewer in place of the launcher that starts it.
add_executable(rast8_view view_command.cpp)
rast8_configure(rast8_view)
set_target_properties(rast8_view PROPERTIES OUTPUT_NAME rast8-view)
target_link_libraries(rast8_view PRIVATE rast8_cli rast8_viewer)
