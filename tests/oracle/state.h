// A draw's states, with Direct3D's defaults filled in.
#pragma once

#include "tests/oracle/algebra.h"
#include "tests/support/frame.h"

namespace rast8::test::oracle {

template <class Key, std::size_t kCount>
class StateTable {
 public:
  void set(const std::map<Key, Value>& states) {
    for (const auto& [state, value] : states) values_.at(state) = value.bits;
  }
  DWORD operator[](Key state) const { return values_[state]; }
  double number(Key state) const { return std::bit_cast<float>(values_[state]); }

 private:
  std::array<DWORD, kCount> values_{};
};

using StageTable = StateTable<D3DTEXTURESTAGESTATETYPE, 32>;

struct State : StateTable<D3DRENDERSTATETYPE, 256> {
  // `size` is that of the current render target.
  State(const Draw& source, Extent size);

  Matrix transform(D3DTRANSFORMSTATETYPE which) const;
  bool has(DWORD component) const { return (draw.layout.fvf & component) != 0; }
  bool is_lit() const { return (*this)[D3DRS_LIGHTING] && !pretransformed; }
  bool has_vertex_fog() const;
  // The fraction of a colour that fog leaves at `distance`.
  double fog_factor(DWORD mode, double distance) const;

  const Draw& draw;
  bool pretransformed;
  D3DVIEWPORT8 viewport;
  Matrix view;
  Matrix projection;
  std::array<StageTable, kStageCount> stages;
  std::size_t stage_count = 0;  // Before the cascade ends.
};

D3DVIEWPORT8 whole_viewport(Extent size);

}  // namespace rast8::test::oracle
