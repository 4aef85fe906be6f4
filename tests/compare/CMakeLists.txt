rast8_add_test(compare_test rast8_compare)
rast8_use(compare_test json toml)

# The comparison with REF is a test of its own, so that CTest lists it as skipped until
# golden/d3d8-ref holds a capture.
set_tests_properties(compare_test PROPERTIES ENVIRONMENT GTEST_FILTER=-ReferenceRasterizer.*)
add_test(NAME d3d8_ref_capture COMMAND compare_test --gtest_filter=ReferenceRasterizer.*)
set_tests_properties(d3d8_ref_capture PROPERTIES SKIP_REGULAR_EXPRESSION "\\[  SKIPPED \\]")
