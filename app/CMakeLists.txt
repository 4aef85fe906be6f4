rast8_optimise_folder($<IF:$<BOOL:${RAST8_QUICK_BUILD}>,0,2>)
rast8_add_subdirectories()
