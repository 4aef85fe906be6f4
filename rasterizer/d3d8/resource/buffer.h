// IDirect3DVertexBuffer8 and IDirect3DIndexBuffer8.
#pragma once

#include <memory>
#include <span>

#include "d3d8/object/child.h"

namespace rast8::d3d8 {

// The bytes of either kind of buffer, and the rules for locking them.
class BufferStore {
 public:
  // Rejects a request that Direct3D would.
  BufferStore(Context& context, UINT size, DWORD usage, D3DPOOL pool);
  BufferStore(const BufferStore&) = delete;
  ~BufferStore();

  UINT size() const { return static_cast<UINT>(storage_->bytes().size()); }
  DWORD usage() const { return usage_; }

  BYTE* lock(UINT offset, UINT size, DWORD flags);
  void unlock();
  // The bytes, once no earlier draw needs them.
  std::span<std::byte> bytes_to_write();

  // While a lock is open the program may write at any time, so a draw must take a copy.
  engine::Source source(UINT stride) const {
    if (locks_ > 0) return {nullptr, storage_->bytes(), stride};
    return {storage_.get(), {}, stride};
  }

 private:
  Context& context_;
  std::shared_ptr<engine::Buffer> storage_;
  DWORD usage_;
  unsigned locks_ = 0;
};

template <class Interface, D3DRESOURCETYPE kType>
class Buffer : public Resource<Interface, kType> {
 public:
  Buffer(Context& context, UINT size, DWORD usage, D3DPOOL pool)
      : Resource<Interface, kType>(context, pool), store_(context, size, usage, pool) {}

  HRESULT WINAPI Lock(UINT offset, UINT size, BYTE** data, DWORD flags) override {
    return this->call(__func__, [&] {
      BYTE*& result = cleared_output(data);
      result = store_.lock(offset, size, flags);
    });
  }
  HRESULT WINAPI Unlock() override {
    return this->call(__func__, [&] { store_.unlock(); });
  }

  BufferStore& store() { return store_; }

 private:
  BufferStore store_;
};

class VertexBuffer final : public Buffer<IDirect3DVertexBuffer8, D3DRTYPE_VERTEXBUFFER> {
 public:
  VertexBuffer(Context& context, UINT size, DWORD usage, DWORD fvf, D3DPOOL pool);

  HRESULT WINAPI GetDesc(D3DVERTEXBUFFER_DESC* desc) override;
  DWORD fvf() const { return fvf_; }

  // ProcessVertices has written to it, so its vertices may still need clipping.
  void mark_processed() { processed_ = !(store().usage() & D3DUSAGE_DONOTCLIP); }
  bool processed() const { return processed_; }

 private:
  DWORD fvf_;
  bool processed_ = false;
};

class IndexBuffer final : public Buffer<IDirect3DIndexBuffer8, D3DRTYPE_INDEXBUFFER> {
 public:
  IndexBuffer(Context& context, UINT size, DWORD usage, D3DFORMAT format, D3DPOOL pool);

  HRESULT WINAPI GetDesc(D3DINDEXBUFFER_DESC* desc) override;
  engine::Source source() { return store().source(index_bytes_); }

 private:
  D3DFORMAT format_;
  UINT index_bytes_;
};

// Rejects any format but D3DFMT_INDEX16 and D3DFMT_INDEX32.
UINT index_bytes(D3DFORMAT format);

}  // namespace rast8::d3d8
