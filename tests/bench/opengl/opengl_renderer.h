// Draws workloads through llvmpipe's fixed-function OpenGL, with no display.
#pragma once

#include <memory>
#include <string>

#include "tests/bench/common/renderer.h"

namespace rast8::bench {

// One may exist at a time. Throws if OpenGL is not llvmpipe.
std::unique_ptr<Renderer> make_opengl_renderer(const Workload& workload);

// The name and version of the OpenGL in use.
std::string opengl_name();

}  // namespace rast8::bench
