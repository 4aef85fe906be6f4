// A scene's vertices and indices on a device.
#include "app/scene/play/device_geometry.h"

#include <bit>
#include <cstring>

#include "app/scene/vertex_elements.h"

namespace rast8::scene {
namespace {

template <class Buffer, class Element>
void fill_buffer(Buffer& buffer, const std::vector<Element>& elements) {
  BYTE* data = nullptr;
  require(buffer.Lock(0, 0, &data, 0), "Lock");
  std::memcpy(data, elements.data(), elements.size() * sizeof(Element));
  require(buffer.Unlock(), "Unlock");
}

std::vector<DWORD> scaled_words(const Vertices& vertices, const Scaling& scaling) {
  std::vector<DWORD> words = vertices.words;
  for (std::size_t i = 0; i < words.size(); i += vertices.stride / sizeof(DWORD)) {
    words[i] = std::bit_cast<DWORD>(scaling.x(std::bit_cast<float>(words[i])));
    words[i + 1] = std::bit_cast<DWORD>(scaling.y(std::bit_cast<float>(words[i + 1])));
  }
  return words;
}

}  // namespace

DeviceGeometry::~DeviceGeometry() {
  for (const auto& [fvf, handle] : declarations_) device_.DeleteVertexShader(handle);
}

void DeviceGeometry::draw(const DrawCall& call, const Scaling& scaling) {
  const Vertices& vertices = *call.vertices;
  require(device_.SetVertexShader(vertices.tween ? tween_declaration(vertices.fvf) : vertices.fvf),
          "SetVertexShader");
  require(device_.SetStreamSource(0, vertex_buffer(vertices, scaling), vertices.stride),
          "SetStreamSource");
  if (!call.indices) {
    require(device_.DrawPrimitive(call.type, call.start, call.count), "DrawPrimitive");
    return;
  }
  require(device_.SetIndices(index_buffer(*call.indices), call.base_vertex), "SetIndices");
  require(device_.DrawIndexedPrimitive(call.type, 0, vertices.count() - call.base_vertex,
                                       call.start, call.count),
          "DrawIndexedPrimitive");
}

IDirect3DVertexBuffer8* DeviceGeometry::vertex_buffer(const Vertices& vertices,
                                                      const Scaling& scaling) {
  const bool scaled = scaling.changes() && (vertices.fvf & D3DFVF_POSITION_MASK) == D3DFVF_XYZRHW;
  ComPtr<IDirect3DVertexBuffer8>& buffer = vertex_buffers_[{&vertices, scaled}];
  if (buffer) return buffer.get();
  require(
      device_.CreateVertexBuffer(vertices.count() * vertices.stride, D3DUSAGE_WRITEONLY,
                                 vertices.tween ? 0 : vertices.fvf, D3DPOOL_MANAGED, buffer.put()),
      "CreateVertexBuffer");
  if (scaled) {
    fill_buffer(*buffer, scaled_words(vertices, scaling));
  } else {
    fill_buffer(*buffer, vertices.words);
  }
  return buffer.get();
}

IDirect3DIndexBuffer8* DeviceGeometry::index_buffer(const Indices& indices) {
  ComPtr<IDirect3DIndexBuffer8>& buffer = index_buffers_[&indices];
  if (buffer) return buffer.get();
  const bool wide = *std::max_element(indices.begin(), indices.end()) > 0xFFFF;
  require(device_.CreateIndexBuffer(static_cast<UINT>(indices.size() * (wide ? 4 : 2)),
                                    D3DUSAGE_WRITEONLY, wide ? D3DFMT_INDEX32 : D3DFMT_INDEX16,
                                    D3DPOOL_MANAGED, buffer.put()),
          "CreateIndexBuffer");
  if (wide) {
    fill_buffer(*buffer, indices);
  } else {
    std::vector<WORD> narrow(indices.size());
    std::transform(indices.begin(), indices.end(), narrow.begin(),
                   [](std::uint32_t index) { return static_cast<WORD>(index); });
    fill_buffer(*buffer, narrow);
  }
  return buffer.get();
}

DWORD DeviceGeometry::tween_declaration(DWORD fvf) {
  if (const auto found = declarations_.find(fvf); found != declarations_.end())
    return found->second;
  std::vector<DWORD> tokens{D3DVSD_STREAM(0)};
  for (const FvfElement& element : vertex_elements(fvf, true)) {
    const auto input = static_cast<DWORD>(element.attribute);
    tokens.push_back(D3DVSD_REG(input, static_cast<DWORD>(element.type)));
  }
  tokens.push_back(D3DVSD_END());
  DWORD handle = 0;
  require(device_.CreateVertexShader(tokens.data(), nullptr, &handle, 0), "CreateVertexShader");
  return declarations_[fvf] = handle;
}

}  // namespace rast8::scene
