// Reference counting for the COM objects that D3DX makes.
#pragma once

#include <d3d8.h>
#include <rast8/com_ptr.h>

#include <atomic>

namespace rast8::d3dx {

// IID_IUnknown, which on Windows would need uuid.lib.
inline constexpr GUID kUnknownId = {0, 0, 0, {0xc0, 0, 0, 0, 0, 0, 0, 0x46}};

// Implements IUnknown for `Interface`. An object starts with one reference, so it is made by
// `*out = new Buffer(size)`.
template <class Interface>
class ComObject : public Interface {
 public:
  ComObject() = default;
  ComObject(const ComObject&) = delete;
  ComObject& operator=(const ComObject&) = delete;

  HRESULT WINAPI QueryInterface(const GUID& id, void** object) override {
    if (!object) return E_POINTER;
    *object = nullptr;
    if (id != kUnknownId && !implements(id)) return E_NOINTERFACE;
    AddRef();
    *object = static_cast<Interface*>(this);
    return S_OK;
  }

  ULONG WINAPI AddRef() override { return ++references_; }

  ULONG WINAPI Release() override {
    const ULONG left = --references_;
    if (left == 0) delete this;
    return left;
  }

 protected:
  virtual ~ComObject() = default;
  // Whether `id` names `Interface` or one of its bases.
  virtual bool implements(const GUID& id) const = 0;

 private:
  std::atomic<ULONG> references_ = 1;
};

}  // namespace rast8::d3dx
