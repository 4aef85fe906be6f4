# Files named *.simd.cpp are the vector code, compiled once for each SIMD target. The compiler's
# flags stay at the baseline and Highway marks the functions, so that no inline function that is
# shared with other code can come out with instructions that the CPU lacks.

file(GLOB_RECURSE plain_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE simd_sources CONFIGURE_DEPENDS *.simd.cpp)
list(REMOVE_ITEM plain_sources ${simd_sources})

# Best first.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64|x86|X86|i.86)$")
  set(architecture RAST8_X86)
  set(targets Avx2 Sse4 Portable)
  if(CMAKE_SIZEOF_VOID_P EQUAL 8)
    list(PREPEND targets Avx512)
  endif()
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  set(targets Neon Portable)
else()
  set(targets Portable)
endif()
set(RAST8_SIMD_TARGETS ${targets} CACHE STRING "The SIMD targets to build, best first")

set(highway_Avx512 HWY_AVX3)
set(highway_Avx2 HWY_AVX2)
set(highway_Sse4 HWY_SSE4)
set(highway_Neon HWY_STATIC_TARGET)  # Highway versions name plain NEON differently.
set(highway_Portable HWY_EMU128)

add_library(rast8_engine STATIC ${plain_sources})
rast8_configure(rast8_engine)
rast8_use(rast8_engine threads)
target_link_libraries(rast8_engine PUBLIC rast8_base rast8_headers)
list(TRANSFORM RAST8_SIMD_TARGETS PREPEND SimdTarget::k OUTPUT_VARIABLE enumerators)
list(JOIN enumerators "," enumerators)
target_compile_definitions(rast8_engine PRIVATE ${architecture} RAST8_SIMD_TARGETS=${enumerators})

foreach(target IN LISTS RAST8_SIMD_TARGETS)
  string(TOLOWER rast8_engine_${target} kernels)
  add_library(${kernels} OBJECT ${simd_sources})
  rast8_configure(${kernels})
  rast8_use(${kernels} highway)
  target_link_libraries(${kernels} PRIVATE rast8_headers)
  target_compile_definitions(${kernels} PRIVATE
    RAST8_SIMD_TARGET=k${target} RAST8_HIGHWAY_TARGET=${highway_${target}})
  set_target_properties(${kernels} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_sources(rast8_engine PRIVATE $<TARGET_OBJECTS:${kernels}>)
endforeach()
