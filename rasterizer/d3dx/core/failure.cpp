// Turns exceptions into result codes, and result codes into names.
#include "d3dx/core/failure.h"

#include <rast8/log.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <new>
#include <string_view>

#include "formats/file/error.h"

namespace rast8::d3dx {
namespace {

// An array, so that reporting needs no memory and a thread has nothing to destroy.
thread_local std::array<char, 1024> last_error;

std::string_view result_name(HRESULT result) {
#define RAST8_NAME(code) \
  case code: return #code
  switch (result) {
    RAST8_NAME(D3D_OK);
    RAST8_NAME(S_FALSE);
    RAST8_NAME(E_FAIL);
    RAST8_NAME(E_INVALIDARG);
    RAST8_NAME(E_NOINTERFACE);
    RAST8_NAME(E_NOTIMPL);
    RAST8_NAME(E_OUTOFMEMORY);
    RAST8_NAME(E_POINTER);
    RAST8_NAME(D3DERR_CONFLICTINGRENDERSTATE);
    RAST8_NAME(D3DERR_CONFLICTINGTEXTUREFILTER);
    RAST8_NAME(D3DERR_CONFLICTINGTEXTUREPALETTE);
    RAST8_NAME(D3DERR_DEVICELOST);
    RAST8_NAME(D3DERR_DEVICENOTRESET);
    RAST8_NAME(D3DERR_DRIVERINTERNALERROR);
    RAST8_NAME(D3DERR_DRIVERINVALIDCALL);
    RAST8_NAME(D3DERR_INVALIDCALL);
    RAST8_NAME(D3DERR_INVALIDDEVICE);
    RAST8_NAME(D3DERR_MOREDATA);
    RAST8_NAME(D3DERR_NOTAVAILABLE);
    RAST8_NAME(D3DERR_NOTFOUND);
    RAST8_NAME(D3DERR_OUTOFVIDEOMEMORY);
    RAST8_NAME(D3DERR_TOOMANYOPERATIONS);
    RAST8_NAME(D3DERR_UNSUPPORTEDALPHAARG);
    RAST8_NAME(D3DERR_UNSUPPORTEDALPHAOPERATION);
    RAST8_NAME(D3DERR_UNSUPPORTEDCOLORARG);
    RAST8_NAME(D3DERR_UNSUPPORTEDCOLOROPERATION);
    RAST8_NAME(D3DERR_UNSUPPORTEDFACTORVALUE);
    RAST8_NAME(D3DERR_UNSUPPORTEDTEXTUREFILTER);
    RAST8_NAME(D3DERR_WRONGTEXTUREFORMAT);
    RAST8_NAME(D3DXERR_CANNOTATTRSORT);
    RAST8_NAME(D3DXERR_CANNOTMODIFYINDEXBUFFER);
    RAST8_NAME(D3DXERR_INVALIDDATA);
    RAST8_NAME(D3DXERR_INVALIDMESH);
    RAST8_NAME(D3DXERR_LOADEDMESHASNODATA);
    RAST8_NAME(D3DXERR_SKINNINGNOTSUPPORTED);
    RAST8_NAME(D3DXERR_TOOMANYINFLUENCES);
    default: return "Unknown";
  }
#undef RAST8_NAME
}

template <class Char>
HRESULT write_result_name(HRESULT result, Char* text, UINT length) {
  return guard("D3DXGetErrorString", [&] {
    require(text && length > 0, "there is no room for the text");
    *std::ranges::copy(result_name(result).substr(0, length - 1), text).out = 0;
  });
}

HRESULT report(const char* function, HRESULT result, const char* reason) {
  if (std::string_view(last_error.data()) != reason) log_reason(function, reason);
  std::snprintf(last_error.data(), last_error.size(), "%s", reason);
  return result;
}

}  // namespace

void log_reason(const char* function, const char* reason) noexcept {
  if (!log_enabled()) return;
  std::array<char, sizeof last_error + 64> message;
  std::snprintf(message.data(), message.size(), "%s: %s.", function, reason);
  log_message(message.data());
}

void check(HRESULT result, const char* method) {
  if (SUCCEEDED(result)) return;
  throw Failure(result, std::string(method) + " returned " + std::string(result_name(result)));
}

HRESULT report_current_exception(const char* function) noexcept {
  try {
    throw;
  } catch (const Failure& failure) {
    return report(function, failure.result(), failure.what());
  } catch (const formats::Error& error) {
    const bool is_refusal = error.kind() == formats::ErrorKind::kInputOutput;
    return report(function, is_refusal ? E_FAIL : D3DXERR_INVALIDDATA, error.what());
  } catch (const std::bad_alloc&) {
    return report(function, E_OUTOFMEMORY, "out of memory");
  } catch (const std::length_error&) {
    return report(function, E_OUTOFMEMORY, "out of memory");
  } catch (const std::exception& error) {
    return report(function, E_FAIL, error.what());
  } catch (...) {
    return report(function, E_FAIL, "a callback threw an exception");
  }
}

}  // namespace rast8::d3dx

const char* WINAPI rast8_d3dx_last_error() { return rast8::d3dx::last_error.data(); }

HRESULT WINAPI D3DXGetErrorStringA(HRESULT result, char* text, UINT length) {
  return rast8::d3dx::write_result_name(result, text, length);
}

HRESULT WINAPI D3DXGetErrorStringW(HRESULT result, WCHAR* text, UINT length) {
  return rast8::d3dx::write_result_name(result, text, length);
}
