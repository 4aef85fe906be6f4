// tinyobjloader, in a namespace of our own, so that a program may link another copy beside ours.
#pragma once

#define tinyobj rast8_tinyobj
#include <tiny_obj_loader.h>
