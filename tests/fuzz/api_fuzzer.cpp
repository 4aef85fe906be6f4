// Reads its input as a sequence of Direct3D calls. Pointers are always to as much memory as the
// call promises; everything else may be wrong.
#include <d3d8.h>
#include <rast8/com_ptr.h>
#include <rast8/inspect.h>

#include "tests/fuzz/call_reader.h"

namespace rast8 {
namespace {

// Calls take their arguments from named values, so that an input means the same to every compiler.
class CallPlayer {
 public:
  explicit CallPlayer(std::span<const std::uint8_t> bytes) : in_(bytes) {
    const ComPtr<IDirect3D8> direct3d(Direct3DCreate8(D3D_SDK_VERSION));
    D3DPRESENT_PARAMETERS parameters = presentation(70, 9, D3DFMT_X8R8G8B8, D3DFMT_D24S8);
    direct3d->CreateDevice(0, D3DDEVTYPE_HAL, nullptr, D3DCREATE_MIXED_VERTEXPROCESSING,
                           &parameters, device_.put());
    device_->BeginScene();
    device_->Clear(0, nullptr, D3DCLEAR_ZBUFFER, 0, 1, 0);
    device_->SetRenderState(D3DRS_CULLMODE, D3DCULL_NONE);
    device_->SetVertexShader(D3DFVF_XYZ | D3DFVF_TEX1);
  }

  void play() {
    using P = CallPlayer;
    constexpr std::array kCalls = {&P::draw_from_memory,
                                   &P::draw_from_buffers,
                                   &P::set_render_state,
                                   &P::set_stage_state,
                                   &P::set_vertex_state,
                                   &P::set_vertex_format,
                                   &P::make_texture,
                                   &P::make_surface,
                                   &P::make_buffer,
                                   &P::bind,
                                   &P::lock_surface,
                                   &P::lock_volume,
                                   &P::copy,
                                   &P::clear,
                                   &P::use_state_block,
                                   &P::control_device,
                                   &P::inspect_device,
                                   &P::release,
                                   &P::present,
                                   &P::use_lesser_state};
    for (int calls = 0; calls < 200 && !in_.done(); ++calls) (this->*in_.slot(kCalls))();
    device_->EndScene();
    device_->Present(nullptr, nullptr, nullptr, nullptr);
    inspect(device_.get())->read_depth();
  }

 private:
  static D3DPRESENT_PARAMETERS presentation(UINT width, UINT height, D3DFORMAT color,
                                            D3DFORMAT depth) {
    const UINT buffers = 1 + width % 3;
    return {
        width, height, color, buffers, D3DMULTISAMPLE_NONE, D3DSWAPEFFECT_FLIP, nullptr, TRUE, TRUE,
        depth, 0,      0,     0};
  }

  void draw_from_memory() {
    const auto primitive = in_.option<D3DPRIMITIVETYPE>(7);
    const UINT count = in_.below(12);
    const UINT stride = in_.below(100);
    constexpr std::array<UINT, 7> kEach = {0, 1, 2, 1, 3, 1, 1}, kExtra = {0, 0, 0, 1, 0, 2, 2};
    const UINT used = kEach[primitive % 7] * count + kExtra[primitive % 7];
    const bool indexed = in_.below(2);
    const UINT first = indexed ? in_.below(4) : 0;
    const UINT vertex_count = indexed ? in_.below(12) : used;
    std::vector<std::byte> vertices(std::size_t{first + vertex_count} * stride);
    in_.fill(vertices.data(), vertices.size());
    if (!indexed) {
      device_->DrawPrimitiveUP(primitive, count, vertices.data(), stride);
      return;
    }
    // Indices outside the range that the call names would be a broken promise about its memory.
    if (vertex_count == 0) return;
    std::vector<DWORD> indices(used);
    for (DWORD& index : indices) index = first + in_.below(vertex_count);
    device_->DrawIndexedPrimitiveUP(primitive, first, vertex_count, count, indices.data(),
                                    D3DFMT_INDEX32, vertices.data(), stride);
  }

