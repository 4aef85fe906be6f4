// A state block: a list of settings, to apply or to bring up to date.
#pragma once

#include <vector>

#include "d3d8/state/device_state.h"

namespace rast8::d3d8 {

class StateBlock {
 public:
  StateBlock() = default;
  // CreateStateBlock: the current value of everything that `type` covers.
  StateBlock(D3DSTATEBLOCKTYPE type, const DeviceState& state);

  void record(Setting setting) { settings_.push_back(std::move(setting)); }
  void capture(const DeviceState& state);
  void apply(DeviceState& state) const;

 private:
  void record_what_only_a_full_block_has();

  std::vector<Setting> settings_;  // Applied in order, so the last of a kind wins.
};

}  // namespace rast8::d3d8
