add_library(rast8_base STATIC)
rast8_add_folder(rast8_base)
rast8_configure(rast8_base)
rast8_use(rast8_base stb)
