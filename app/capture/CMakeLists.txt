add_library(rast8_capture STATIC)
rast8_add_folder(rast8_capture)
rast8_configure(rast8_capture)
target_link_libraries(rast8_capture PUBLIC rast8_studio)
rast8_use(rast8_capture fmt json zlib)

file(GLOB windows_sources windows/*.cpp)
if(WIN32)
  set_source_files_properties(no_system.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_link_libraries(rast8_capture PRIVATE psapi version)
else()
  set_source_files_properties(${windows_sources} PROPERTIES HEADER_FILE_ONLY ON)
endif()

# The zip that a person with Windows double-clicks. Microsoft's Direct3D 8 is 32-bit only.
if(WIN32 AND CMAKE_SIZEOF_VOID_P EQUAL 4)
  foreach(file capture.bat README.txt)
    configure_file(kit/${file} kit/${file} @ONLY NEWLINE_STYLE CRLF)
  endforeach()
  set(kit rast8-capture-kit)
  add_custom_target(capture_kit
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${kit}
    COMMAND ${CMAKE_COMMAND} -E copy_directory kit ${kit}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets ${kit}/assets
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:rast8> ${PROJECT_SOURCE_DIR}/LICENSE ${kit}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/${kit}.zip --format=zip ${kit}
    DEPENDS rast8
    COMMENT "Packing ${kit}.zip"
    VERBATIM)
endif()
