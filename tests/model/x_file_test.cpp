// Walking a file with IDirectXFile, and the skinned meshes that it leads to.
#include <rmxfguid.h>
#include <rmxftmpl.h>

#include "tests/model/mesh_fixture.h"

namespace rast8::test {
namespace {

HRESULT try_to_open(std::string file, IDirectXFileEnumObject** objects) {
  ComPtr<IDirectXFile> library;
  DirectXFileCreate(library.put());
  EXPECT_EQ(library->RegisterTemplates(D3DRM_XTEMPLATES, D3DRM_XTEMPLATE_BYTES), DXFILE_OK);
  DXFILELOADMEMORY memory{file.data(), static_cast<DWORD>(file.size())};
  return library->CreateEnumObject(&memory, DXFILELOAD_FROMMEMORY, objects);
}

ComPtr<IDirectXFileData> first_object(const std::string& file) {
  ComPtr<IDirectXFileEnumObject> objects;
  ComPtr<IDirectXFileData> first;
  if (FAILED(try_to_open(file, objects.put()))) throw std::runtime_error(rast8_d3dx_last_error());
  objects->GetNextDataObject(first.put());
  return first;
}

// Such as "Frame Left(Matrix ->Mesh Leaf)".
std::string outline_of(IDirectXFileData& data) {
  const GUID* type = nullptr;
  data.GetType(&type);
  std::string text = *type == TID_D3DRMFrame                  ? "Frame"
                     : *type == TID_D3DRMMesh                 ? "Mesh"
                     : *type == TID_D3DRMFrameTransformMatrix ? "Matrix"
                                                              : "?";
  char name[32];
  DWORD size = 0;
  data.GetName(nullptr, &size);
  if (size > 0 && SUCCEEDED(data.GetName(name, &size))) text += std::string(" ") + name;
  for (ComPtr<IDirectXFileObject> child; SUCCEEDED(data.GetNextObject(child.put()));) {
    ComPtr<IDirectXFileDataReference> reference;
    ComPtr<IDirectXFileData> object;
    child->QueryInterface(IID_IDirectXFileData, reinterpret_cast<void**>(object.put()));
    child->QueryInterface(IID_IDirectXFileDataReference, reinterpret_cast<void**>(reference.put()));
    if (reference) reference->Resolve(object.put());
    text += (reference ? "(->" : "(") + outline_of(*object) + ")";
  }
  return text;
}

std::string data_of(IDirectXFileData& object, const char* member = nullptr) {
  DWORD size = 0;
  void* data = nullptr;
  EXPECT_EQ(object.GetData(member, &size, &data), DXFILE_OK) << rast8_d3dx_last_error();
  return {static_cast<const char*>(data), size};
}

const char* string_in(const std::string& data) {
  const char* text = nullptr;
  std::memcpy(static_cast<void*>(&text), data.data(), sizeof text);
  return text;
}

TEST(DirectXFile, WalksObjectsAndResolvesReferences) {
  ComPtr<IDirectXFileEnumObject> objects;
  ASSERT_EQ(try_to_open(contents_of(x_case("mesh-references.x")), objects.put()), DXFILE_OK);
  std::vector<std::string> outlines;
  ComPtr<IDirectXFileData> object;
  while (SUCCEEDED(objects->GetNextDataObject(object.put())))
    outlines.push_back(outline_of(*object));
  EXPECT_THAT(outlines, ElementsAre("Mesh Leaf", "Frame Left(Matrix)(->Mesh Leaf)",
                                    "Frame Right(Matrix)(->Mesh Leaf)"));
  EXPECT_EQ(objects->GetNextDataObject(object.put()), DXFILEERR_NOMOREOBJECTS);
  EXPECT_EQ(objects->GetDataObjectByName("Right", object.put()), DXFILE_OK);
  EXPECT_EQ(objects->GetDataObjectByName("Wrong", object.put()), DXFILEERR_NOTFOUND);
}

TEST(DirectXFile, FindsTheFirstObjectWithANameOrAnId) {
  ComPtr<IDirectXFileEnumObject> objects;
  ASSERT_EQ(
      try_to_open(
          x_text("Frame Z { {A} Mesh A {} } Frame A { <00000007-0000-0000-0000-000000000000> }"),
          objects.put()),
      DXFILE_OK);
  ComPtr<IDirectXFileData> object;
  ASSERT_EQ(objects->GetDataObjectByName("A", object.put()), DXFILE_OK);
  EXPECT_EQ(outline_of(*object), "Mesh A");
  ASSERT_EQ(objects->GetDataObjectById(GUID{7}, object.put()), DXFILE_OK);
  EXPECT_EQ(outline_of(*object), "Frame A");
  EXPECT_EQ(objects->GetDataObjectById(GUID{}, object.put()), DXFILEERR_NOTFOUND);
}

TEST(DirectXFile, PacksDataByItsTemplate) {
  const auto matrix = first_object(x_text("FrameTransformMatrix {" + x_translation(7, 8, 9) + "}"));
  D3DXMATRIX expected;
  D3DXMatrixTranslation(&expected, 7, 8, 9);
  EXPECT_EQ(data_of(*matrix),
            std::string(reinterpret_cast<const char*>(&expected), sizeof expected));

  const auto table = first_object(x_text(
      "template Pair { WORD a; UCHAR b; } template Table { <01020304-0506-0708-090a-0b0c0d0e0f10>"
      " DWORD n; array Pair rows[n][2]; STRING label; [...] } Table { 1; 258;3;, 4;5;; \"hi\"; }"));
  EXPECT_EQ(data_of(*table, "rows"), std::string("\2\1\3\4\0\5", 6));
  EXPECT_STREQ(string_in(data_of(*table, "label")), "hi");
  const GUID* type = nullptr;
  table->GetType(&type);
  EXPECT_EQ(*type, (GUID{0x01020304, 0x0506, 0x0708, {9, 10, 11, 12, 13, 14, 15, 16}}));

  const auto remark = first_object(contents_of(x_case("binary-unknown-object.x")));
  EXPECT_STREQ(string_in(data_of(*remark, "text")), "a } in text");
  EXPECT_EQ(data_of(*remark, "count"), std::string("\13\0\0\0", 4));
}

TEST(DirectXFile, FailsWithItsOwnCodes) {
  ComPtr<IDirectXFile> library;
  ComPtr<IDirectXFileEnumObject> objects;
  DirectXFileCreate(library.put());
  EXPECT_EQ(library->CreateEnumObject(nullptr, DXFILELOAD_FROMFILE, objects.put()),
            DXFILEERR_BADVALUE);
  EXPECT_EQ(library->CreateEnumObject("gone.x", DXFILELOAD_FROMFILE, objects.put()),
            DXFILEERR_FILENOTFOUND);
  EXPECT_EQ(try_to_open(x_text("Frame A { {A} }"), objects.put()), DXFILEERR_PARSEERROR);

  const auto result_of = [](const std::string& text) {
    DWORD size = 0;
    void* data = nullptr;
    return first_object(x_text(text))->GetData(nullptr, &size, &data);
  };
  EXPECT_EQ(result_of("Unknown { 1; }"), DXFILEERR_NOTEMPLATE);
  EXPECT_EQ(result_of("Mesh { 4000000000; 1; }"), DXFILEERR_PARSEERROR);
  EXPECT_EQ(result_of("template T { T inner; } T { 1; }"), DXFILEERR_PARSEERROR);
  EXPECT_EQ(result_of("template E { } template T { array E e[4000000000]; } T { }"),
            DXFILEERR_PARSEERROR);
}

class D3dxSkinMesh : public MeshFixture {
 protected:
  ComPtr<ID3DXSkinMesh> load_skin(const std::string& children) {
    ComPtr<ID3DXSkinMesh> skin;
    EXPECT_EQ(D3DXLoadSkinMeshFromXof(first_object(x_text(x_triangle(children))).get(), 0, device(),
                                      nullptr, nullptr, nullptr, names_.put(), offsets_.put(),
                                      skin.put()),
              D3D_OK);
    return skin;
  }

