// IDirect3DDevice8: streams, vertex formats, and the programmable calls that fail without shaders.
#include <cstring>

#include "d3d8/device/device.h"

namespace rast8::d3d8 {
namespace {

UINT checked_stream(UINT stream) {
  require(stream < engine::kStreamCount, "there is no stream %u; the last is 15", stream);
  return stream;
}

void require_constants(DWORD first, const void* data, DWORD count) {
  require(data, "the data is null");
  require(std::uint64_t{first} + count <= kVertexConstantCount, "there are only %u constants",
          kVertexConstantCount);
}

void reject_shaders() {
  reject(D3DERR_INVALIDCALL, "programmable shaders are not supported, as the caps say");
}

void reject_patches() { reject(D3DERR_INVALIDCALL, "patches are not supported, as the caps say"); }

}  // namespace

HRESULT Device::SetStreamSource(UINT stream, IDirect3DVertexBuffer8* buffer, UINT stride) {
  return api(__func__, [&] {
    VertexBuffer* ours = own(context_, static_cast<VertexBuffer*>(buffer));
    // Windows keeps the old stride when a stream is unbound.
    const UINT old_stride = state_.stream(checked_stream(stream)).stride;
    set(StreamSetting{stream, ours, ours ? stride : old_stride});
  });
}

HRESULT Device::GetStreamSource(UINT stream, IDirect3DVertexBuffer8** buffer, UINT* stride) {
  return api(__func__, [&] {
    IDirect3DVertexBuffer8*& result = cleared_output(buffer);
    const StreamSetting& source = state_.stream(checked_stream(stream));
    output(stride) = source.stride;
    result = referenced(source.buffer.get());
  });
}

HRESULT Device::SetIndices(IDirect3DIndexBuffer8* buffer, UINT base_vertex) {
  return api(__func__, [&] {
    set(IndicesSetting{own(context_, static_cast<IndexBuffer*>(buffer)), base_vertex});
  });
}

HRESULT Device::GetIndices(IDirect3DIndexBuffer8** buffer, UINT* base_vertex) {
  return api(__func__, [&] {
    IDirect3DIndexBuffer8*& result = cleared_output(buffer);
    output(base_vertex) = state_.indices().base_vertex;
    result = referenced(state_.indices().buffer.get());
  });
}

const Declaration& Device::declaration(DWORD handle) const {
  const auto found = definitions_.declarations.find(handle);
  require(found != definitions_.declarations.end(), "0x%X is not a handle from CreateVertexShader",
          handle);
  return found->second;
}

HRESULT Device::CreateVertexShader(const DWORD* declaration, const DWORD* function, DWORD* handle,
                                   DWORD /*usage*/) {
  return api(__func__, [&] {
    DWORD& result = cleared_output(handle);
    if (function) reject_shaders();
    const DWORD next = (last_token_ + 1) << 1 | D3DFVF_RESERVED0;
    definitions_.declarations.emplace(next,
                                      parse_declaration(&required(declaration, "the declaration")));
    ++last_token_;
    result = next;
  });
}

HRESULT Device::SetVertexShader(DWORD handle) {
  return api(__func__, [&] {
    if (is_fvf(handle)) {
      check_fvf(handle);
    } else {
      declaration(handle);
    }
    set(VertexShaderSetting{handle});
  });
}

HRESULT Device::GetVertexShader(DWORD* handle) {
  return api(__func__, [&] { output(handle) = state_.current(VertexShaderSetting{}).shader; });
}

HRESULT Device::DeleteVertexShader(DWORD handle) {
  return api(__func__, [&] {
    declaration(handle);
    if (state_.current(VertexShaderSetting{}).shader == handle) state_.apply(VertexShaderSetting{});
    definitions_.declarations.erase(handle);
  });
}

HRESULT Device::GetVertexShaderDeclaration(DWORD handle, void* data, DWORD* size) {
  return api(__func__,
             [&] { copy_sized(std::as_bytes(std::span(declaration(handle).tokens)), data, size); });
}

HRESULT Device::GetVertexShaderFunction(DWORD handle, void* data, DWORD* size) {
  return api(__func__, [&] {
    declaration(handle);
    copy_sized({}, data, size);
  });
}

// Windows keeps these even for a device with no shaders, and programs set them without asking.
HRESULT Device::SetVertexShaderConstant(DWORD first, const void* data, DWORD count) {
  return api(__func__, [&] {
    require_constants(first, data, count);
    context_.boundary.warn("the constants are kept, but there are no shaders to read them");
    for (DWORD i = 0; i < count; ++i) {
      VertexConstantSetting setting{first + i};
      std::memcpy(&setting.value, static_cast<const std::byte*>(data) + i * sizeof setting.value,
                  sizeof setting.value);
      set(setting);
    }
  });
}

HRESULT Device::GetVertexShaderConstant(DWORD first, void* data, DWORD count) {
  return api(__func__, [&] {
    require_constants(first, data, count);
    for (DWORD i = 0; i < count; ++i) {
      const engine::Vector4 value = state_.current(VertexConstantSetting{first + i}).value;
      std::memcpy(static_cast<std::byte*>(data) + i * sizeof value, &value, sizeof value);
    }
  });
}

HRESULT Device::CreatePixelShader(const DWORD* /*function*/, DWORD* handle) {
  return api(__func__, [&] {
    cleared_output(handle);
    reject_shaders();
  });
}

// 0 selects the texture stages.
HRESULT Device::SetPixelShader(DWORD handle) {
  return api(__func__, [&] {
    if (handle != 0) reject_shaders();
  });
}

HRESULT Device::GetPixelShader(DWORD* handle) {
  return api(__func__, [&] { output(handle) = 0; });
}

HRESULT Device::DeletePixelShader(DWORD /*handle*/) {
  return api(__func__, [&] { reject_shaders(); });
}

HRESULT Device::SetPixelShaderConstant(DWORD /*first*/, const void* /*data*/, DWORD /*count*/) {
  return api(__func__, [&] { reject_shaders(); });
}

HRESULT Device::GetPixelShaderConstant(DWORD /*first*/, void* /*data*/, DWORD /*count*/) {
  return api(__func__, [&] { reject_shaders(); });
}

HRESULT Device::GetPixelShaderFunction(DWORD /*handle*/, void* /*data*/, DWORD* /*size*/) {
  return api(__func__, [&] { reject_shaders(); });
}

HRESULT Device::DrawRectPatch(UINT /*handle*/, const float* /*segments*/,
                              const D3DRECTPATCH_INFO* /*info*/) {
  return api(__func__, [&] { reject_patches(); });
}

HRESULT Device::DrawTriPatch(UINT /*handle*/, const float* /*segments*/,
                             const D3DTRIPATCH_INFO* /*info*/) {
  return api(__func__, [&] { reject_patches(); });
}

HRESULT Device::DeletePatch(UINT /*handle*/) {
  return api(__func__, [&] { reject_patches(); });
}

}  // namespace rast8::d3d8
