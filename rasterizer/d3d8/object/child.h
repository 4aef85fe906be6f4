// The methods that a device's objects have in common, each layer adding to the one before.
#pragma once

#include <utility>

#include "d3d8/object/lifetime.h"
#include "d3d8/object/private_data.h"
#include "d3d8/object/unknown.h"

namespace rast8::d3d8 {

template <class Interface>
class Child : public Interface, public Lifetime {
 public:
  using Lifetime::Lifetime;

  HRESULT WINAPI QueryInterface(REFIID iid, void** result) override {
    return query_interface<Interface>(this, iid, result);
  }
  ULONG WINAPI AddRef() override { return lifetime().add_reference(); }
  ULONG WINAPI Release() override { return lifetime().release_reference(); }

 protected:
  template <class Body>
  HRESULT call(const char* method, Body&& body) const {
    return context().boundary.call(method, body);
  }
};

// Resources, surfaces and volumes.
template <class Interface>
class DataCarrier : public Child<Interface> {
 public:
  using Child<Interface>::Child;

  HRESULT WINAPI GetDevice(IDirect3DDevice8** device) override {
    return this->call(__func__, [&] {
      auto& result = output(device);
      result = referenced(&this->context().device);
    });
  }
  HRESULT WINAPI SetPrivateData(REFGUID guid, const void* data, DWORD size, DWORD flags) override {
    return this->call(__func__, [&] { private_data_.set(guid, data, size, flags); });
  }
  HRESULT WINAPI GetPrivateData(REFGUID guid, void* data, DWORD* size) override {
    return this->call(__func__, [&] { return private_data_.get(guid, data, size); });
  }
  HRESULT WINAPI FreePrivateData(REFGUID guid) override {
    return this->call(__func__, [&] { private_data_.free(guid); });
  }

 private:
  PrivateData private_data_;
};

// Textures and buffers. All memory is alike here, so priority and preloading change nothing.
template <class Interface, D3DRESOURCETYPE kType>
class Resource : public DataCarrier<Interface> {
 public:
  using DataCarrier<Interface>::DataCarrier;

  DWORD WINAPI SetPriority(DWORD priority) override {
    return this->pool() == D3DPOOL_MANAGED ? priority_.exchange(priority) : 0;
  }
  DWORD WINAPI GetPriority() override { return priority_; }
  void WINAPI PreLoad() override {}
  D3DRESOURCETYPE WINAPI GetType() override { return kType; }

 private:
  std::atomic<DWORD> priority_ = 0;
};

// Rejects an object that belongs to another device than `context`'s. Null passes.
template <class Object>
Object* own(const Context& context, Object* object) {
  require(!object || &object->lifetime().context() == &context,
          "the resource belongs to another device");
  return object;
}

}  // namespace rast8::d3d8
