add_library(rast8_formats STATIC)
rast8_add_folder(rast8_formats)
rast8_configure(rast8_formats)
target_link_libraries(rast8_formats PUBLIC rast8_base PRIVATE $<$<PLATFORM_ID:Darwin>:iconv>)
rast8_use(rast8_formats stb tinyobjloader zlib)

# A damaged JPEG overflows stb_image's integers. Wrapping gives it the same pixels everywhere.
# GCC also sees unset callbacks there, on a path that reading from memory never takes.
if(NOT MSVC)
  set_source_files_properties(image/stb.cpp PROPERTIES
    COMPILE_OPTIONS "-fwrapv;$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>")
endif()
