// Runs Dear ImGui in the window. The panels take the mouse only: keys are the viewer's commands.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include "app/viewer/window/fonts.h"
#include "app/viewer/window/window.h"

namespace rast8::viewer {

class Gui {
 public:
  explicit Gui(const Window& window);

  void handle(const SDL_Event& event);

  void begin_frame(double elapsed_seconds);
  // Draws the panels over whatever the renderer holds.
  void end_frame();

 private:
  void prepare_theme();
  void draw(const ImDrawList& list) const;

  const Window& window_;
  std::unique_ptr<ImGuiContext, Destroyer<ImGui::DestroyContext>> context_;
  Fonts fonts_;
  Image glyphs_;
  float scale_ = 0;
};

ImTextureID texture_id(const Image& image);

}  // namespace rast8::viewer
