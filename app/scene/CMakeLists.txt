add_library(rast8_scene STATIC)
rast8_add_folder(rast8_scene)
rast8_configure(rast8_scene)
target_link_libraries(rast8_scene PUBLIC rast8_d3dx8 rast8_formats)
rast8_use(rast8_scene fmt toml)

set(room scenes/room.toml textures/brick.bmp textures/logo.bmp)
list(TRANSFORM room PREPEND ${PROJECT_SOURCE_DIR}/assets/)
set(built_in ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
add_custom_command(OUTPUT ${built_in}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${built_in} "-DFILES=${room}" -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${room} embed.cmake
  VERBATIM)
target_sources(rast8_scene PRIVATE ${built_in})
set_source_files_properties(${built_in} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
