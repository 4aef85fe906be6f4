// Makes Direct3D objects from a workload's data. Every failure throws.
#pragma once

#include <rast8/com_ptr.h>

#include <source_location>
#include <span>

#include "tests/bench/common/workload.h"

namespace rast8::bench {

void check(HRESULT result, std::source_location where = std::source_location::current());

// `depth` may be D3DFMT_UNKNOWN. The back buffer can be locked.
ComPtr<IDirect3DDevice8> create_device(Size size, D3DFORMAT color, D3DFORMAT depth);
ComPtr<IDirect3DTexture8> create_texture(IDirect3DDevice8& device, const Texture& texture,
                                         D3DFORMAT format = D3DFMT_A8R8G8B8);
// Converts `picture` to the format of `surface`, which has its size.
void fill_surface(IDirect3DSurface8& surface, const Picture& picture);
ComPtr<IDirect3DVertexBuffer8> create_vertices(IDirect3DDevice8& device, const Mesh& mesh);
ComPtr<IDirect3DIndexBuffer8> create_indices(IDirect3DDevice8& device, const Mesh& mesh);
void fill_vertices(IDirect3DVertexBuffer8& buffer, std::span<const std::uint32_t> words,
                   DWORD lock_flags);

ComPtr<IDirect3DSurface8> back_buffer_of(IDirect3DDevice8& device);
// Locks `surface`, so that all drawing into it is done.
void wait_for_pixels(IDirect3DSurface8& surface);
Picture back_buffer_picture(IDirect3DDevice8& device);

}  // namespace rast8::bench
