# A library of its own, so that the device and D3DX share one callback though neither links the other.
add_library(rast8_log log.cpp)
rast8_configure(rast8_log)
rast8_use(rast8_log threads)
target_link_libraries(rast8_log PUBLIC rast8_headers)
