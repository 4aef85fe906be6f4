# Third-party libraries. Each is looked for when a target first uses it, so a part that is not
# built needs none of its packages.

set(RAST8_DOWNLOAD "" CACHE STRING
  "Libraries to download because the system has no package: any of imgui, stb and tinyobjloader")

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
    get_target_property(linked rast8::${name} RAST8_USERS_LINK)
    if(linked)
      target_link_libraries(${target} ${scope} $<INSTALL_INTERFACE:${linked}>)
    endif()
  endforeach()
endfunction()

# Links `target` with `library` from `package`, which users of our installed libraries then
# need too. A project that includes ours may have built the library itself.
function(rast8_find_library target library package)
  if(NOT TARGET ${library})
    find_package(${package} REQUIRED GLOBAL)
  endif()
  target_link_libraries(${target} INTERFACE ${library})
  set_target_properties(${target} PROPERTIES RAST8_USERS_LINK ${library})
endfunction()

# If RAST8_DOWNLOAD names it, gets `name` from GitHub and tells rast8_find_header to look there.
function(rast8_download name repository revision)
  if(name IN_LIST RAST8_DOWNLOAD)
    include(FetchContent)
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git
      GIT_TAG ${revision} SOURCE_SUBDIR no-build)
    FetchContent_MakeAvailable(${name})
    set(downloaded ${${name}_SOURCE_DIR} PARENT_SCOPE)
  endif()
endfunction()

# Puts `header`, which Debian ships in `package`, on the include path of `target`. The remaining
# arguments are the subfolders that packagers put it in.
function(rast8_find_header target header package)
  string(MAKE_C_IDENTIFIER "RAST8_${header}_DIR" variable)
  string(TOUPPER ${variable} variable)
  find_path(${variable} ${header} HINTS ${downloaded} PATHS ${RAST8_HOST_INCLUDE_DIR}
    PATH_SUFFIXES ${ARGN} NO_CMAKE_FIND_ROOT_PATH)
  set(folder ${${variable}})
  if(NOT folder)
    message(FATAL_ERROR "Cannot find ${header}. Install ${package}, or set ${variable}.")
  endif()
  # A cross compiler may share the host's portable headers but must not see its C library.
  if(folder PATH_EQUAL "${RAST8_HOST_INCLUDE_DIR}")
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
  rast8_download(stb nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55)
  rast8_find_header(${target} stb_image.h libstb-dev stb)
endfunction()

function(rast8_find_tinyobjloader target)
  rast8_download(tinyobjloader tinyobjloader/tinyobjloader v2.0.0rc10)
  rast8_find_header(${target} tiny_obj_loader.h libtinyobjloader-dev)
endfunction()

function(rast8_find_cli11 target)
  rast8_find_header(${target} CLI/CLI.hpp libcli11-dev)
endfunction()

function(rast8_find_json target)
  rast8_find_header(${target} nlohmann/json.hpp nlohmann-json3-dev)
endfunction()

function(rast8_find_zlib target)
  rast8_find_library(${target} ZLIB::ZLIB ZLIB)
endfunction()

# Header-only fmt leaves users nothing to link, and a unity build compiles it only a few times.
function(rast8_find_fmt target)
  if(CMAKE_UNITY_BUILD OR CMAKE_CROSSCOMPILING)
    rast8_find_header(${target} fmt/format.h libfmt-dev)
    target_compile_definitions(${target} INTERFACE FMT_HEADER_ONLY=1)
  else()
    rast8_find_library(${target} fmt::fmt fmt)
  endif()
endfunction()

function(rast8_find_toml target)
  if(CMAKE_CROSSCOMPILING)
    rast8_find_header(${target} toml++/toml.h libtomlplusplus-dev)
  else()
    rast8_find_library(${target} tomlplusplus::tomlplusplus tomlplusplus)
  endif()
endfunction()

function(rast8_find_threads target)
  rast8_find_library(${target} Threads::Threads Threads)
endfunction()

function(rast8_find_sdl2 target)
  rast8_find_library(${target} SDL2::SDL2 SDL2)
endfunction()

function(rast8_find_imgui target)
  rast8_download(imgui ocornut/imgui v1.86)
  rast8_find_header(${target} imgui.h libimgui-dev imgui)
  if(downloaded)
    file(GLOB sources ${downloaded}/imgui*.cpp)
    add_library(rast8_imgui STATIC ${sources})
    set_target_properties(rast8_imgui PROPERTIES UNITY_BUILD OFF CXX_STANDARD 11)
    target_link_libraries(${target} INTERFACE rast8_imgui)
    return()
  endif()
  find_library(RAST8_IMGUI_LIBRARY imgui REQUIRED)
  target_link_libraries(${target} INTERFACE ${RAST8_IMGUI_LIBRARY})
  # Debian's build leaves its font rasterizer to libstb.
  find_library(RAST8_STB_LIBRARY NAMES libstb.a stb)
  if(RAST8_STB_LIBRARY)
    target_link_libraries(${target} INTERFACE ${RAST8_STB_LIBRARY})
  endif()
endfunction()

function(rast8_find_gtest target)
  find_package(GTest REQUIRED GLOBAL)
  target_link_libraries(${target} INTERFACE GTest::gmock GTest::gtest)
endfunction()
