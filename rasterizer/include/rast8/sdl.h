// Shows a Direct3D 8 device in an SDL window, on any OS. Link rast8::sdl.
//
//   SDL_Window* window = SDL_CreateWindow(...);
//   direct3d->CreateDevice(D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, rast8::sdl::attach(window), ...);
#pragma once

#include <d3d8.h>

struct SDL_Window;

namespace rast8 {
namespace sdl {

// The HWND to give Direct3D for `window`, or null if `window` is. Present then stretches each frame
// to the window, and a back buffer size of 0 is the window's size in pixels.
//
// Frames go to the window's surface, so the window must have no SDL_Renderer or OpenGL context, and
// Present must run on the thread that created it. Once the window is destroyed, Present fails.
HWND attach(SDL_Window* window);

}  // namespace sdl
}  // namespace rast8
