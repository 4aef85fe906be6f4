// Packs a workload's meshes for a vertex and an index buffer.
#include "tests/bench/common/workload.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace rast8::bench {

void Mesh::add(const Vertex& vertex) {
  const auto put = [this](std::initializer_list<float> values) {
    for (const float value : values) words.push_back(std::bit_cast<std::uint32_t>(value));
  };
  put({vertex.position.x, vertex.position.y, vertex.position.z});
  if (position() == D3DFVF_XYZRHW) put({1});
  if (position() == D3DFVF_XYZB1) put({vertex.weight});
  if (has(D3DFVF_NORMAL)) put({vertex.normal.x, vertex.normal.y, vertex.normal.z});
  if (has(D3DFVF_DIFFUSE)) words.push_back(vertex.color);
  if (texture_sets() > 0) put({vertex.base.x, vertex.base.y});
  if (texture_sets() > 1) put({vertex.detail.x, vertex.detail.y});
}

std::vector<std::byte> Mesh::packed_indices() const {
  const std::size_t size = index_size();
  std::vector<std::byte> bytes(indices.size() * size);
  for (std::size_t i = 0; i < indices.size(); ++i) std::memcpy(&bytes[i * size], &indices[i], size);
  return bytes;
}

bool Workload::needs_depth() const {
  return std::ranges::any_of(looks, [](const Look& look) { return look.depth != Depth::kOff; });
}

}  // namespace rast8::bench
