// Reference counting as Direct3D does it for a device's objects.
#pragma once

#include <atomic>
#include <utility>

#include "d3d8/object/context.h"

namespace rast8::d3d8 {

// An object lives while the program refers to it or the device holds it. Only the program's
// references show in its count, and only they keep the device alive. A texture's levels have no
// count of their own: they share their `container`'s.
class Lifetime {
 public:
  Lifetime(Context& context, D3DPOOL pool, Lifetime* container = nullptr)
      : context_(context), root_(container ? *container : *this), pool_(pool) {}
  Lifetime(const Lifetime&) = delete;
  virtual ~Lifetime() = default;

  Context& context() const { return context_; }
  D3DPOOL pool() const { return pool_; }
  Lifetime& lifetime() { return root_; }

  ULONG add_reference();
  ULONG release_reference();

  void hold() { holds_.fetch_add(1, std::memory_order_relaxed); }
  void drop() {
    if (holds_.fetch_sub(1, std::memory_order_acq_rel) == 1) delete this;
  }

 private:
  Context& context_;
  Lifetime& root_;
  const D3DPOOL pool_;
  std::atomic<ULONG> references_ = 0;
  std::atomic<unsigned> holds_ = 0;  // All the program's references together are one of these.
};

// The device's hold on an object, which the program cannot see.
template <class Object>
class Hold {
 public:
  Hold() = default;
  Hold(Object* object) : object_(object) {
    if (object_) object_->lifetime().hold();
  }
  Hold(const Hold& other) : Hold(other.object_) {}
  Hold(Hold&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
  Hold& operator=(Hold other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Hold() {
    if (object_) object_->lifetime().drop();
  }

  Object* get() const { return object_; }
  Object* operator->() const { return object_; }
  Object& operator*() const { return *object_; }
  explicit operator bool() const { return object_ != nullptr; }
  bool operator==(const Hold&) const = default;

 private:
  Object* object_ = nullptr;
};

// `object`, which may be null, with a new reference for the program.
template <class Interface>
Interface* referenced(Interface* object) {
  if (object) object->AddRef();
  return object;
}

}  // namespace rast8::d3d8
