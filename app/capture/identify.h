// Says which device this is, and refuses one that is not what was asked for.
#pragma once

#include <d3d8.h>

#include "app/capture/capture_set.h"

namespace rast8::capture {

Adapter describe_adapter(const D3DADAPTER_IDENTIFIER8& identifier);
std::map<std::string, std::string> describe_caps(const D3DCAPS8& caps);

// Throws, with the remedy, if the device is rast8, or if it is said to be REF and d3dref8.dll is
// not behind it.
void require_genuine(const Provenance& provenance);

// `problem`, followed by how to get the reference rasterizer.
std::string with_ref_advice(const std::string& problem);

}  // namespace rast8::capture
