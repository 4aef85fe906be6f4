// Links rast8::sdl, and SDL through it.
#include <SDL.h>
#include <rast8/sdl.h>

int main() {
  SDL_Window* window = SDL_CreateWindow("outside", 0, 0, 64, 64, 0);
  return rast8::sdl::attach(window) ? 0 : 1;
}
