// The data that a program attaches to a resource, by GUID.
#include "d3d8/object/private_data.h"

#include <algorithm>
#include <utility>

#include "d3d8/object/rejection.h"

namespace rast8::d3d8 {

void copy_sized(std::span<const std::byte> block, void* data, DWORD* size) {
  const DWORD room = std::exchange(required(size, "the size"), static_cast<DWORD>(block.size()));
  if (!data) return;
  if (room < *size) reject(D3DERR_MOREDATA, "the data has %u bytes, not %u", *size, room);
  std::ranges::copy(block, static_cast<std::byte*>(data));
}

void PrivateData::set(REFGUID guid, const void* data, DWORD size, DWORD flags) {
  require(data != nullptr, "the data is null");
  Entry entry{guid, {}, {}};
  const auto* bytes = static_cast<const std::byte*>(data);
  if (flags & D3DSPD_IUNKNOWN) {
    require(size == sizeof(void*), "with D3DSPD_IUNKNOWN the size must be that of a pointer");
    // Here `data` is the interface pointer itself, and it is that value which is stored.
    entry.object = ComPtr<IUnknown>::share(static_cast<IUnknown*>(const_cast<void*>(data)));
    bytes = reinterpret_cast<const std::byte*>(&data);
  }
  entry.bytes.assign(bytes, bytes + size);
  if (const auto old = find(guid); old != entries_.end()) {
    std::swap(*old, entry);
  } else {
    entries_.push_back(std::move(entry));
  }
}

// Programs use a missing entry to ask a question, so that is not logged as a mistake.
HRESULT PrivateData::get(REFGUID guid, void* data, DWORD* size) {
  const auto entry = find(guid);
  if (entry == entries_.end()) return D3DERR_NOTFOUND;
  copy_sized(entry->bytes, data, size);
  if (data && entry->object) entry->object->AddRef();
  return D3D_OK;
}

void PrivateData::free(REFGUID guid) {
  const auto entry = find(guid);
  if (entry == entries_.end()) reject(D3DERR_NOTFOUND, "no private data has that GUID");
  // The program's Release may call back, so it runs only once the list is whole again.
  const Entry removed = std::move(*entry);
  entries_.erase(entry);
}

std::vector<PrivateData::Entry>::iterator PrivateData::find(REFGUID guid) {
  return std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.guid == guid; });
}

}  // namespace rast8::d3d8
