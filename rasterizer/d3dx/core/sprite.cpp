// ID3DXSprite: each sprite is one quad of transformed vertices.
#include <array>
#include <optional>
#include <utility>

#include "d3dx/core/com.h"
#include "d3dx/core/failure.h"
#include "d3dx/math/algebra.h"

namespace rast8::d3dx {
namespace {

struct SpriteVertex {
  static constexpr DWORD kFvf = D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX1;
  float x, y, z, rhw;
  D3DCOLOR color;
  float u, v;
};

// The depth test is left to the program, which may sort sprites with it.
constexpr std::pair<D3DRENDERSTATETYPE, DWORD> kSpriteRenderStates[] = {
    {D3DRS_ALPHABLENDENABLE, TRUE},
    {D3DRS_SRCBLEND, D3DBLEND_SRCALPHA},
    {D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA},
    {D3DRS_BLENDOP, D3DBLENDOP_ADD},
    {D3DRS_ALPHATESTENABLE, FALSE},
    {D3DRS_CULLMODE, D3DCULL_NONE},
    {D3DRS_FILLMODE, D3DFILL_SOLID},
    {D3DRS_CLIPPING, TRUE},
    {D3DRS_CLIPPLANEENABLE, 0},
    {D3DRS_FOGENABLE, FALSE},
    {D3DRS_SPECULARENABLE, FALSE},
    {D3DRS_STENCILENABLE, FALSE},
    {D3DRS_COLORWRITEENABLE, 0xf},
    {D3DRS_WRAP0, 0},
};

constexpr std::pair<D3DTEXTURESTAGESTATETYPE, DWORD> kSpriteStageStates[] = {
    {D3DTSS_COLOROP, D3DTOP_MODULATE},
    {D3DTSS_COLORARG1, D3DTA_TEXTURE},
    {D3DTSS_COLORARG2, D3DTA_DIFFUSE},
    {D3DTSS_ALPHAOP, D3DTOP_MODULATE},
    {D3DTSS_ALPHAARG1, D3DTA_TEXTURE},
    {D3DTSS_ALPHAARG2, D3DTA_DIFFUSE},
    {D3DTSS_RESULTARG, D3DTA_CURRENT},
    {D3DTSS_TEXCOORDINDEX, 0},
    {D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_DISABLE},
    {D3DTSS_ADDRESSU, D3DTADDRESS_CLAMP},
    {D3DTSS_ADDRESSV, D3DTADDRESS_CLAMP},
    {D3DTSS_MAGFILTER, D3DTEXF_LINEAR},
    {D3DTSS_MINFILTER, D3DTEXF_LINEAR},
    {D3DTSS_MIPFILTER, D3DTEXF_LINEAR},
    {D3DTSS_MIPMAPLODBIAS, 0},
    {D3DTSS_MAXMIPLEVEL, 0},
};

// Touches all that drawing a sprite changes. Returns the last failure, if there is any.
HRESULT set_sprite_state(IDirect3DDevice8& device) {
  HRESULT outcome = D3D_OK;
  const auto note = [&](HRESULT result) { outcome = FAILED(result) ? result : outcome; };
  for (const auto& [state, value] : kSpriteRenderStates) note(device.SetRenderState(state, value));
  for (const auto& [state, value] : kSpriteStageStates) {
    note(device.SetTextureStageState(0, state, value));
  }
  note(device.SetTextureStageState(1, D3DTSS_COLOROP, D3DTOP_DISABLE));
  note(device.SetVertexShader(SpriteVertex::kFvf));
  note(device.SetPixelShader(0));
  note(device.SetTexture(0, nullptr));
  note(device.SetStreamSource(0, nullptr, 0));
  return outcome;
}

// Holds the device in the sprite state for as long as it lives.
class SpriteState {
 public:
  explicit SpriteState(IDirect3DDevice8& device) : device_(device) {
    check(device.BeginStateBlock(), "BeginStateBlock");
    HRESULT result = set_sprite_state(device);
    check(device.EndStateBlock(&saved_), "EndStateBlock");
    if (SUCCEEDED(result)) result = device.CaptureStateBlock(saved_);
    if (FAILED(result)) device.DeleteStateBlock(saved_);
    check(result, "saving the device's state");
    set_sprite_state(device);
  }
  SpriteState(const SpriteState&) = delete;
  SpriteState& operator=(const SpriteState&) = delete;
  ~SpriteState() {
    device_.ApplyStateBlock(saved_);
    device_.DeleteStateBlock(saved_);
  }

