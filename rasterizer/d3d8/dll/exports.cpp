// The lesser exports of d3d8.dll, which D3DX's assembler and some programs look up by name.
#include <d3d8.h>

extern "C" {

// No shader is valid on this device.
HRESULT WINAPI ValidatePixelShader(const DWORD* /*function*/, const D3DCAPS8* /*caps*/,
                                   BOOL /*wants_errors*/, char** errors) {
  if (errors) *errors = nullptr;
  return E_FAIL;
}

HRESULT WINAPI ValidateVertexShader(const DWORD* function, const DWORD* /*declaration*/,
                                    const D3DCAPS8* caps, BOOL wants_errors, char** errors) {
  return ValidatePixelShader(function, caps, wants_errors, errors);
}

// Silences the debug runtime's messages, of which there are none.
void __cdecl DebugSetMute(BOOL /*mute*/) {}
}
