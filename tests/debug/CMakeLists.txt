rast8_add_test(debug_tests rast8_debug)
rast8_use(debug_tests fmt json)
