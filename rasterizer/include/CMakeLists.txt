add_library(rast8_headers INTERFACE)
add_library(rast8::headers ALIAS rast8_headers)
target_include_directories(rast8_headers INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
