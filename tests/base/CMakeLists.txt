rast8_add_test(base_test rast8_base)
