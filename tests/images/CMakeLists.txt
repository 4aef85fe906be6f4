rast8_add_test(images_test rast8_formats)
rast8_use(images_test zlib)
