// ID3DXSkinMesh.
#include <algorithm>

#include "d3dx/mesh/mesh.h"
#include "d3dx/mesh/transform.h"

namespace rast8::d3dx {
namespace {

class SkinMesh final : public MeshObject<ID3DXSkinMesh> {
 public:
  SkinMesh(MeshBuffers buffers, std::vector<DWORD> attributes, std::vector<formats::Bone> bones)
      : MeshObject(std::move(buffers), std::move(attributes)), bones_(std::move(bones)) {}

  DWORD WINAPI GetNumBones() override { return formats::next_index(bones_); }

  HRESULT WINAPI GetOriginalMesh(ID3DXMesh** mesh) override {
    return guard("GetOriginalMesh", [&] {
      clear_output(mesh);
      *mesh = make_mesh(buffers_.device.get(), GetOptions(), contents()).release();
    });
  }

  HRESULT WINAPI SetBoneInfluence(DWORD bone, DWORD count, const DWORD* vertices,
                                  const FLOAT* weights) override {
    return guard("SetBoneInfluence", [&] {
      require(count == 0 || (vertices && weights), "a list is null");
      std::vector<formats::Influence> influences;
      for (DWORD i = 0; i < count; ++i) {
        require(vertices[i] < GetNumVertices(), "the mesh has no such vertex");
        influences.push_back({vertices[i], weights[i]});
      }
      influences_of(bone) = std::move(influences);
    });
  }

  DWORD WINAPI GetNumBoneInfluences(DWORD bone) override {
    return bone < bones_.size() ? formats::next_index(bones_[bone].influences) : 0;
  }

  HRESULT WINAPI GetBoneInfluence(DWORD bone, DWORD* vertices, FLOAT* weights) override {
    return guard("GetBoneInfluence", [&] {
      require(vertices && weights, "a list is null");
      for (const formats::Influence& influence : influences_of(bone)) {
        *vertices++ = influence.vertex;
        *weights++ = influence.weight;
      }
    });
  }

  HRESULT WINAPI GetMaxVertexInfluences(DWORD* count) override {
    return guard("GetMaxVertexInfluences", [&] {
      require(count, "there is nowhere to put the count");
      *count = 0;
      for (const auto& bones : bones_by_vertex())
        *count = std::max<DWORD>(*count, formats::next_index(bones));
    });
  }

  HRESULT WINAPI GetMaxFaceInfluences(DWORD* count) override {
    return guard("GetMaxFaceInfluences", [&] {
      require(count, "there is nowhere to put the count");
      *count = 0;
      const std::vector<std::vector<DWORD>> by_vertex = bones_by_vertex();
      const std::vector<std::uint32_t> indices = contents().indices;
      for (std::size_t first = 0; first < indices.size(); first += 3) {
        std::vector<DWORD> bones;
        for (const std::uint32_t vertex : std::span(indices).subspan(first, 3)) {
          bones.insert(bones.end(), by_vertex[vertex].begin(), by_vertex[vertex].end());
        }
        std::ranges::sort(bones);
        bones.erase(std::unique(bones.begin(), bones.end()), bones.end());
        *count = std::max<DWORD>(*count, formats::next_index(bones));
      }
    });
  }

  HRESULT WINAPI GenerateSkinnedMesh(DWORD options, FLOAT min_weight, const DWORD* adjacency_in,
                                     DWORD* adjacency_out, DWORD* face_remap,
                                     ID3DXBuffer** vertex_remap, ID3DXMesh** mesh) override {
    return guard("GenerateSkinnedMesh", [&] {
      clear_optional(vertex_remap);
      clear_output(mesh);
      const MeshContents bind_pose = contents();
      // The vertices keep their order, which UpdateSkinnedMesh relies on.
      check(
          make_mesh(buffers_.device.get(), D3DXMESH_SYSTEMMEM | index_option(bind_pose), bind_pose)
              ->Optimize(options | D3DXMESHOPT_ATTRSORT | D3DXMESHOPT_IGNOREVERTS, adjacency_in,
                         adjacency_out, face_remap, vertex_remap, mesh),
          "Optimize");
      min_weight_ = min_weight;
    });
  }

  HRESULT WINAPI UpdateSkinnedMesh(const D3DXMATRIX* bone_transforms,
                                   const D3DXMATRIX* inverse_transposes, ID3DXMesh* mesh) override {
    return guard("UpdateSkinnedMesh", [&] {
      const MeshBuffers& target = own_mesh(mesh).buffers();
      const std::size_t count = bones_.size();
      require(bone_transforms || count == 0, "the bone transforms are null");
      require(target.vertex_count == GetNumVertices(), "the mesh is not from GenerateSkinnedMesh");
      std::vector<Placement> placements;
      placements.reserve(count);
      for (std::size_t i = 0; i < count; ++i) {
        placements.push_back(inverse_transposes
                                 ? Placement(bone_transforms[i], inverse_transposes[i])
                                 : Placement(bone_transforms[i]));
      }
      const PosedVertices posed =
          skin_vertices(bind_pose(Attribute::kPosition), bind_pose(Attribute::kNormal), bones_,
                        placements, Placement(to_matrix(formats::kIdentityMatrix)), min_weight_);
      target.write(posed.positions, posed.normals);
    });
  }

 private:
  bool implements(const GUID& id) const override { return id == IID_ID3DXSkinMesh; }

  std::vector<formats::Influence>& influences_of(DWORD bone) {
    require(bone < bones_.size(), "the mesh has no such bone");
    return bones_[bone].influences;
  }

  std::vector<std::vector<DWORD>> bones_by_vertex() const {
    std::vector<std::vector<DWORD>> by_vertex(buffers_.vertex_count);
    for (DWORD bone = 0; bone < bones_.size(); ++bone) {
      for (const auto [vertex, weight] : bones_[bone].influences) by_vertex[vertex].push_back(bone);
    }
    return by_vertex;
  }

  std::vector<formats::Vec3> bind_pose(Attribute use) const {
    return read_vectors(buffers_.lock_vertices(D3DLOCK_READONLY).bytes(), buffers_.layout, use);
  }

  std::vector<formats::Bone> bones_;
  float min_weight_ = 0;
};

}  // namespace

ComPtr<ID3DXSkinMesh> make_skin_mesh(IDirect3DDevice8* device, DWORD options,
                                     const MeshContents& contents,
                                     std::vector<formats::Bone> bones) {
  return ComPtr<ID3DXSkinMesh>(
      new SkinMesh({device, options, contents}, contents.attributes, std::move(bones)));
}

}  // namespace rast8::d3dx

HRESULT WINAPI D3DXCreateSkinMeshFromMesh(ID3DXMesh* mesh, DWORD bones, ID3DXSkinMesh** skin_mesh) {
  namespace d3dx = rast8::d3dx;
  return d3dx::guard(__func__, [&] {
    d3dx::clear_output(skin_mesh);
    const auto& source = d3dx::own_mesh(mesh);
    *skin_mesh = make_skin_mesh(source.buffers().device.get(), mesh->GetOptions(),
                                source.contents(), std::vector<rast8::formats::Bone>(bones))
                     .release();
  });
}
