// Takes a cleared frame through a PNG file with rast8::testing.
#include <rast8/testing.h>

int main() {
  const D3DCOLOR color = 0xFF336699;
  const auto device = rast8::headless_device(8, 8);
  device->Clear(0, nullptr, D3DCLEAR_TARGET, color, 1, 0);
  rast8::save_picture(rast8::read_back_buffer(*device), "picture.png");
  return rast8::load_picture("picture.png") == rast8::Picture(8, 8, color) ? 0 : 1;
}
