// ID3DXMesh, its loaders and shapes, and measuring them.
#include <rast8/testing.h>

#include <numbers>

#include "tests/model/mesh_fixture.h"

namespace rast8::test {
namespace {

using D3dxMesh = MeshFixture;

TEST_F(D3dxMesh, MergesEveryInstanceWhereItsFramesPutIt) {
  const ComPtr<ID3DXMesh> mesh = load(contents_of(x_case("mesh-references.x")));
  EXPECT_THAT(vectors_of(*mesh), ElementsAre(IsAt(-2, 0, 0), IsAt(-2, 1, 0), IsAt(-1, 0, 0),
                                             IsAt(2, 0, 0), IsAt(2, 1, 0), IsAt(3, 0, 0)));
  EXPECT_THAT(indices_of(*mesh), ElementsAre(0, 1, 2, 3, 4, 5));
}

TEST_F(D3dxMesh, LoadsAFileWithItsMaterialsByAWindowsName) {
  const std::string name = formats::to_utf8(model_asset("..\\MODELS\\Lighthouse.X"));
  ComPtr<ID3DXMesh> mesh;
  ComPtr<ID3DXBuffer> materials, adjacency;
  DWORD count = 0, subsets = 0;
  ASSERT_EQ(D3DXLoadMeshFromX(name.c_str(), D3DXMESH_SYSTEMMEM, device(), adjacency.put(),
                              materials.put(), &count, mesh.put()),
            D3D_OK);
  ASSERT_EQ(count, 5u);
  const auto* list = static_cast<const D3DXMATERIAL*>(materials->GetBufferPointer());
  EXPECT_EQ(list[1].MatD3D.Diffuse.r, 0.8f);
  EXPECT_EQ(list[1].MatD3D.Ambient.r, 0);
  EXPECT_EQ(list[1].pTextureFilename, nullptr);
  EXPECT_STREQ(list[4].pTextureFilename, "crate.bmp");
  EXPECT_EQ(adjacency->GetBufferSize(), mesh->GetNumFaces() * 12);
  mesh->GetAttributeTable(nullptr, &subsets);
  EXPECT_EQ(subsets, 5u);

  ComPtr<IDirect3DVertexBuffer8> vertices;
  D3DVERTEXBUFFER_DESC description;
  mesh->GetVertexBuffer(vertices.put());
  vertices->GetDesc(&description);
  EXPECT_EQ(description.FVF, DWORD{D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1});
  EXPECT_EQ(description.Pool, D3DPOOL_SYSTEMMEM);
}

TEST_F(D3dxMesh, ACloneThatSharesVerticesHoldsItsOwnReference) {
  const ComPtr<ID3DXMesh> mesh = load(x_text(x_triangle()));
  ComPtr<IDirect3DVertexBuffer8> vertices;
  mesh->GetVertexBuffer(vertices.put());
  const auto references = [&] {
    vertices->AddRef();
    return vertices->Release();
  };
  const ULONG before = references();
  ComPtr<ID3DXMesh> clone;
  ASSERT_EQ(mesh->CloneMeshFVF(D3DXMESH_MANAGED | D3DXMESH_VB_SHARE, mesh->GetFVF(), device(),
                               clone.put()),
            D3D_OK);
  EXPECT_EQ(references(), before + 1);
  clone.reset();
  EXPECT_EQ(references(), before);
}

TEST_F(D3dxMesh, FailsWithACodeAndAReason) {
  ComPtr<ID3DXMesh> mesh;
  const auto from_file = [&](const char* name) {
    return D3DXLoadMeshFromX(name, 0, device(), nullptr, nullptr, nullptr, mesh.put());
  };
  EXPECT_EQ(from_file(nullptr), D3DERR_INVALIDCALL);
  EXPECT_EQ(from_file("gone.x"), D3DXERR_INVALIDDATA);
  EXPECT_THAT(rast8_d3dx_last_error(), HasSubstr("gone.x"));
  EXPECT_EQ(from_file(formats::to_utf8(x_case("animation-only.x")).c_str()),
            D3DXERR_LOADEDMESHASNODATA);
  EXPECT_EQ(D3DXCreateMeshFVF(0, 3, 0, D3DFVF_XYZ, device(), mesh.put()), D3DERR_INVALIDCALL);
  EXPECT_EQ(D3DXCreateMeshFVF(1, 70000, 0, D3DFVF_XYZ, device(), mesh.put()), D3DERR_INVALIDCALL);
  EXPECT_EQ(D3DXCreateMeshFVF(~0u, 3, 0, D3DFVF_XYZ, device(), mesh.put()), E_OUTOFMEMORY);
  EXPECT_EQ(D3DXCreateSphere(device(), 1, 1, 2, mesh.put(), nullptr), D3DERR_INVALIDCALL);
  EXPECT_FALSE(mesh);
}

TEST_F(D3dxMesh, DrawsOnlyTheSubsetSortedOrNot) {
  // The first face is the upper left half of a square, and the second the lower right.
  const ComPtr<ID3DXMesh> mesh = load(contents_of(x_case("material-references.x")));
  const auto halves_drawn = [&] {
    device()->SetRenderState(D3DRS_LIGHTING, FALSE);
    device()->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0);
    device()->BeginScene();
    EXPECT_EQ(mesh->DrawSubset(1), D3D_OK);
    device()->EndScene();
    const Picture picture = read_back_buffer(*device());
    return std::pair{picture.at(5, 1) == 0xFFFFFFFF, picture.at(7, 3) == 0xFFFFFFFF};
  };
  EXPECT_EQ(halves_drawn(), std::pair(false, true));

