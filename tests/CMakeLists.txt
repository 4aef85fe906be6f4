find_package(GTest REQUIRED)
rast8_optimise_folder(2)
rast8_add_subdirectories()