  void draw_from_buffers() {
    const auto primitive = in_.option<D3DPRIMITIVETYPE>(7);
    const std::array n = {in_.integer(8), in_.integer(20), in_.integer(8), in_.integer(20)};
    switch (in_.below(3)) {
      case 0: device_->DrawPrimitive(primitive, n[0], n[1]); break;
      case 1: device_->DrawIndexedPrimitive(primitive, n[0], n[1], n[2], n[3]); break;
      default:
        device_->ProcessVertices(n[0], n[2], n[1], in_.slot(vertex_buffers_).get(), n[3] & 1);
    }
  }

  DWORD state_value() {
    const UINT kind = in_.below(8);
    if (kind == 0) return std::bit_cast<DWORD>(in_.real());
    if (kind == 1) return in_.integer(4) << 16;
    return kind == 2 ? in_.integer(8) + 255 : in_.integer(kind == 3 ? 56 : 6);
  }

  void set_render_state() {
    const auto state = in_.option<D3DRENDERSTATETYPE>(176);
    device_->SetRenderState(state, state_value());
  }

  void set_stage_state() {
    const DWORD stage = in_.integer(in_.below(2) ? 9 : 2);
    const auto state = in_.option<D3DTEXTURESTAGESTATETYPE>(30);
    device_->SetTextureStageState(stage, state, state_value());
  }

  void set_vertex_state() {
    const DWORD index = in_.integer(24);
    switch (in_.below(6)) {
      case 0: {
        const auto matrix = in_.reals<D3DMATRIX>();
        const DWORD state = (index + in_.below(2) * 256) & 0x7FFFFFFF;
        device_->SetTransform(static_cast<D3DTRANSFORMSTATETYPE>(state), &matrix);
        break;
      }
      case 1: {
        auto light = in_.reals<D3DLIGHT8>();
        light.Type = in_.option<D3DLIGHTTYPE>(5);
        device_->SetLight(index, &light);
        [[fallthrough]];
      }
      case 2: device_->LightEnable(index, in_.below(4) != 0); break;
      case 3: {
        const auto material = in_.reals<D3DMATERIAL8>();
        device_->SetMaterial(&material);
        break;
      }
      case 4: device_->SetClipPlane(index, in_.reals<std::array<float, 4>>().data()); break;
      default: {
        const D3DVIEWPORT8 viewport = {index,          in_.integer(8), in_.integer(70),
                                       in_.integer(9), in_.real(),     in_.real()};
        device_->SetViewport(&viewport);
      }
    }
  }

  DWORD vertex_format() {
    const std::array parts = {in_.byte() & ~1u, in_.below(32), UINT{in_.integer(256)}};
    return parts[0] | parts[1] << 8 | parts[2] << 16;
  }

  void set_vertex_format() {
    DWORD shader = vertex_format();
    if (in_.below(4) == 0) {
      std::vector<DWORD> tokens = {D3DVSD_STREAM(0)};
      for (UINT count = in_.below(8); count > 0; --count) {
        const std::array n = {in_.integer(18), in_.integer(8)};
        // Tokens that carry data would promise more memory.
        const std::array<DWORD, 4> choices = {D3DVSD_REG(n[0] & 31, n[1] & 15),
                                              D3DVSD_REG(n[0] & 31, 2), D3DVSD_STREAM(n[1] & 15),
                                              D3DVSD_SKIP(n[1] & 15)};
        tokens.push_back(in_.slot(choices));
      }
      tokens.push_back(D3DVSD_END());
      device_->CreateVertexShader(tokens.data(), nullptr, &shader, 0);
    }
    device_->SetVertexShader(shader);
    if (in_.below(16) == 0) device_->DeleteVertexShader(shader);
  }

  DWORD usage() { return in_.slot(kUsages); }

