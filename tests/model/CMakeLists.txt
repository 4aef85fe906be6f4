rast8_add_test(model_tests rast8_d3dx8 rast8_formats rast8_testing rast8_d3d8)
rast8_use(model_tests zlib)