 private:
  IDirect3DDevice8& device_;
  DWORD saved_ = 0;
};

std::array<SpriteVertex, 4> sprite_quad(const D3DSURFACE_DESC& texture, const RECT& source,
                                        const D3DXMATRIX& transform, D3DCOLOR color) {
  const auto left = static_cast<float>(source.left);
  const auto top = static_cast<float>(source.top);
  const auto corner = [&](LONG texel_x, LONG texel_y) -> SpriteVertex {
    const auto x = static_cast<float>(texel_x);
    const auto y = static_cast<float>(texel_y);
    const D3DXVECTOR4 p = transformed(x - left, y - top, 0, 1, transform);
    const float rhw = 1 / p.w;
    // Half a pixel back, so that texels' centres fall on pixels' centres.
    return {p.x * rhw - 0.5f,
            p.y * rhw - 0.5f,
            p.z * rhw,
            rhw,
            color,
            x / static_cast<float>(texture.Width),
            y / static_cast<float>(texture.Height)};
  };
  return {corner(source.left, source.top), corner(source.right, source.top),
          corner(source.right, source.bottom), corner(source.left, source.bottom)};
}

class Sprite final : public ComObject<ID3DXSprite> {
 public:
  explicit Sprite(IDirect3DDevice8* device) : device_(ComPtr<IDirect3DDevice8>::share(device)) {}

  HRESULT WINAPI GetDevice(IDirect3DDevice8** device) override {
    return guard("ID3DXSprite::GetDevice", [&] {
      clear_output(device);
      *device = ComPtr(device_).release();
    });
  }

  HRESULT WINAPI Begin() override {
    return guard("ID3DXSprite::Begin", [&] {
      require(!state_, "Begin was called twice without End");
      state_.emplace(*device_);
    });
  }

  HRESULT WINAPI End() override {
    return guard("ID3DXSprite::End", [&] {
      require(state_.has_value(), "End was called without Begin");
      state_.reset();
    });
  }

  HRESULT WINAPI Draw(IDirect3DTexture8* texture, const RECT* source_rect,
                      const D3DXVECTOR2* scaling, const D3DXVECTOR2* rotation_center,
                      FLOAT rotation, const D3DXVECTOR2* translation, D3DCOLOR color) override {
    const D3DXVECTOR2 scale = scaling ? *scaling : D3DXVECTOR2(1, 1);
    const D3DXVECTOR2 center = rotation_center ? *rotation_center : D3DXVECTOR2(0, 0);
    const D3DXVECTOR2 place = translation ? center + *translation : center;
    D3DXMATRIX to_center, turn, to_place;
    D3DXMatrixScaling(&to_center, scale.x, scale.y, 1);
    to_center._41 = -center.x;
    to_center._42 = -center.y;
    D3DXMatrixRotationZ(&turn, -rotation);  // y points down the screen.
    D3DXMatrixTranslation(&to_place, place.x, place.y, 0);
    return DrawTransform(texture, source_rect, &(to_center * turn * to_place), color);
  }

  HRESULT WINAPI DrawTransform(IDirect3DTexture8* texture, const RECT* source_rect,
                               const D3DXMATRIX* transform, D3DCOLOR color) override {
    return guard("ID3DXSprite::Draw", [&] {
      require(texture, "the texture is null");
      D3DSURFACE_DESC top;
      check(texture->GetLevelDesc(0, &top), "GetLevelDesc");
      const RECT whole = {0, 0, static_cast<LONG>(top.Width), static_cast<LONG>(top.Height)};
      const auto quad = sprite_quad(top, source_rect ? *source_rect : whole,
                                    transform ? *transform : identity_matrix(), color);

      std::optional<SpriteState> own_state;
      if (!state_) own_state.emplace(*device_);
      check(device_->SetTexture(0, texture), "SetTexture");
      check(device_->DrawPrimitiveUP(D3DPT_TRIANGLEFAN, 2, quad.data(), sizeof quad[0]),
            "DrawPrimitiveUP");
    });
  }

  // Between End and Begin a sprite holds nothing that a reset would lose.
  HRESULT WINAPI OnLostDevice() override {
    state_.reset();
    return D3D_OK;
  }
  HRESULT WINAPI OnResetDevice() override { return D3D_OK; }

 private:
  bool implements(const GUID& id) const override { return id == IID_ID3DXSprite; }

  ComPtr<IDirect3DDevice8> device_;
  std::optional<SpriteState> state_;  // From Begin to End.
};

}  // namespace
}  // namespace rast8::d3dx

HRESULT WINAPI D3DXCreateSprite(IDirect3DDevice8* device, ID3DXSprite** sprite) {
  using namespace rast8::d3dx;
  return guard(__func__, [&] {
    clear_output(sprite);
    require(device, "the device is null");
    *sprite = new Sprite(device);
  });
}
