// The limits on input. Past one, a reader refuses at once and names it.
#pragma once

#include <cstddef>

namespace rast8::formats {

inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 30;  // After decompression.
inline constexpr int kMaxImageSide = 8192;
inline constexpr int kMaxVolumeSide = 512;
inline constexpr int kMaxNesting = 256;
inline constexpr std::size_t kMaxTriangles = 50'000'000;  // In a model, each instance counted.
// In a .x file, with templates and references. Each takes 40 times the three bytes that spell it.
inline constexpr std::size_t kMaxXObjects = 4'000'000;

}  // namespace rast8::formats
