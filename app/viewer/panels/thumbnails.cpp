// Reads textures back from the device, so a thumbnail shows what the sampler is given.
#include "app/viewer/panels/thumbnails.h"

#include <d3dx8.h>
#include <rast8/testing/device.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/viewer/panels/widgets.h"
#include "app/viewer/window/gui.h"

namespace rast8::viewer {
namespace {

constexpr UINT kLargestSide = 256;

// Null for a volume texture.
ComPtr<IDirect3DSurface8> first_surface(IDirect3DBaseTexture8& texture) {
  ComPtr<IDirect3DSurface8> surface;
  if (texture.GetType() == D3DRTYPE_TEXTURE) {
    static_cast<IDirect3DTexture8&>(texture).GetSurfaceLevel(0, surface.put());
  } else if (texture.GetType() == D3DRTYPE_CUBETEXTURE) {
    static_cast<IDirect3DCubeTexture8&>(texture).GetCubeMapSurface(D3DCUBEMAP_FACE_POSITIVE_X, 0,
                                                                   surface.put());
  }
  return surface;
}

// Empty if D3DX cannot convert the surface, such as one whose palette is not known.
Picture reduced(IDirect3DSurface8& surface, const D3DSURFACE_DESC& description) {
  const UINT side = std::max({description.Width, description.Height, kLargestSide});
  ComPtr<IDirect3DDevice8> device;
  surface.GetDevice(device.put());
  ComPtr<IDirect3DSurface8> copy;
  if (FAILED(device->CreateImageSurface(std::max(description.Width * kLargestSide / side, 1U),
                                        std::max(description.Height * kLargestSide / side, 1U),
                                        D3DFMT_A8R8G8B8, copy.put())) ||
      FAILED(D3DXLoadSurfaceFromSurface(copy.get(), nullptr, nullptr, &surface, nullptr, nullptr,
                                        D3DX_FILTER_TRIANGLE, 0))) {
    return {};
  }
  return read_surface(*copy, Alpha::kKeep);
}

void show_fitted(const Image& image, float side) {
  ImGui::Dummy({side, side});
  const ImVec2 corner = ImGui::GetItemRectMin();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, ImGui::GetItemRectMax(), ink::kControl);
  if (image.texture() == nullptr) return;

  const float scale = side / static_cast<float>(std::max(image.width(), image.height()));
  const ImVec2 margin{std::floor((side - static_cast<float>(image.width()) * scale) / 2),
                      std::floor((side - static_cast<float>(image.height()) * scale) / 2)};
  SDL_SetTextureScaleMode(image.texture(), scale < 1 ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  list.AddImage(texture_id(image), {corner.x + margin.x, corner.y + margin.y},
                {corner.x + side - margin.x, corner.y + side - margin.y});
}

}  // namespace

void Thumbnails::sweep(const Session& session) {
  const bool redrawn =
      std::exchange(picture_count_, session.picture_count()) != session.picture_count();
  std::erase_if(thumbnails_, [redrawn](const auto& entry) {
    return !entry.second.shown || (redrawn && entry.second.is_render_target);
  });
  for (auto& [texture, thumbnail] : thumbnails_) thumbnail.shown = false;
}

Thumbnails::Thumbnail& Thumbnails::find(IDirect3DBaseTexture8& texture) {
  Thumbnail& thumbnail = thumbnails_[&texture];
  thumbnail.shown = true;
  if (thumbnail.texture) return thumbnail;

  thumbnail.texture = ComPtr<IDirect3DBaseTexture8>::share(&texture);
  if (const ComPtr<IDirect3DSurface8> surface = first_surface(texture)) {
    D3DSURFACE_DESC description{};
    surface->GetDesc(&description);
    thumbnail.is_render_target = (description.Usage & D3DUSAGE_RENDERTARGET) != 0;
    const Picture picture = reduced(*surface, description);
    if (!picture.pixels.empty()) thumbnail.image.upload(window_, picture);
  }
  return thumbnail;
}

void Thumbnails::show(IDirect3DBaseTexture8* texture) {
  const float side = em(3.2F);
  if (texture == nullptr || !ImGui::IsRectVisible({side, side})) return show_fitted({}, side);
  const Image& image = find(*texture).image;
  show_fitted(image, side);
  if (image.texture() != nullptr && ImGui::IsItemHovered()) {
    ImGui::BeginTooltip();
    show_fitted(image, em(17));
    ImGui::EndTooltip();
  }
}

}  // namespace rast8::viewer
