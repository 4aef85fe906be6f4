// The SDL window, and pictures on its renderer.
#pragma once

#include <SDL.h>
#include <rast8/testing/picture.h>

#include <memory>
#include <string>

namespace rast8::viewer {

template <auto kDestroy>
struct Destroyer {
  void operator()(auto* object) const { kDestroy(object); }
};

class Window {
 public:
  // Throws if there is no display.
  Window();

  SDL_Window* handle() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }

  // The viewer works in the screen's real pixels. SDL's coordinates, such as the mouse's, may be
  // coarser: by this factor.
  float pixel_density() const;
  SDL_Point size() const;
  // How much larger than on a 96 DPI screen text and controls should be.
  float interface_scale() const;

  bool minimised() const;
  void set_title(const std::string& title);

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  Video video_;
  std::unique_ptr<SDL_Window, Destroyer<SDL_DestroyWindow>> window_;
  std::unique_ptr<SDL_Renderer, Destroyer<SDL_DestroyRenderer>> renderer_;
};

// A copy of a picture that the window can draw. Its pixels stay square when it is enlarged.
class Image {
 public:
  void upload(const Window& window, const Picture& picture);

  SDL_Texture* texture() const { return texture_.get(); }  // Null until a picture is uploaded.
  int width() const { return width_; }
  int height() const { return height_; }

 private:
  std::unique_ptr<SDL_Texture, Destroyer<SDL_DestroyTexture>> texture_;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace rast8::viewer
