# Third-party libraries. Each is looked for when a target first uses it, so a part that is not
# built needs none of its packages.

# Links `target` with the named libraries, privately unless PUBLIC is among the arguments:
#
#   rast8_use(rast8_formats stb zlib)
#
# Each name has a rast8_find_<name> function below, which fills in the target rast8::<name>.
function(rast8_use target)
  cmake_parse_arguments(PARSE_ARGV 1 arg PUBLIC "" "")
  set(scope PRIVATE)
  if(arg_PUBLIC)
    set(scope PUBLIC)
  endif()
  foreach(name IN LISTS arg_UNPARSED_ARGUMENTS)
    if(NOT TARGET rast8::${name})
      add_library(rast8::${name} INTERFACE IMPORTED GLOBAL)
      cmake_language(CALL rast8_find_${name} rast8::${name})
    endif()
    target_link_libraries(${target} ${scope} $<BUILD_INTERFACE:rast8::${name}>)
  endforeach()
endfunction()

# Puts `header`, which Debian ships in `package`, on the include path of `target`. The remaining
# arguments are the subfolders that packagers put it in.
function(rast8_find_header target header package)
  string(MAKE_C_IDENTIFIER "RAST8_${header}_DIR" variable)
  string(TOUPPER ${variable} variable)
  find_path(${variable} ${header} PATHS ${RAST8_HOST_INCLUDE_DIR} PATH_SUFFIXES ${ARGN}
    CMAKE_FIND_ROOT_PATH_BOTH)
  set(folder ${${variable}})
  if(NOT folder)
    message(FATAL_ERROR "Cannot find ${header}. Install ${package}, or set ${variable}.")
  endif()
  # A cross compiler may share the host's portable headers but must not see its C library.
  if(CMAKE_CROSSCOMPILING AND folder PATH_EQUAL RAST8_HOST_INCLUDE_DIR)
    string(REGEX MATCH "^[^/]+" entry ${header})
    set(folder ${PROJECT_BINARY_DIR}/host-include)
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK ${RAST8_HOST_INCLUDE_DIR}/${entry} ${folder}/${entry} SYMBOLIC)
  endif()
  target_include_directories(${target} INTERFACE ${folder})
endfunction()

function(rast8_find_highway target)
  rast8_find_header(${target} hwy/highway.h libhwy-dev)
endfunction()

function(rast8_find_stb target)
  rast8_find_header(${target} stb_image.h libstb-dev stb)
endfunction()

function(rast8_find_tinyobjloader target)
  rast8_find_header(${target} tiny_obj_loader.h libtinyobjloader-dev)
endfunction()

function(rast8_find_cli11 target)
  rast8_find_header(${target} CLI/CLI.hpp libcli11-dev)
endfunction()

function(rast8_find_json target)
  rast8_find_header(${target} nlohmann/json.hpp nlohmann-json3-dev)
endfunction()

function(rast8_find_zlib target)
  find_package(ZLIB REQUIRED GLOBAL)
  target_link_libraries(${target} INTERFACE ZLIB::ZLIB)
endfunction()

# Header-only fmt leaves users nothing to link, and a unity build compiles it only a few times.
function(rast8_find_fmt target)
  if(CMAKE_UNITY_BUILD OR CMAKE_CROSSCOMPILING)
    rast8_find_header(${target} fmt/format.h libfmt-dev)
    target_compile_definitions(${target} INTERFACE FMT_HEADER_ONLY=1)
  else()
    find_package(fmt REQUIRED GLOBAL)
    target_link_libraries(${target} INTERFACE fmt::fmt)
  endif()
endfunction()

function(rast8_find_toml target)
  if(CMAKE_CROSSCOMPILING)
    rast8_find_header(${target} toml++/toml.h libtomlplusplus-dev)
  else()
    find_package(tomlplusplus REQUIRED GLOBAL)
    target_link_libraries(${target} INTERFACE tomlplusplus::tomlplusplus)
  endif()
endfunction()

function(rast8_find_threads target)
  find_package(Threads REQUIRED GLOBAL)
  target_link_libraries(${target} INTERFACE Threads::Threads)
endfunction()

function(rast8_find_sdl2 target)
  find_package(SDL2 REQUIRED GLOBAL)
  target_link_libraries(${target} INTERFACE SDL2::SDL2)
  target_compile_definitions(${target} INTERFACE SDL_MAIN_HANDLED)
endfunction()

# Debian's build of Dear ImGui leaves its font rasterizer to libstb.
function(rast8_find_imgui target)
  rast8_find_header(${target} imgui.h libimgui-dev imgui)
  target_include_directories(${target} INTERFACE ${RAST8_IMGUI_H_DIR}/backends)
  find_library(RAST8_IMGUI_LIBRARY imgui REQUIRED)
  find_library(RAST8_STB_LIBRARY NAMES libstb.a stb REQUIRED)
  target_link_libraries(${target} INTERFACE ${RAST8_IMGUI_LIBRARY} ${RAST8_STB_LIBRARY})
endfunction()

function(rast8_find_gtest target)
  find_package(GTest REQUIRED GLOBAL)
  target_link_libraries(${target} INTERFACE GTest::gmock GTest::gtest)
endfunction()
