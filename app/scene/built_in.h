// The files of the built-in scene, which embed.cmake compiles into the program.
#pragma once

#include <string_view>

namespace rast8::scene {

// The contents of the file with this bare name, or nothing.
std::string_view built_in_file(std::string_view name);

}  // namespace rast8::scene
