// Where an animation puts a model's frames and vertices.
#pragma once

#include <d3dx8math.h>

#include <span>
#include <vector>

#include "d3dx/mesh/transform.h"
#include "formats/model/model.h"

namespace rast8::d3dx {

class Pose {
 public:
  // At rest, if `animation` is null.
  explicit Pose(const formats::Model& model, const formats::Animation* animation = nullptr,
                double tick = 0);

  // Into the model's space.
  std::span<const D3DMATRIX> transforms() const { return transforms_; }
  D3DXMATRIX transform(std::uint32_t frame) const;

  // `mesh` is the instance's, or one made from it. The result is in the model's space.
  enum class Normals { kWithout, kWith };
  PosedVertices vertices(const formats::Instance& instance, const formats::Mesh& mesh,
                         Normals normals) const;

 private:
  std::vector<D3DMATRIX> transforms_;
};

// An animation loops, but shows its last pose, not its first, at the very end of each round.
double tick_at(const formats::Animation& animation, double seconds);

}  // namespace rast8::d3dx
