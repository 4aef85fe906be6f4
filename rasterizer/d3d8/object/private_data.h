// The data that a program attaches to a resource, by GUID.
#pragma once

#include <d3d8.h>
#include <rast8/com_ptr.h>

#include <cstddef>
#include <span>
#include <vector>

namespace rast8::d3d8 {

// Direct3D's way to return a block of unknown size: null `data` asks for the size alone, and too
// small a `*size` is D3DERR_MOREDATA.
void copy_sized(std::span<const std::byte> block, void* data, DWORD* size);

class PrivateData {
 public:
  void set(REFGUID guid, const void* data, DWORD size, DWORD flags);
  HRESULT get(REFGUID guid, void* data, DWORD* size);
  void free(REFGUID guid);

 private:
  struct Entry {
    GUID guid;
    std::vector<std::byte> bytes;
    ComPtr<IUnknown> object;  // With D3DSPD_IUNKNOWN.
  };

  std::vector<Entry>::iterator find(REFGUID guid);

  std::vector<Entry> entries_;
};

}  // namespace rast8::d3d8
