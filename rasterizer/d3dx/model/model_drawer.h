// A model's buffers and textures on one device, and the calls that draw them.
#pragma once

#include <map>

#include "d3dx/mesh/buffers.h"
#include "d3dx/mesh/pose.h"
#include "d3dx/model/model_data.h"

namespace rast8::d3dx {

// Makes each resource when it is first needed.
class ModelDrawer {
 public:
  ModelDrawer(const ModelData& data, IDirect3DDevice8& device);

  IDirect3DDevice8* device() const { return device_.get(); }
  IDirect3DTexture8* texture(std::size_t texture);
  void draw(std::size_t part, const Pose& pose, const D3DMATRIX& world,
            const ModelDrawOptions& options);
  // Call this when the pose changes.
  void forget_pose();

 private:
  struct DeviceMesh {
    MeshBuffers buffers;
    std::vector<D3DXATTRIBUTERANGE> subsets;
    std::optional<std::size_t> skinned_instance;  // Whose pose the vertex buffer holds.
  };

  DeviceMesh& mesh(std::size_t mesh);
  void skin(std::size_t instance, const Pose& pose);
  void set_material(const ModelPart& part, VertexColors colors);

  const ModelData& data_;
  ComPtr<IDirect3DDevice8> device_;
  std::map<std::size_t, DeviceMesh> meshes_;
  std::map<const ModelImage*, ComPtr<IDirect3DBaseTexture8>> textures_;
};

}  // namespace rast8::d3dx
