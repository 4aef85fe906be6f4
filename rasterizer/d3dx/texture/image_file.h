// The image file that a call names or holds in memory.
#pragma once

#include "d3dx/core/file_name.h"
#include "d3dx/texture/texels.h"

namespace rast8::d3dx {

// Making one cannot fail, so it may be done outside `guard`. Each method reads the file, and gives
// its description to `info` unless that is null.
class ImageFile {
 public:
  ImageFile(const char* name) : name_(name) {}
  ImageFile(const WCHAR* name) : wide_name_(name) {}
  ImageFile(const void* data, UINT size)
      : memory_(static_cast<const std::byte*>(data), data ? size : 0), is_in_memory_(true) {}

  void inspect(D3DXIMAGE_INFO* info);
  // The image may point into this object.
  formats::Image decode(D3DXIMAGE_INFO* info);

 private:
  template <class Parse>
  auto read(const Parse& parse);

  const char* name_ = nullptr;
  const WCHAR* wide_name_ = nullptr;
  formats::ByteSpan memory_;
  bool is_in_memory_ = false;
  formats::Bytes loaded_;
};

}  // namespace rast8::d3dx
