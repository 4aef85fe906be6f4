// Interpolates key frames.
#include "d3dx/mesh/pose.h"

#include <algorithm>
#include <cmath>

namespace rast8::d3dx {
namespace {

// The values of the keys on either side of a tick. Outside the keys, both are the nearest.
template <std::size_t kSize>
struct KeySpan {
  KeySpan(const std::vector<formats::Key<kSize>>& keys, double tick) {
    const auto next = std::ranges::upper_bound(keys, tick, {}, &formats::Key<kSize>::tick);
    const auto& before = next == keys.begin() ? *next : *std::prev(next);
    const auto& after = next == keys.end() ? before : *next;
    from = before.value;
    to = after.value;
    if (&before != &after) {
      fraction = static_cast<float>((tick - before.tick) / (after.tick - before.tick));
    }
  }

  std::array<float, kSize> linear() const {
    std::array<float, kSize> value;
    for (std::size_t i = 0; i < kSize; ++i) value[i] = from[i] + (to[i] - from[i]) * fraction;
    return value;
  }

  std::array<float, kSize> from, to;
  float fraction = 0;
};

D3DXMATRIX rotation_at(const KeySpan<4>& keys) {
  D3DXQUATERNION from(keys.from.data()), to(keys.to.data()), between;
  D3DXQuaternionNormalize(&from, &from);
  D3DXQuaternionNormalize(&to, &to);
  D3DXQuaternionSlerp(&between, &from, &to, keys.fraction);
  D3DXQuaternionNormalize(&between, &between);
  D3DXMATRIX rotation;
  return *D3DXMatrixRotationQuaternion(&rotation, &between);
}

formats::Vec3 axis_of(const D3DMATRIX& m, std::size_t i) {
  return {m.m[i][0], m.m[i][1], m.m[i][2]};
}

// A mirror counts as a negative scale on all three axes.
std::array<float, 3> scale_of(const D3DMATRIX& m) {
  const double sign = dot(cross(axis_of(m, 0), axis_of(m, 1)), axis_of(m, 2)) < 0 ? -1 : 1;
  const auto size = [&](std::size_t i) { return static_cast<float>(sign * length(axis_of(m, i))); };
  return {size(0), size(1), size(2)};
}

// A kind of key that the track lacks keeps its part of the frame's own transform.
D3DXMATRIX animate(const formats::Track& track, double tick, const formats::Matrix& rest) {
  D3DXMATRIX m = to_matrix(track.matrices.empty() ? rest : KeySpan(track.matrices, tick).linear());
  if (!track.rotations.empty() || !track.scales.empty()) {
    const std::array<float, 3> own_scale = scale_of(m);
    const auto scale = track.scales.empty() ? own_scale : KeySpan(track.scales, tick).linear();
    const D3DXMATRIX turn = track.rotations.empty() ? m : rotation_at({track.rotations, tick});
    for (std::size_t i = 0; i < 3; ++i) {
      const bool holds_scale = track.rotations.empty() && own_scale[i] != 0;
      const float factor = holds_scale ? scale[i] / own_scale[i] : scale[i];
      for (std::size_t j = 0; j < 3; ++j) m.m[i][j] = turn.m[i][j] * factor;
    }
  }
  if (!track.positions.empty()) std::ranges::copy(KeySpan(track.positions, tick).linear(), m.m[3]);
  return m;
}

}  // namespace

Pose::Pose(const formats::Model& model, const formats::Animation* animation, double tick) {
  const auto tracks = animation ? std::span(animation->tracks) : std::span<const formats::Track>();
  transforms_.reserve(model.frames.size());
  for (const formats::Frame& frame : model.frames) {
    const auto track = std::ranges::lower_bound(tracks, frame.source, {}, &formats::Track::source);
    const bool moves = track != tracks.end() && track->source == frame.source;
    const D3DXMATRIX local =
        moves ? animate(*track, tick, frame.transform) : to_matrix(frame.transform);
    const bool is_root = frame.parent == formats::kNoIndex;
    transforms_.push_back(is_root ? local : local * transform(frame.parent));
  }
}

D3DXMATRIX Pose::transform(std::uint32_t frame) const {
  return frame == formats::kNoIndex ? to_matrix(formats::kIdentityMatrix)
                                    : D3DXMATRIX(transforms_[frame]);
}

PosedVertices Pose::vertices(const formats::Instance& instance, const formats::Mesh& mesh,
                             Normals normals) const {
  const auto given =
      std::span(mesh.normals).first(normals == Normals::kWith ? mesh.normals.size() : 0);
  const Placement rigid(transform(instance.frame));
  if (mesh.bones.empty()) return place_vertices(mesh.positions, given, rigid);

  std::vector<Placement> bones(mesh.bones.size(), rigid);
  for (std::size_t i = 0; i < bones.size(); ++i) {
    const std::uint32_t frame = instance.bone_frames[i];
    if (frame == formats::kNoIndex) continue;
    bones[i] = Placement(to_matrix(mesh.bones[i].offset) * transform(frame));
  }
  return skin_vertices(mesh.positions, given, mesh.bones, bones, rigid);
}

double tick_at(const formats::Animation& animation, double seconds) {
  const double tick = seconds * animation.ticks_per_second;
  if (animation.last_tick <= 0 || !std::isfinite(tick) || tick == 0) return 0;
  // So that rounding cannot carry the end of a round over into the next.
  const double slack = animation.last_tick * 1e-9;
  const double into_round = std::fmod(tick, animation.last_tick);
  return into_round > slack ? into_round : into_round + animation.last_tick;
}

}  // namespace rast8::d3dx
