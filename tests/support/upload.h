// Turns the tests' plain data into a device's resources.
#pragma once

#include <d3d8.h>
#include <rast8/com_ptr.h>

#include "tests/support/texture.h"

namespace rast8::test {

// Throws std::runtime_error, which fails the test, unless `result` is a success.
void require(HRESULT result, std::string_view call);

ComPtr<IDirect3DBaseTexture8> upload(IDirect3DDevice8& device, const Texture& texture);
ComPtr<IDirect3DVertexBuffer8> upload_vertices(IDirect3DDevice8& device, const Bytes& bytes);
ComPtr<IDirect3DIndexBuffer8> upload_indices(IDirect3DDevice8& device, const Bytes& bytes,
                                             D3DFORMAT format);

// One level of a 2D or cube texture.
ComPtr<IDirect3DSurface8> surface_of(IDirect3DBaseTexture8& texture, int face, int level);

}  // namespace rast8::test