  void make_texture() {
    const std::array n = {in_.size(), in_.size(), in_.below(5), UINT{in_.integer(4)},
                          UINT{usage()}};
    const D3DFORMAT format = in_.format();
    const auto pool = in_.option<D3DPOOL>(4);
    IDirect3DTexture8* flat = nullptr;
    IDirect3DCubeTexture8* cube = nullptr;
    IDirect3DVolumeTexture8* volume = nullptr;
    const UINT kind = in_.below(4);
    if (kind < 2) device_->CreateTexture(n[0], n[1], n[3], n[4], format, pool, &flat);
    if (kind == 2) device_->CreateCubeTexture(n[0], n[3], n[4], format, pool, &cube);
    if (kind == 3)
      device_->CreateVolumeTexture(n[0], n[1], n[2], n[3], n[4], format, pool, &volume);
    const std::array<IDirect3DBaseTexture8*, 4> made = {flat, flat, cube, volume};
    ComPtr<IDirect3DBaseTexture8>& texture = in_.slot(textures_);
    texture = ComPtr<IDirect3DBaseTexture8>(made[kind]);
    device_->SetTexture(in_.below(2), texture.get());

    const DWORD level = in_.integer(3);
    const auto face = in_.option<D3DCUBEMAP_FACES>(7);
    if (flat) flat->GetSurfaceLevel(level, in_.slot(surfaces_).put());
    if (cube) cube->GetCubeMapSurface(face, level, in_.slot(surfaces_).put());
    if (volume) volume->GetVolumeLevel(level, volume_.put());
  }

  void make_surface() {
    const std::array size = {in_.size(), in_.size()};
    const D3DFORMAT format = in_.format();
    IDirect3DSurface8** surface = in_.slot(surfaces_).put();
    switch (in_.below(6)) {
      case 0:
        device_->CreateRenderTarget(size[0], size[1], format, D3DMULTISAMPLE_NONE, TRUE, surface);
        break;
      case 1:
        device_->CreateDepthStencilSurface(size[0], size[1], format, D3DMULTISAMPLE_NONE, surface);
        break;
      case 2: device_->CreateImageSurface(size[0], size[1], format, surface); break;
      case 3: device_->GetBackBuffer(in_.integer(2), D3DBACKBUFFER_TYPE_MONO, surface); break;
      case 4: device_->GetRenderTarget(surface); break;
      default: device_->GetDepthStencilSurface(surface);
    }
  }

  template <class Buffer>
  void write_buffer(Buffer* buffer, UINT length, bool indices) {
    const std::array n = {in_.integer(2) * 8, in_.integer(2) * 24, in_.slot(kLockFlags)};
    BYTE* data = nullptr;
    if (!buffer || FAILED(buffer->Lock(n[0], n[1], &data, n[2]))) return;
    const UINT room = length - std::min<UINT>(n[0], length);
    const UINT size = n[1] > 0 ? std::min<UINT>(n[1], room) : room;
    // Writing under NOOVERWRITE could break its promise.
    if (!(n[2] & (D3DLOCK_READONLY | D3DLOCK_NOOVERWRITE))) {
      in_.fill(data, size);
      for (UINT i = 0; indices && i < std::min(size, 64u); ++i)
        data[i] = static_cast<BYTE>(i % 2 ? 0 : in_.integer(8));
    }
    if (in_.below(16) != 0) buffer->Unlock();
  }

  void make_buffer() {
    const std::array n = {in_.byte() * 5, UINT{usage()}, in_.below(4)};
    const auto pool = in_.option<D3DPOOL>(3);
    if (n[2] == 0) {
      const D3DFORMAT format = in_.below(2) ? D3DFMT_INDEX16 : D3DFMT_INDEX32;
      device_->CreateIndexBuffer(n[0], n[1], format, pool, index_buffer_.put());
      write_buffer(index_buffer_.get(), n[0], true);
      device_->SetIndices(index_buffer_.get(), in_.integer(3));
      return;
    }
    ComPtr<IDirect3DVertexBuffer8>& buffer = in_.slot(vertex_buffers_);
    if (n[2] > 1)
      device_->CreateVertexBuffer(n[0], n[1], n[2] == 2 ? 0 : vertex_format(), pool, buffer.put());
    D3DVERTEXBUFFER_DESC description{};
    if (buffer) buffer->GetDesc(&description);
    write_buffer(buffer.get(), description.Size, false);
    const DWORD stream = in_.integer(2);
    device_->SetStreamSource(stream, buffer.get(), in_.integer(64));
  }