  DWORD* attributes = nullptr;
  mesh->LockAttributeBuffer(0, &attributes);
  std::swap(attributes[0], attributes[1]);
  mesh->UnlockAttributeBuffer();
  EXPECT_EQ(halves_drawn(), std::pair(true, false));

  DWORD adjacency[6], faces[2];
  ComPtr<ID3DXBuffer> vertices;
  mesh->GenerateAdjacency(0, adjacency);
  ASSERT_EQ(
      mesh->OptimizeInplace(D3DXMESHOPT_ATTRSORT, adjacency, adjacency, faces, vertices.put()),
      D3D_OK);
  EXPECT_THAT(faces, ElementsAre(1, 0));
  EXPECT_THAT(adjacency, ElementsAre(1, UNUSED32, UNUSED32, UNUSED32, UNUSED32, 0));
  EXPECT_THAT(elements_of<DWORD>(*vertices), ElementsAre(0, 2, 3, 1));
  EXPECT_EQ(halves_drawn(), std::pair(true, false));
}

TEST_F(D3dxMesh, ClonesWithNormalsAndComputesThem) {
  // Two faces at a right angle, which share an edge but no vertices.
  const ComPtr<ID3DXMesh> mesh =
      load(x_text("Mesh { 6; 0;0;0; 0;1;0; 1;0;0;  0;1;0; 0;0;0; 0;0;1; 2; 3;0,1,2; 3;3,4,5; }"));
  EXPECT_EQ(D3DXComputeNormals(mesh.get(), nullptr), D3DERR_INVALIDCALL);
  ComPtr<ID3DXMesh> clone;
  ASSERT_EQ(mesh->CloneMeshFVF(D3DXMESH_MANAGED, D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1, device(),
                               clone.put()),
            D3D_OK);
  EXPECT_EQ(vectors_of(*clone), vectors_of(*mesh));

  D3DXComputeNormals(clone.get(), nullptr);
  EXPECT_THAT(vectors_of(*clone, 12)[0], IsAt(0, 0, -1));
  DWORD adjacency[6], points[6];
  clone->GenerateAdjacency(0, adjacency);
  clone->ConvertAdjacencyToPointReps(adjacency, points);
  EXPECT_THAT(points, ElementsAre(0, 1, 2, 1, 0, 5));
  D3DXComputeNormals(clone.get(), adjacency);
  EXPECT_THAT(vectors_of(*clone, 12)[0], IsAt(-std::sqrt(0.5), 0, -std::sqrt(0.5)));
}

TEST_F(D3dxMesh, JoinsFacesWithinEpsilon) {
  const ComPtr<ID3DXMesh> mesh = load(
      x_text("Mesh { 6; 0;0;0; 0;1;0; 1;0;0;  0;1.01;0; 0.01;0;0; 0;0;1; 2; 3;0,1,2; 3;3,4,5; }"));
  DWORD adjacency[6];
  mesh->GenerateAdjacency(0.005f, adjacency);
  EXPECT_EQ(adjacency[0], UNUSED32);
  mesh->GenerateAdjacency(0.02f, adjacency);
  EXPECT_EQ(adjacency[0], 1u);
}

TEST_F(D3dxMesh, JoinsFacesWhereverTheirPointsLieInTheGrid) {
  // The second face's copy of the shared edge is moved in each of the 26 directions.
  for (int i = 0; i < 27; ++i) {
    for (const auto& [step, neighbour] : {std::pair{0.009, 1u}, {0.011, UNUSED32}}) {
      if (i == 13) continue;
      const auto moved = [&, step = step](int y) {
        const int across = i % 3 - 1, up = i / 3 % 3 - 1, deep = i / 9 - 1;
        return std::to_string(0.005 + step * across) + ";" + std::to_string(y + 0.005 + step * up) +
               ";" + std::to_string(0.005 + step * deep) + ";";
      };
      DWORD adjacency[6];
      load(x_text("Mesh { 6; .005;.005;.005; .005;1.005;.005; 1;0;0;" + moved(1) + moved(0) +
                  "0;0;1; 2; 3;0,1,2; 3;3,4,5; }"))
          ->GenerateAdjacency(0.01f, adjacency);
      EXPECT_EQ(adjacency[0], neighbour) << i;
    }
  }
}

TEST_F(D3dxMesh, StoresATexturesNameOnce) {
  const std::string user = x_triangle("MeshMaterialList { 1; 1; 0; {M} }");
  const std::string file = x_text("Material M { TextureFilename { \"a.bmp\"; } }" + user + user);
  ComPtr<ID3DXMesh> mesh;
  ComPtr<ID3DXBuffer> buffer;
  ASSERT_EQ(D3DXLoadMeshFromXInMemory(file.data(), static_cast<DWORD>(file.size()), 0, device(),
                                      nullptr, buffer.put(), nullptr, mesh.put()),
            D3D_OK);
  const std::vector<D3DXMATERIAL> materials = elements_of<D3DXMATERIAL>(*buffer);
  EXPECT_STREQ(materials.at(1).pTextureFilename, "a.bmp");
  EXPECT_EQ(materials[0].pTextureFilename, materials[1].pTextureFilename);
}

// No byte of either is read.
TEST_F(D3dxMesh, RefusesAFileInMemoryThatIsOverTheLimit) {
  constexpr DWORD kSize = (1 << 30) + 1;
  ComPtr<ID3DXMesh> mesh;
  EXPECT_EQ(
      D3DXLoadMeshFromXInMemory("", kSize, 0, device(), nullptr, nullptr, nullptr, mesh.put()),
      D3DXERR_INVALIDDATA);
  EXPECT_THAT(rast8_d3dx_last_error(), HasSubstr("limit of 1 GiB"));
  EXPECT_EQ(D3DXGetImageInfoFromFileInMemory("", kSize, nullptr), D3DXERR_INVALIDDATA);
}

TEST(D3dxDeclarations, MatchFvfCodesBothWays) {
  DWORD declaration[MAX_FVF_DECL_SIZE], back = 0;
  for (const DWORD fvf :
       std::initializer_list<DWORD>{D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_SPECULAR,
                                    D3DFVF_XYZB3 | D3DFVF_LASTBETA_UBYTE4 | D3DFVF_PSIZE,
                                    D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX3 |
                                        D3DFVF_TEXCOORDSIZE1(0) | D3DFVF_TEXCOORDSIZE4(2)}) {
    ASSERT_EQ(D3DXDeclaratorFromFVF(fvf, declaration), D3D_OK);
    EXPECT_EQ(D3DXFVFFromDeclarator(declaration, &back), D3D_OK);
    EXPECT_EQ(back, fvf);
  }
  EXPECT_EQ(declaration[3], D3DVSD_REG(D3DVSDE_TEXCOORD0, D3DVSDT_FLOAT1));
  std::swap(declaration[1], declaration[2]);
  EXPECT_EQ(D3DXFVFFromDeclarator(declaration, &back), D3DERR_INVALIDCALL);
}

// Checks that the normals agree with the winding. The volume is positive if the faces look
// outwards.
double checked_volume(ID3DXMesh& mesh) {
  const std::vector<D3DXVECTOR3> points = vectors_of(mesh), normals = vectors_of(mesh, 12);
  const std::vector<WORD> indices = indices_of(mesh);
  double volume = 0;
  int against = 0;
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    const D3DXVECTOR3 a = points[indices[i]], b = points[indices[i + 1]] - a,
                      c = points[indices[i + 2]] - a;
    D3DXVECTOR3 front;
    D3DXVec3Cross(&front, &b, &c);
    volume += D3DXVec3Dot(&front, &a) / 6;
    for (const WORD vertex : std::span(indices).subspan(i, 3))
      against += D3DXVec3Dot(&front, &normals[vertex]) <= 0;
  }
  EXPECT_EQ(against, 0);
  return volume;
}

