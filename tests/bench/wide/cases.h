// The cases of the wide benchmark: one for each feature or habit that the eight workloads lack.
#pragma once

#include <memory>

#include "tests/bench/common/direct3d_renderer.h"

namespace rast8::bench {

using RendererFactory = std::unique_ptr<Direct3dRenderer> (*)(const Workload&, const Formats&);

template <class Kind>
std::unique_ptr<Direct3dRenderer> make_renderer(const Workload& workload, const Formats& formats) {
  return std::make_unique<Kind>(workload, formats);
}

struct Case {
  Recipe recipe;
  RendererFactory renderer = make_renderer<Direct3dRenderer>;
  Formats formats{};
};

std::vector<Case> feature_cases();
std::vector<Case> habit_cases();

}  // namespace rast8::bench