  void bind() {
    IDirect3DBaseTexture8* texture = in_.slot(textures_).get();
    const std::array surfaces = {in_.slot(surfaces_).get(), in_.slot(surfaces_).get()};
    const DWORD number = in_.integer(9);
    std::array<PALETTEENTRY, 256> palette{};
    switch (in_.below(5)) {
      case 0: device_->SetTexture(number, texture); break;
      case 1: device_->SetRenderTarget(surfaces[0], number % 2 ? surfaces[1] : nullptr); break;
      case 2: device_->SetCurrentTexturePalette(number); break;
      case 3:
        in_.fill(palette.data(), sizeof(palette));
        device_->SetPaletteEntries(number, palette.data());
        break;
      default:
        if (texture) texture->SetLOD(number);
    }
  }

  void lock_surface() {
    IDirect3DSurface8* surface = in_.slot(surfaces_).get();
    const RECT rect = in_.rect();
    const bool whole = in_.below(2);
    const DWORD flags = in_.slot(kLockFlags);
    D3DLOCKED_RECT locked{};
    if (!surface || FAILED(surface->LockRect(&locked, whole ? nullptr : &rect, flags))) return;
    D3DSURFACE_DESC description{};
    surface->GetDesc(&description);
    // As on Windows, some locks accept a rectangle that lies outside the surface.
    const bool inside = static_cast<UINT>(rect.left) < description.Width &&
                        static_cast<UINT>(rect.top) < description.Height;
    if (!(flags & D3DLOCK_READONLY)) in_.fill(locked.pBits, whole ? description.Size : inside);
    if (in_.below(16) != 0) surface->UnlockRect();
  }

  void lock_volume() {
    const D3DBOX box = {in_.integer(8),  in_.integer(8), in_.integer(16),
                        in_.integer(16), in_.integer(2), in_.integer(5)};
    const bool whole = in_.below(2);
    D3DLOCKED_BOX locked{};
    if (!volume_ || FAILED(volume_->LockBox(&locked, whole ? nullptr : &box, 0))) return;
    D3DVOLUME_DESC description{};
    volume_->GetDesc(&description);
    in_.fill(locked.pBits, whole ? description.Size : 1);
    if (in_.below(16) != 0) volume_->UnlockBox();
  }

  void copy() {
    const std::array textures = {in_.slot(textures_).get(), in_.slot(textures_).get()};
    const std::array surfaces = {in_.slot(surfaces_).get(), in_.slot(surfaces_).get()};
    const RECT rect = in_.rect();
    const POINT point = {in_.coordinate(), in_.coordinate()};
    switch (in_.below(5)) {
      case 0: device_->UpdateTexture(textures[0], textures[1]); break;
      case 1: device_->CopyRects(surfaces[0], nullptr, 0, surfaces[1], nullptr); break;
      case 2:
        device_->CopyRects(surfaces[0], &rect, 1, surfaces[1], in_.below(2) ? &point : nullptr);
        break;
      case 3: device_->GetFrontBuffer(surfaces[0]); break;
      default:
        if (textures[0] && textures[0]->GetType() == D3DRTYPE_TEXTURE)
          static_cast<IDirect3DTexture8*>(textures[0])->AddDirtyRect(&rect);
    }
  }

  void clear() {
    const auto rect = std::bit_cast<D3DRECT>(in_.rect());
    const std::array n = {DWORD{in_.below(2)}, in_.integer(8), in_.bits()};
    device_->Clear(n[0], n[0] ? &rect : nullptr, n[1], n[2], in_.real(), n[2]);
  }

  void use_state_block() {
    DWORD& block = in_.slot(state_blocks_);
    switch (in_.below(6)) {
      case 0: device_->BeginStateBlock(); break;
      case 1: device_->EndStateBlock(&block); break;
      case 2: device_->CreateStateBlock(in_.option<D3DSTATEBLOCKTYPE>(5), &block); break;
      case 3: device_->CaptureStateBlock(block); break;
      case 4: device_->ApplyStateBlock(block); break;
      default: device_->DeleteStateBlock(block);
    }
  }