TEST_F(D3dxMesh, MakesClosedShapesOfTheRightSize) {
  ComPtr<ID3DXMesh> mesh;
  ComPtr<ID3DXBuffer> adjacency;
  const auto expect_shape = [&](HRESULT result, DWORD vertices, DWORD faces, double volume) {
    ASSERT_EQ(result, D3D_OK);
    EXPECT_EQ(std::pair(mesh->GetNumVertices(), mesh->GetNumFaces()), std::pair(vertices, faces));
    EXPECT_NEAR(checked_volume(*mesh), volume, volume / 30);
    EXPECT_THAT(elements_of<DWORD>(*adjacency), testing::Each(testing::Lt(faces)));
  };
  constexpr double kPi = std::numbers::pi;
  expect_shape(D3DXCreateBox(device(), 1, 2, 3, mesh.put(), adjacency.put()), 24, 12, 6);
  expect_shape(D3DXCreateSphere(device(), 2, 24, 16, mesh.put(), adjacency.put()), 362, 720,
               32 * kPi / 3);
  expect_shape(D3DXCreateCylinder(device(), 2, 1, 3, 24, 2, mesh.put(), adjacency.put()), 122, 144,
               7 * kPi);
  EXPECT_THAT(vectors_of(*mesh)[1], IsAt(2, 0, -1.5));
  expect_shape(D3DXCreateTorus(device(), 1, 3, 20, 24, mesh.put(), adjacency.put()), 480, 960,
               6 * kPi * kPi);

  ASSERT_EQ(D3DXCreatePolygon(device(), 3, 6, mesh.put(), nullptr), D3D_OK);
  EXPECT_THAT(vectors_of(*mesh)[1], IsAt(3, 0, 0));
  EXPECT_EQ(checked_volume(*mesh), 0);
  ASSERT_EQ(D3DXCreateTeapot(device(), mesh.put(), nullptr), D3D_OK);
  EXPECT_GT(checked_volume(*mesh), 3);
}

