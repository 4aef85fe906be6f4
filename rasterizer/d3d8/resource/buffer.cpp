// IDirect3DVertexBuffer8 and IDirect3DIndexBuffer8.
#include "d3d8/resource/buffer.h"

namespace rast8::d3d8 {

BufferStore::BufferStore(Context& context, UINT size, DWORD usage, D3DPOOL pool)
    : context_(context), usage_(usage) {
  require(size > 0, "the size is 0");
  require(pool <= D3DPOOL_SYSTEMMEM, "a buffer must be in D3DPOOL_DEFAULT, MANAGED or SYSTEMMEM");
  require(!(usage & (D3DUSAGE_RENDERTARGET | D3DUSAGE_DEPTHSTENCIL)),
          "a buffer cannot be a render target or a depth-stencil surface");
  require(!(usage & D3DUSAGE_DYNAMIC) || pool != D3DPOOL_MANAGED,
          "a dynamic buffer cannot be in D3DPOOL_MANAGED");
  storage_ = std::make_shared<engine::Buffer>(size);
}

BufferStore::~BufferStore() {
  if (storage_.use_count() > 1) context_.orphaned_bytes += size();
}

// Even D3DLOCK_DISCARD keeps the address and the contents, which programs rely on.
BYTE* BufferStore::lock(UINT offset, UINT size, DWORD flags) {
  require(std::uint64_t{offset} + size <= this->size(),
          "%u bytes from offset %u reach past the end of a buffer of %u", size, offset,
          this->size());
  // D3DLOCK_NOOVERWRITE is a promise that only a dynamic buffer can make.
  const bool spares_draws =
      (flags & D3DLOCK_READONLY) || ((flags & D3DLOCK_NOOVERWRITE) && (usage_ & D3DUSAGE_DYNAMIC));
  const std::span<std::byte> bytes = spares_draws ? storage_->bytes() : bytes_to_write();
  ++locks_;
  return reinterpret_cast<BYTE*>(bytes.data() + offset);
}

void BufferStore::unlock() {
  if (locks_ > 0) {
    --locks_;
  } else {
    context_.boundary.warn("the buffer is not locked");
  }
}

std::span<std::byte> BufferStore::bytes_to_write() {
  context_.renderer.begin_write(*storage_);
  return storage_->bytes();
}

VertexBuffer::VertexBuffer(Context& context, UINT size, DWORD usage, DWORD fvf, D3DPOOL pool)
    : Buffer(context, size, usage, pool), fvf_(fvf) {}

HRESULT VertexBuffer::GetDesc(D3DVERTEXBUFFER_DESC* desc) {
  return call(__func__, [&] {
    output(desc) = {D3DFMT_VERTEXDATA, GetType(), store().usage(), pool(), store().size(), fvf_};
  });
}

IndexBuffer::IndexBuffer(Context& context, UINT size, DWORD usage, D3DFORMAT format, D3DPOOL pool)
    : Buffer(context, size, usage, pool), format_(format), index_bytes_(index_bytes(format)) {}

HRESULT IndexBuffer::GetDesc(D3DINDEXBUFFER_DESC* desc) {
  return call(__func__, [&] {
    output(desc) = {format_, GetType(), store().usage(), pool(), store().size()};
  });
}

UINT index_bytes(D3DFORMAT format) {
  require(format == D3DFMT_INDEX16 || format == D3DFMT_INDEX32,
          "indices must be D3DFMT_INDEX16 or D3DFMT_INDEX32");
  return format == D3DFMT_INDEX16 ? 2 : 4;
}

}  // namespace rast8::d3d8
