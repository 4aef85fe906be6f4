// A capture's parts as JSON.
#pragma once

#include <nlohmann/json.hpp>

#include "app/capture/capture_set.h"

namespace rast8::capture {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Library, name, path, version, sha256, wine_builtin)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Adapter, description, driver, driver_version, pci_id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Provenance, device, adapter, caps, libraries, os, wine, bits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CapturedScene, source, calls, pixels, skipped, alpha)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CaptureSet, provenance, program, note, scenes)

// Drivers and file systems hand us names that are not UTF-8, and those must not lose the file.
inline std::string json_text(const nlohmann::json& value) {
  return value.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace rast8::capture
