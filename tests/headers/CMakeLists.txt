# These tests drive compilers, and need one with GCC's options on the machine that runs them.
if(MSVC OR CMAKE_CROSSCOMPILING)
  return()
endif()

set(include_dir ${PROJECT_SOURCE_DIR}/rasterizer/include)
file(GLOB headers CONFIGURE_DEPENDS ${include_dir}/*.h ${include_dir}/win32/*.h)
list(FILTER headers EXCLUDE REGEX "d3dx8mathtypes")  # Only ever included by d3dx8math.h.
list(APPEND headers ${include_dir}/rast8/log.h ${include_dir}/rast8/present.h)
if(WIN32)
  list(FILTER headers EXCLUDE REGEX "/win32/[^/]*$")
endif()
set(old_code ${CMAKE_CXX_COMPILER} -std=c++98 -Wall -Wextra -Werror -fsyntax-only -I${include_dir})
set(includers)
foreach(header IN LISTS headers)
  cmake_path(GET header STEM name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include \"${header}\"\n")
  list(APPEND includers ${name}.cpp)
endforeach()
add_test(NAME headers_compile_alone_as_cxx98 COMMAND ${old_code} ${includers})
add_test(NAME headers_accept_external_win32_types
  COMMAND ${old_code} ${CMAKE_CURRENT_SOURCE_DIR}/external_types.cpp)
add_test(NAME headers_refuse_external_types_of_other_sizes
  COMMAND ${old_code} -DWIDE_LONG ${CMAKE_CURRENT_SOURCE_DIR}/external_types.cpp)
set_tests_properties(headers_refuse_external_types_of_other_sizes PROPERTIES
  PASS_REGULAR_EXPRESSION must_have_32_bits)

add_test(NAME headers_match_mingw COMMAND ${CMAKE_COMMAND} -DINCLUDE_DIR=${include_dir}
  -DHOST_COMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/compare_with_mingw.cmake)
set_tests_properties(headers_match_mingw PROPERTIES SKIP_REGULAR_EXPRESSION "is not installed")
