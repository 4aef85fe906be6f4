add_library(rast8_d3dx8)
add_library(rast8::d3dx8 ALIAS rast8_d3dx8)
rast8_add_folder(rast8_d3dx8)
rast8_configure(rast8_d3dx8)
target_link_libraries(rast8_d3dx8 PUBLIC rast8_headers rast8_log PRIVATE rast8_formats)

# Opt-in stand-ins for windows.h and mmsystem.h. Windows has the real ones.
include(GNUInstallDirs)
add_library(rast8_win32 INTERFACE)
add_library(rast8::win32 ALIAS rast8_win32)
target_link_libraries(rast8_win32 INTERFACE rast8_headers $<$<PLATFORM_ID:Windows>:winmm>)
if(NOT WIN32)
  target_include_directories(rast8_win32 INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/rasterizer/include/win32>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/rast8/win32>)
endif()
