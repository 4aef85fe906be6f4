// Which formats serve which purposes.
#include "d3d8/adapter/formats.h"

namespace rast8::d3d8 {

std::string format_name(D3DFORMAT format) {
  if (const FormatInfo* info = find_format(format)) return "D3DFMT_" + std::string(info->name);
  return format == D3DFMT_UNKNOWN ? "D3DFMT_UNKNOWN" : "format " + std::to_string(format);
}

bool is_display_format(D3DFORMAT format) {
  return format == D3DFMT_X8R8G8B8 || format == D3DFMT_R5G6B5 || format == D3DFMT_X1R5G5B5;
}

bool is_target_format(D3DFORMAT format) {
  return is_display_format(format) || format == D3DFMT_A8R8G8B8 || format == D3DFMT_A1R5G5B5 ||
         format == D3DFMT_A4R4G4B4 || format == D3DFMT_X4R4G4B4;
}

bool is_depth_format(D3DFORMAT format) {
  const FormatInfo* info = find_format(format);
  return info && info->kind == FormatKind::kDepth;
}

bool is_texture_format(D3DFORMAT format) { return find_format(format) && !is_depth_format(format); }

}  // namespace rast8::d3d8
