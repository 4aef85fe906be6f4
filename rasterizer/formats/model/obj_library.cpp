// Compiles tinyobjloader.
#include "formats/model/obj_library.h"

// Its implementation lies outside its include guard.
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
#undef TINYOBJLOADER_IMPLEMENTATION
