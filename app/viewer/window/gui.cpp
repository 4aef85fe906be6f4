// Dear ImGui's input and output, on SDL events and SDL_RenderGeometry.
#include "app/viewer/window/gui.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cstdint>

#include "app/viewer/window/theme.h"

namespace rast8::viewer {
namespace {

void set_button(ImGuiIO& io, Uint8 button, bool down) {
  if (button == SDL_BUTTON_LEFT) io.MouseDown[ImGuiMouseButton_Left] = down;
  if (button == SDL_BUTTON_RIGHT) io.MouseDown[ImGuiMouseButton_Right] = down;
  if (button == SDL_BUTTON_MIDDLE) io.MouseDown[ImGuiMouseButton_Middle] = down;
}

// White, with the glyphs in alpha.
Picture glyph_picture(ImFontAtlas& atlas) {
  unsigned char* coverage = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsAlpha8(&coverage, &width, &height);
  Picture picture(width, height);
  picture.has_alpha = true;
  for (std::uint32_t& pixel : picture.pixels) pixel = std::uint32_t{*coverage++} << 24 | 0xFFFFFF;
  return picture;
}

}  // namespace

ImTextureID texture_id(const Image& image) { return std::bit_cast<ImTextureID>(image.texture()); }

Gui::Gui(const Window& window) : window_(window), context_(ImGui::CreateContext()) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

void Gui::handle(const SDL_Event& event) {
  ImGuiIO& io = ImGui::GetIO();
  const auto move_to = [&](int x, int y) {
    const float density = window_.pixel_density();
    io.MousePos = {static_cast<float>(x) * density, static_cast<float>(y) * density};
  };
  switch (event.type) {
    case SDL_MOUSEMOTION: move_to(event.motion.x, event.motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      move_to(event.button.x, event.button.y);
      set_button(io, event.button.button, event.button.state == SDL_PRESSED);
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      io.KeyCtrl = (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
      io.KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
      break;
    case SDL_MOUSEWHEEL: io.MouseWheel += event.wheel.preciseY; break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && !ImGui::IsAnyMouseDown()) {
        io.MousePos = {-FLT_MAX, -FLT_MAX};
      }
      break;
    default: break;
  }
}

void Gui::prepare_theme() {
  const float scale = window_.interface_scale();
  if (scale == scale_ && !fonts_.lack_letters()) return;
  scale_ = scale;
  apply_theme(scale);
  fonts_.load(scale);
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  glyphs_.upload(window_, glyph_picture(atlas));
  atlas.SetTexID(texture_id(glyphs_));
}

void Gui::begin_frame(double elapsed_seconds) {
  prepare_theme();
  ImGuiIO& io = ImGui::GetIO();
  const SDL_Point size = window_.size();
  io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
  io.DeltaTime = std::max(static_cast<float>(elapsed_seconds), 1e-4F);
  ImGui::NewFrame();
}

void Gui::end_frame() {
  ImGui::Render();
  const ImDrawData& data = *ImGui::GetDrawData();
  SDL_SetRenderDrawBlendMode(window_.renderer(), SDL_BLENDMODE_BLEND);
  for (int i = 0; i < data.CmdListsCount; ++i) draw(*data.CmdLists[i]);
  SDL_RenderSetClipRect(window_.renderer(), nullptr);
}

void Gui::draw(const ImDrawList& list) const {
  constexpr int kStride = sizeof(ImDrawVert);
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4& box = command.ClipRect;
    const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                        static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
    if (command.ElemCount == 0 || SDL_RectEmpty(&clip)) continue;
    SDL_RenderSetClipRect(window_.renderer(), &clip);

    const ImDrawVert& first = list.VtxBuffer.Data[command.VtxOffset];
    SDL_RenderGeometryRaw(window_.renderer(), std::bit_cast<SDL_Texture*>(command.GetTexID()),
                          &first.pos.x, kStride, reinterpret_cast<const SDL_Color*>(&first.col),
                          kStride, &first.uv.x, kStride,
                          list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                          list.IdxBuffer.Data + command.IdxOffset,
                          static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
  }
}

}  // namespace rast8::viewer
