// Prepares the C library's heap for a command that makes pictures.
#pragma once

namespace rast8::cli {

// Pictures are few and large, so page faults can take as long as the drawing. This keeps freed
// pictures' pages for the next frame, and asks for huge pages. It does nothing without glibc.
void prepare_heap();

}  // namespace rast8::cli
