// The compressed pixel stream of a PNG file, made in an eighth of the time of zlib at its fastest.
#pragma once

#include "formats/image/codecs.h"

namespace rast8::formats {

// Appends a zlib stream of the filtered rows to `file`, all but its checksum, which it returns.
std::uint32_t deflate_pixels(const ColorRows& rows, bool with_alpha, Bytes& file);

}  // namespace rast8::formats
