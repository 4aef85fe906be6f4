# A user's project. It finds an installed rast8, or fetches the repository at RAST8_URL.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES CXX)

if(RAST8_URL)
  include(FetchContent)
  FetchContent_Declare(rast8 GIT_REPOSITORY ${RAST8_URL} GIT_TAG ${RAST8_TAG})
  FetchContent_MakeAvailable(rast8)
else()
  find_package(rast8 0.1 REQUIRED COMPONENTS d3d8 d3dx8 testing)
endif()

# Old code, with no flags from us.
add_executable(triangle triangle.cpp)
set_target_properties(triangle PROPERTIES CXX_STANDARD 98 CXX_EXTENSIONS OFF)
target_link_libraries(triangle PRIVATE rast8::d3d8 rast8::d3dx8)

add_executable(picture picture.cpp)
target_compile_features(picture PRIVATE cxx_std_17)
target_link_libraries(picture PRIVATE rast8::testing rast8::d3d8)

if(TARGET rast8::sdl)
  add_executable(window window.cpp)
  target_link_libraries(window PRIVATE rast8::sdl)
endif()
