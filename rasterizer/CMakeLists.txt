rast8_add_subdirectories()