TEST_F(D3dxMesh, IsMeasuredAndHit) {
  const float points[] = {0, 0, 0, 9, 6, 0, 0, 9, 0, -3, 0, 9};  // Each with a point size.
  D3DXVECTOR3 low, high, center;
  float radius = 0;
  D3DXComputeBoundingBox(points, 3, D3DFVF_XYZ | D3DFVF_PSIZE, &low, &high);
  D3DXComputeBoundingSphere(points, 3, D3DFVF_XYZ | D3DFVF_PSIZE, &center, &radius);
  EXPECT_THAT((std::vector{low, high, center}),
              ElementsAre(IsAt(0, -3, 0), IsAt(6, 0, 0), IsAt(2, -1, 0)));
  EXPECT_FLOAT_EQ(radius, std::sqrt(17.0f));

  const D3DXVECTOR3 origin(0.5f, -0.25f, -5), ahead(0, 0, 2), behind(0, 0, -1);
  EXPECT_TRUE(D3DXBoxBoundProbe(&low, &high, &origin, &ahead));
  EXPECT_FALSE(D3DXBoxBoundProbe(&low, &high, &origin, &behind));
  EXPECT_TRUE(D3DXSphereBoundProbe(&center, radius, &origin, &ahead));
  EXPECT_FALSE(D3DXSphereBoundProbe(&center, radius, &origin, &behind));

  ComPtr<ID3DXMesh> box;
  D3DXCreateBox(device(), 2, 2, 2, box.put(), nullptr);
  BOOL hit = FALSE;
  DWORD hits = 0;
  float distance = 0;
  D3DXIntersect(box.get(), &origin, &ahead, &hit, nullptr, nullptr, nullptr, &distance, nullptr,
                &hits);
  EXPECT_TRUE(hit);
  EXPECT_EQ(distance, 2);
  EXPECT_EQ(hits, 2u);
}

}  // namespace
}  // namespace rast8::test
