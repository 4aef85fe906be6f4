// A pointer that owns one reference to a COM object.
#pragma once

#include <utility>

namespace rast8 {

template <class Interface>
class ComPtr {
 public:
  ComPtr() = default;
  // Takes over the caller's reference.
  explicit ComPtr(Interface* object) : object_(object) {}
  ComPtr(const ComPtr& other) : object_(other.object_) {
    if (object_) object_->AddRef();
  }
  ComPtr(ComPtr&& other) noexcept : object_(other.release()) {}
  ComPtr& operator=(ComPtr other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~ComPtr() { reset(); }

  // Adds a reference of its own.
  static ComPtr share(Interface* object) {
    if (object) object->AddRef();
    return ComPtr(object);
  }

  Interface* get() const { return object_; }
  Interface* operator->() const { return object_; }
  Interface& operator*() const { return *object_; }
  explicit operator bool() const { return object_ != nullptr; }

  // For an out parameter: `device->GetRenderTarget(surface.put())`.
  Interface** put() {
    reset();
    return &object_;
  }

  void reset() {
    if (Interface* object = release()) object->Release();
  }

  // Hands the reference to the caller.
  Interface* release() { return std::exchange(object_, nullptr); }

 private:
  Interface* object_ = nullptr;
};

}  // namespace rast8
