// The table behind pixel_format.h. It is a constant, so that the codecs are compiled from it.
#pragma once

#include "base/pixel_format.h"

namespace rast8 {

// Channels are red, green, blue and alpha, each as {shift, bits, signed}.
// clang-format off
inline constexpr auto kFormatTable = [] {
  using enum PixelFormat;
  using enum FormatKind;
  return std::to_array<FormatInfo>({
    {kA8R8G8B8,    "A8R8G8B8",    kColor, 1, 4, {16, 8}, {8, 8},   {0, 8},   {24, 8}},
    {kX8R8G8B8,    "X8R8G8B8",    kColor, 1, 4, {16, 8}, {8, 8},   {0, 8}},
    {kR8G8B8,      "R8G8B8",      kColor, 1, 3, {16, 8}, {8, 8},   {0, 8}},
    {kR5G6B5,      "R5G6B5",      kColor, 1, 2, {11, 5}, {5, 6},   {0, 5}},
    {kX1R5G5B5,    "X1R5G5B5",    kColor, 1, 2, {10, 5}, {5, 5},   {0, 5}},
    {kA1R5G5B5,    "A1R5G5B5",    kColor, 1, 2, {10, 5}, {5, 5},   {0, 5},   {15, 1}},
    {kA4R4G4B4,    "A4R4G4B4",    kColor, 1, 2, {8, 4},  {4, 4},   {0, 4},   {12, 4}},
    {kX4R4G4B4,    "X4R4G4B4",    kColor, 1, 2, {8, 4},  {4, 4},   {0, 4}},
    {kR3G3B2,      "R3G3B2",      kColor, 1, 1, {5, 3},  {2, 3},   {0, 2}},
    {kA8R3G3B2,    "A8R3G3B2",    kColor, 1, 2, {5, 3},  {2, 3},   {0, 2},   {8, 8}},
    {kA8,          "A8",          kColor, 1, 1, {},      {},       {},       {0, 8}},
    {kA2B10G10R10, "A2B10G10R10", kColor, 1, 4, {0, 10}, {10, 10}, {20, 10}, {30, 2}},
    {kG16R16,      "G16R16",      kColor, 1, 4, {0, 16}, {16, 16}},

    {kL8,   "L8",   kLuminance, 1, 1, {0, 8}},
    {kA8L8, "A8L8", kLuminance, 1, 2, {0, 8}, {}, {}, {8, 8}},
    {kA4L4, "A4L4", kLuminance, 1, 1, {0, 4}, {}, {}, {4, 4}},
    {kP8,   "P8",   kPalette,   1, 1, {0, 8}},
    {kA8P8, "A8P8", kPalette,   1, 2, {0, 8}, {}, {}, {8, 8}},

    {kV8U8,        "V8U8",        kBump, 1, 2, {0, 8, true},  {8, 8, true}},
    {kL6V5U5,      "L6V5U5",      kBump, 1, 2, {0, 5, true},  {5, 5, true},   {10, 6}},
    {kX8L8V8U8,    "X8L8V8U8",    kBump, 1, 4, {0, 8, true},  {8, 8, true},   {16, 8}},
    {kQ8W8V8U8,    "Q8W8V8U8",    kBump, 1, 4, {0, 8, true},  {8, 8, true},   {16, 8, true},  {24, 8, true}},
    {kV16U16,      "V16U16",      kBump, 1, 4, {0, 16, true}, {16, 16, true}},
    {kW11V11U10,   "W11V11U10",   kBump, 1, 4, {0, 10, true}, {10, 11, true}, {21, 11, true}},
    {kA2W10V10U10, "A2W10V10U10", kBump, 1, 4, {0, 10, true}, {10, 10, true}, {20, 10, true}, {30, 2}},

    // The channels of a DXT format are those of a block's end points.
    {kDxt1, "DXT1", kCompressed, 4, 8,  {11, 5}, {5, 6}, {0, 5}, {0, 1}},
    {kDxt2, "DXT2", kCompressed, 4, 16, {11, 5}, {5, 6}, {0, 5}, {0, 4}},
    {kDxt3, "DXT3", kCompressed, 4, 16, {11, 5}, {5, 6}, {0, 5}, {0, 4}},
    {kDxt4, "DXT4", kCompressed, 4, 16, {11, 5}, {5, 6}, {0, 5}, {0, 8}},
    {kDxt5, "DXT5", kCompressed, 4, 16, {11, 5}, {5, 6}, {0, 5}, {0, 8}},

    {kD16,         "D16",          kDepth, 1, 2, {}, {}, {}, {}, 16, 0},
    {kD16Lockable, "D16_LOCKABLE", kDepth, 1, 2, {}, {}, {}, {}, 16, 0},
    {kD15S1,       "D15S1",        kDepth, 1, 2, {}, {}, {}, {}, 15, 1},
    {kD24S8,       "D24S8",        kDepth, 1, 4, {}, {}, {}, {}, 24, 8},
    {kD24X8,       "D24X8",        kDepth, 1, 4, {}, {}, {}, {}, 24, 0},
    {kD24X4S4,     "D24X4S4",      kDepth, 1, 4, {}, {}, {}, {}, 24, 4},
    {kD32,         "D32",          kDepth, 1, 4, {}, {}, {}, {}, 32, 0},
  });
}();
// clang-format on

// The table's size if `format` is not in it.
constexpr std::size_t format_index(PixelFormat format) {
  std::size_t index = 0;
  while (index < kFormatTable.size() && kFormatTable[index].format != format) ++index;
  return index;
}

}  // namespace rast8
