add_library(rast8_d3d8)
add_library(rast8::d3d8 ALIAS rast8_d3d8)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/dll/[^/]*$")
target_sources(rast8_d3d8 PRIVATE ${sources})
rast8_configure(rast8_d3d8)
rast8_use(rast8_d3d8 stb threads)
target_link_libraries(rast8_d3d8 PUBLIC rast8_headers rast8_log PRIVATE rast8_engine rast8_base)

if(WIN32)
  target_link_libraries(rast8_d3d8 PRIVATE gdi32 user32)

  # The drop-in d3d8.dll. It has a folder to itself, so that our own programs never load it unasked.
  add_library(rast8_d3d8_dll MODULE dll/exports.cpp dll/d3d8.def)
  rast8_configure(rast8_d3d8_dll)
  target_link_libraries(rast8_d3d8_dll PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,rast8_d3d8>)
  set_target_properties(rast8_d3d8_dll PROPERTIES
    PREFIX "" OUTPUT_NAME d3d8 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/dll)
  if(MINGW)
    target_link_options(rast8_d3d8_dll PRIVATE -static LINKER:--enable-stdcall-fixup)
  endif()
endif()