  ComPtr<ID3DXBuffer> names_, offsets_;
};

TEST_F(D3dxSkinMesh, IsPosedByItsBones) {
  const auto skin =
      load_skin("SkinWeights { \"Hip\"; 2; 0,1; 1,0.75;" + x_translation(0, 0, 0) +
                "} SkinWeights { \"Knee\"; 2; 1,2; 0.25,1;" + x_translation(0, -3, 0) + "}");
  ASSERT_EQ(skin->GetNumBones(), 2u);
  EXPECT_STREQ(static_cast<char**>(names_->GetBufferPointer())[1], "Knee");
  EXPECT_EQ(elements_of<D3DXMATRIX>(*offsets_).at(1)._42, -3);
  DWORD by_vertex = 0, by_face = 0;
  skin->GetMaxVertexInfluences(&by_vertex);
  skin->GetMaxFaceInfluences(&by_face);
  EXPECT_THAT((std::vector{by_vertex, by_face, skin->GetNumBoneInfluences(1)}),
              ElementsAre(2, 2, 2));

  ComPtr<ID3DXMesh> mesh;
  ASSERT_EQ(skin->GenerateSkinnedMesh(D3DXMESH_WRITEONLY, 0, nullptr, nullptr, nullptr, nullptr,
                                      mesh.put()),
            D3D_OK);
  D3DXMATRIX bones[2];
  D3DXMatrixIdentity(&bones[0]);
  D3DXMatrixTranslation(&bones[1], 0, 0, 4);
  ASSERT_EQ(skin->UpdateSkinnedMesh(bones, nullptr, mesh.get()), D3D_OK);
  EXPECT_THAT(vectors_of(*mesh), ElementsAre(IsAt(0, 0, 0), IsAt(0, 1, 1), IsAt(1, 0, 4)));

  bones[1] = bones[0];
  skin->UpdateSkinnedMesh(bones, nullptr, mesh.get());
  EXPECT_THAT(vectors_of(*mesh), ElementsAre(IsAt(0, 0, 0), IsAt(0, 1, 0), IsAt(1, 0, 0)));

  const DWORD missing_vertex = 3;
  const float weight = 1;
  EXPECT_EQ(skin->SetBoneInfluence(0, 1, &missing_vertex, &weight), D3DERR_INVALIDCALL);
}

TEST_F(D3dxSkinMesh, MayHaveNoBones) {
  const auto skin = load_skin("");
  ComPtr<ID3DXMesh> mesh;
  EXPECT_EQ(skin->GetNumBones(), 0u);
  EXPECT_FALSE(names_);
  ASSERT_EQ(skin->GetOriginalMesh(mesh.put()), D3D_OK);
  EXPECT_THAT(vectors_of(*mesh), ElementsAre(IsAt(0, 0, 0), IsAt(0, 1, 0), IsAt(1, 0, 0)));
}

}  // namespace
}  // namespace rast8::test
