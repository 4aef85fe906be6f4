find_package(GTest REQUIRED)
rast8_add_subdirectories()
