// The compression of tzip and bzip .x files.
#pragma once

#include <cstddef>

#include "formats/file/file.h"

namespace rast8::formats {

// Returns the file's first `header_size` bytes, followed by the rest decompressed.
Bytes inflate_mszip(ByteSpan file, std::size_t header_size);

}  // namespace rast8::formats