  void control_device() {
    const std::array size = {in_.size(), in_.size()};
    const std::array formats = {in_.format(), in_.format()};
    D3DPRESENT_PARAMETERS parameters = presentation(size[0], size[1], formats[0], formats[1]);
    switch (in_.below(4)) {
      case 0: device_->Reset(&parameters); break;
      case 1: device_->CreateAdditionalSwapChain(&parameters, swap_chain_.put()); break;
      case 2:
        if (!swap_chain_) break;
        swap_chain_->GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, in_.slot(surfaces_).put());
        swap_chain_->Present(nullptr, nullptr, nullptr, nullptr);
        break;
      default: device_->EndScene(); device_->Present(nullptr, nullptr, nullptr, nullptr);
    }
    device_->BeginScene();
  }

  void inspect_device() {
    Inspector& inspector = *inspect(device_.get());
    const std::vector<SimdTarget> targets = inspector.simd_targets();
    const RECT place = in_.rect();
    switch (in_.below(6)) {
      case 0: inspector.set_shortcuts(in_.below(2)); break;
      case 1: inspector.set_simd_target(in_.slot(targets)); break;
      case 2: inspector.watch_pixel(place.left, place.top); break;
      case 3: inspector.pixel_history(); break;
      case 4: inspector.read_overdraw(); break;
      default: inspector.read_stencil();
    }
  }

  void present() {
    const std::array rects = {in_.rect(), in_.rect()};
    const UINT given = in_.below(4);
    device_->Present(given & 1 ? rects.data() : nullptr, given & 2 ? &rects[1] : nullptr, nullptr,
                     nullptr);
    ComPtr<IDirect3DSurface8> desktop;
    device_->CreateImageSurface(80, 80, D3DFMT_A8R8G8B8, desktop.put());
    device_->GetFrontBuffer(desktop.get());
  }

  void use_lesser_state() {
    const std::array n = {in_.integer(100), in_.integer(4)};
    const auto transform = in_.option<D3DTRANSFORMSTATETYPE>(24);
    IDirect3DSurface8* surface = in_.slot(surfaces_).get();
    auto matrix = in_.reals<D3DMATRIX>();
    const GUID tag{n[1]};
    DWORD size = n[0] % sizeof matrix;
    switch (in_.below(8)) {
      case 0: device_->MultiplyTransform(transform, &matrix); break;
      case 1: device_->SetVertexShaderConstant(n[0], &matrix, n[1] % 5); break;
      case 2: device_->GetVertexShaderConstant(n[0], &matrix, n[1] % 5); break;
      case 3: device_->GetVertexShaderDeclaration(n[1], &matrix, &size); break;
      case 4: device_->SetCursorProperties(n[0], n[1], surface); break;
      case 5: device_->ResourceManagerDiscardBytes(n[0]); break;
      case 6:
        if (surface) surface->SetPrivateData(tag, &matrix, size, 0);
        break;
      default:
        if (surface && SUCCEEDED(surface->GetPrivateData(tag, &matrix, &size)))
          surface->FreePrivateData(tag);
    }
  }

  void release() {
    switch (in_.below(4)) {
      case 0: in_.slot(textures_).reset(); break;
      case 1: in_.slot(surfaces_).reset(); break;
      case 2: in_.slot(vertex_buffers_).reset(); break;
      default: index_buffer_.reset();
    }
  }

  static constexpr std::array<DWORD, 6> kUsages = {
      0, 0, 0, D3DUSAGE_RENDERTARGET, D3DUSAGE_DEPTHSTENCIL, D3DUSAGE_DYNAMIC};
  static constexpr std::array<DWORD, 6> kLockFlags = {
      0, 0, D3DLOCK_READONLY, D3DLOCK_DISCARD, D3DLOCK_NOOVERWRITE, D3DLOCK_NO_DIRTY_UPDATE};

  CallReader in_;
  ComPtr<IDirect3DDevice8> device_;
  ComPtr<IDirect3DSwapChain8> swap_chain_;
  std::array<ComPtr<IDirect3DBaseTexture8>, 3> textures_;
  std::array<ComPtr<IDirect3DSurface8>, 3> surfaces_;
  std::array<ComPtr<IDirect3DVertexBuffer8>, 2> vertex_buffers_;
  ComPtr<IDirect3DIndexBuffer8> index_buffer_;
  ComPtr<IDirect3DVolume8> volume_;
  std::array<DWORD, 2> state_blocks_{};
};

}  // namespace
}  // namespace rast8

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  rast8::CallPlayer({data, size}).play();
  return 0;
}
