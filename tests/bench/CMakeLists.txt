# The benchmarks, which docs/performance.md describes. They are built only when named.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)

file(GLOB common_sources CONFIGURE_DEPENDS common/*.cpp)
add_library(rast8_bench_common STATIC ${common_sources})
rast8_configure(rast8_bench_common)
rast8_use(rast8_bench_common cli11 stb)
target_link_libraries(rast8_bench_common PUBLIC rast8_d3dx8)

# On Windows it takes Direct3D from whichever d3d8.dll is loaded.
add_executable(rast8_bench_wide wide/features.cpp wide/habits.cpp wide/main.cpp)
rast8_configure(rast8_bench_wide)
target_link_libraries(rast8_bench_wide PRIVATE rast8_bench_common $<IF:$<BOOL:${MINGW}>,d3d8,rast8_d3d8>)

find_package(OpenGL QUIET COMPONENTS OpenGL EGL)
if(TARGET OpenGL::OpenGL AND TARGET OpenGL::EGL AND NOT CMAKE_CROSSCOMPILING)
  add_library(rast8_bench_opengl STATIC opengl/opengl_renderer.cpp)
  rast8_configure(rast8_bench_opengl)
  target_link_libraries(rast8_bench_opengl
    PUBLIC rast8_bench_common rast8_d3d8 PRIVATE OpenGL::OpenGL OpenGL::EGL)

  add_executable(rast8_bench opengl/main.cpp)
  add_executable(llvmpipe_room opengl/room_to_png.cpp)
  foreach(program rast8_bench llvmpipe_room)
    rast8_configure(${program})
    target_link_libraries(${program} PRIVATE rast8_bench_opengl)
  endforeach()
endif()

add_subdirectory(models)
