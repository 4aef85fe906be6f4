// The system's own Direct3D 8, and the processes that keep its crashes from the capture.
// Off Windows there is none, and each of these throws a message that says what to do.
#pragma once

#include <d3d8.h>
#include <rast8/testing/picture.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "app/capture/capture_set.h"
#include "app/scene/scene.h"

namespace rast8::capture {

// Both load the d3d8.dll beside the program, or else the system's, and hold its device to
// require_genuine.
Provenance probe_system_device(D3DDEVTYPE type);
Picture draw_on_system_device(const scene::Scene& scene, D3DDEVTYPE type);

// Runs this program again with UTF-8 `arguments`. Returns its exit code, or nothing if it had to
// be stopped at `timeout`.
std::optional<std::uint32_t> run_this_program(const std::vector<std::string>& arguments,
                                              std::chrono::seconds timeout);

// From now on a crash ends the process with the exception's code, and shows no dialog.
void exit_on_crash();

}  // namespace rast8::capture
