# Loading a large .x file, beside Assimp. It needs Assimp, and fork to measure memory.
find_path(ASSIMP_INCLUDE_DIR assimp/Importer.hpp)
find_library(ASSIMP_LIBRARY assimp)
if(NOT ASSIMP_INCLUDE_DIR OR NOT ASSIMP_LIBRARY OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR CMAKE_CROSSCOMPILING)
  return()
endif()

add_executable(rast8_bench_models main.cpp)
rast8_configure(rast8_bench_models)
rast8_use(rast8_bench_models fmt)
target_include_directories(rast8_bench_models SYSTEM PRIVATE ${ASSIMP_INCLUDE_DIR})
target_link_libraries(rast8_bench_models PRIVATE rast8_d3dx8 ${ASSIMP_LIBRARY})
