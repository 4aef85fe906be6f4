// Draws the parts of a model.
#include "d3dx/model/model_drawer.h"

#include "d3dx/texture/from_file.h"

namespace rast8::d3dx {
namespace {

// Blends by alpha for as long as it lives. Clear texels are dropped, so that they write no depth.
class AlphaBlending {
 public:
  AlphaBlending(IDirect3DDevice8& device, bool texture_has_alpha)
      : device_(device), alpha_op_(texture_has_alpha ? D3DTOP_MODULATE : D3DTOP_SELECTARG2) {
    exchange_states();
  }
  AlphaBlending(const AlphaBlending&) = delete;
  AlphaBlending& operator=(const AlphaBlending&) = delete;
  ~AlphaBlending() { exchange_states(); }

 private:
  void exchange_states() {
    for (auto& [state, value] : states_) {
      const DWORD next = value;
      device_.GetRenderState(state, &value);
      device_.SetRenderState(state, next);
    }
    const DWORD next = alpha_op_;
    device_.GetTextureStageState(0, D3DTSS_ALPHAOP, &alpha_op_);
    device_.SetTextureStageState(0, D3DTSS_ALPHAOP, next);
  }

  IDirect3DDevice8& device_;
  DWORD alpha_op_;
  std::pair<D3DRENDERSTATETYPE, DWORD> states_[6] = {
      {D3DRS_ALPHABLENDENABLE, TRUE},          {D3DRS_SRCBLEND, D3DBLEND_SRCALPHA},
      {D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA}, {D3DRS_ALPHATESTENABLE, TRUE},
      {D3DRS_ALPHAFUNC, D3DCMP_GREATER},       {D3DRS_ALPHAREF, 0}};
};

}  // namespace

ModelDrawer::ModelDrawer(const ModelData& data, IDirect3DDevice8& device)
    : data_(data), device_(ComPtr<IDirect3DDevice8>::share(&device)) {}

IDirect3DTexture8* ModelDrawer::texture(std::size_t texture) {
  const ModelImage* const image = data_.images.at(texture).get();
  if (!image) return nullptr;
  ComPtr<IDirect3DBaseTexture8>& made = textures_[image];
  if (!made) {
    const ModelTexture& size = data_.textures[texture];
    made = texture_from_image(device(), image->image, {.width = size.width, .height = size.height},
                              {});
  }
  return static_cast<IDirect3DTexture8*>(made.get());
}

ModelDrawer::DeviceMesh& ModelDrawer::mesh(std::size_t mesh) {
  if (const auto made = meshes_.find(mesh); made != meshes_.end()) return made->second;
  const formats::Mesh& source = data_.mesh_with_normals(mesh);
  DWORD fvf = fvf_of(source);
  if (data_.vertex_colors[mesh] == VertexColors::kNone) fvf &= ~DWORD{D3DFVF_DIFFUSE};
  MeshContents contents = contents_of(source, fvf);
  if (data_.vertex_colors[mesh] == VertexColors::kOpaque) {
    const std::size_t alpha = contents.layout.find(Attribute::kDiffuse)->offset + 3;
    for (std::size_t i = alpha; i < contents.vertices.size(); i += contents.layout.stride()) {
      contents.vertices[i] = std::byte{0xFF};
    }
  }
  sort_faces(contents);
  const DWORD options = D3DXMESH_MANAGED | index_option(contents);
  DeviceMesh made{MeshBuffers(device(), options, contents), attribute_runs(contents), {}};
  return meshes_.emplace(mesh, std::move(made)).first->second;
}

void ModelDrawer::forget_pose() {
  for (auto& [index, mesh] : meshes_) mesh.skinned_instance.reset();
}

void ModelDrawer::skin(std::size_t instance, const Pose& pose) {
  const formats::Instance& source = data_.source.instances[instance];
  DeviceMesh& target = mesh(source.mesh);
  if (target.skinned_instance == instance) return;
  const PosedVertices posed =
      pose.vertices(source, data_.mesh_with_normals(source.mesh), Pose::Normals::kWith);
  target.buffers.write(posed.positions, posed.normals);
  target.skinned_instance = instance;
}

void ModelDrawer::set_material(const ModelPart& part, VertexColors colors) {
  const D3DMATERIAL8 material =
      part.material ? data_.materials[*part.material].material : material_as_drawn({});
  check(device_->SetMaterial(&material), "SetMaterial");
  if (colors == VertexColors::kNone) return;
  // Direct3D falls back on the material for vertices that have no colour, so these can stay.
  device_->SetRenderState(D3DRS_DIFFUSEMATERIALSOURCE, D3DMCS_COLOR1);
  device_->SetRenderState(D3DRS_AMBIENTMATERIALSOURCE, D3DMCS_COLOR1);
}

void ModelDrawer::draw(std::size_t index, const Pose& pose, const D3DMATRIX& world,
                       const ModelDrawOptions& options) {
  const ModelPart& part = data_.parts.at(index);
  const formats::Instance& instance = data_.source.instances[part.instance];
  const std::optional<std::size_t> own_texture = data_.texture_of(part);

  const bool is_skinned = !instance.bone_frames.empty();
  if (is_skinned) skin(part.instance, pose);
  const D3DXMATRIX placed =
      is_skinned ? D3DXMATRIX(world) : pose.transform(instance.frame) * D3DXMATRIX(world);
  check(device_->SetTransform(D3DTS_WORLD, &placed), "SetTransform");

  if (options.materials) set_material(part, data_.vertex_colors[instance.mesh]);
  if (options.textures) {
    check(device_->SetTexture(0, own_texture ? texture(*own_texture) : nullptr), "SetTexture");
  }
  std::optional<AlphaBlending> blending;
  if (options.blending && part.translucent) {
    blending.emplace(*device_, own_texture && data_.textures[*own_texture].has_alpha);
  }
  const DeviceMesh& drawn = mesh(instance.mesh);
  drawn.buffers.bind();
  drawn.buffers.draw(drawn.subsets[data_.part_subsets[index]]);
}

}  // namespace rast8::d3dx
