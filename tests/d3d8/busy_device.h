// A device with work for several threads. It is also built as a library for a test to unload.
#pragma once

#include <d3d8.h>

extern "C" {

// A new device that has drawn a frame on three threads. The caller releases it, or does not.
RAST8_API IDirect3DDevice8* start_busy_device();

// Fills the target with `color`, and returns whether it reads back.
RAST8_API bool draw_and_check(IDirect3DDevice8* device, D3DCOLOR color);
}
