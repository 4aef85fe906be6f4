// Reference counting for the COM objects that D3DX makes, and for those that it holds.
#pragma once

#include <d3d8.h>

#include <atomic>
#include <utility>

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

// Owns one reference.
template <class Interface>
class ComPtr {
 public:
  ComPtr() = default;
  // Adds a reference.
  explicit ComPtr(Interface* object) : object_(object) {
    if (object_) object_->AddRef();
  }
  ComPtr(const ComPtr& other) : ComPtr(other.object_) {}
  ComPtr(ComPtr&& other) noexcept : object_(other.detach()) {}
  ComPtr& operator=(ComPtr other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~ComPtr() {
    if (object_) object_->Release();
  }

  // Takes over the caller's reference.
  static ComPtr adopt(Interface* object) {
    ComPtr pointer;
    pointer.object_ = object;
    return pointer;
  }

  Interface* get() const { return object_; }
  Interface* operator->() const { return object_; }
  Interface& operator*() const { return *object_; }
  explicit operator bool() const { return object_ != nullptr; }

  // For a call's output parameter. Releases what was held.
  Interface** put() {
    *this = {};
    return &object_;
  }
  // Hands the reference to the caller.
  Interface* detach() { return std::exchange(object_, nullptr); }
  // A new reference for the caller.
  Interface* share() const { return ComPtr(*this).detach(); }

 private:
  Interface* object_ = nullptr;
};

}  // namespace rast8::d3dx
