// Wavefront .obj and vertex text.
#include "tests/model/fixture.h"

namespace rast8::test {
namespace {

TEST(Obj, IsTurnedLeftHanded) {
  const formats::Mesh mesh = parse(
                                 "\xEF\xBB\xBFv 0 0 1\r\nv\t1 0 1\r\n\r\nv 0 1 1 # top\r\nvt 0 "
                                 "0.25\r\nvn 0 0 1\r\nf 1/1/1 2/1/1 \\\r\n -1/1/1 # face",
                                 "test.OBJ")
                                 .meshes.at(0);
  EXPECT_THAT(mesh.positions, ElementsAre(IsAt(0, 0, -1), IsAt(1, 0, -1), IsAt(0, 1, -1)));
  EXPECT_THAT(mesh.normals, testing::Each(IsAt(0, 0, -1)));
  EXPECT_THAT(mesh.face_normal(0), IsAt(0, 0, -1));
  EXPECT_THAT(mesh.tex_coords.at(0).values, ElementsAre(0, .75, 0, .75, 0, .75));
}

TEST(Obj, ContinuesALineWhateverEndsIt) {
  for (const char* face : {"f 1 2 \\\n3", "f 1 2 \\\r\n3", "f 1 2 \\\r3"}) {
    const std::string text = std::string("v 0 0 0\nv 1 0 0\nv 0 1 0\n") + face;
    EXPECT_THAT(parse(text, "test.obj").meshes.at(0).indices, ElementsAre(0, 2, 1));
  }
}

TEST(Obj, CutsAConcavePolygonInsideItsOutline) {
  const formats::Mesh mesh =
      parse("v 0 0 0\nv 2 1 0\nv 0 2 0\nv 1 1 0\nf 1 2 3 4", "test.obj").meshes.at(0);
  ASSERT_EQ(mesh.triangle_count(), 2u);
  EXPECT_THAT(mesh.face_normal(0), IsAt(0, 0, -1));
  EXPECT_THAT(mesh.face_normal(1), IsAt(0, 0, -1));
}

TEST(Obj, KeepsVertexColors) {
  EXPECT_THAT(
      parse("v 0 0 0 1 0 0\nv 1 0 0 0 0 1\nv 0 1 0\nf 1 2 3", "test.obj").meshes.at(0).diffuse,
      ElementsAre(0xFFFF0000, 0xFF0000FF, 0xFFFFFFFF));
}

TEST(Obj, ReadsItsMaterialsAndTheirTextures) {
  const ModelFolder folder;
  folder.write("art/my things.mtl",
               "newmtl glass\nKd 0 0.5 1\nd 0.25\nnewmtl wood \r\nKd 0 0 0\nmap_Kd Wood.BMP\n");
  const std::filesystem::path wood =
      folder.write("art/wood.bmp", contents_of(x_case("checker.bmp")));
  const Model model(
      folder.write("a.obj",
                   "mtllib Art\\My Things.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl glass\nf 1 2 3\n"
                   "usemtl wood\nf 1 2 3\nusemtl gone\nf 1 2 3\n"));
  EXPECT_THAT(model.warnings(), ElementsAre(HasSubstr("\"gone\"")));
  EXPECT_THAT(model.files(), SizeIs(3));
  EXPECT_EQ(model.textures().at(0).path, wood);
  EXPECT_EQ(model.materials().at(0).material.Diffuse.g, 0.5f);
  EXPECT_EQ(model.materials().at(1).material.Diffuse.g, 1);
  ASSERT_THAT(model.parts(), SizeIs(3));
  EXPECT_TRUE(model.parts()[2].translucent);
  EXPECT_EQ(model.parts()[2].material, 0u);
}

TEST(Obj, ReadsLongNumbersAndExponentsInMaterials) {
  const ModelFolder folder;
  folder.write("a.mtl", "newmtl m\nKd 2.5e-1 0.000000001234567 7e-400\nNs 1.25E+3\n");
  const Model model(folder.write("a.obj", "mtllib a.mtl\nv 0 0 0\nusemtl m\nf 1 1 1\n"));
  const D3DMATERIAL8& material = model.materials().at(0).material;
  EXPECT_EQ(material.Diffuse.r, 0.25f);
  EXPECT_EQ(material.Diffuse.g, 1.234567e-9f);
  EXPECT_EQ(material.Diffuse.b, 0);
  EXPECT_EQ(material.Power, 1250);
}

TEST(Obj, ATexturedMaterialWithNoColourIsWhiteWhereverItStands) {
  const ModelFolder folder;
  folder.write("a.mtl", "newmtl a\nmap_Kd t.bmp\nnewmtl b\nKd 1 0 0\nnewmtl c\nmap_Kd t.bmp\n");
  const Model model(
      folder.write("a.obj", "mtllib a.mtl\nv 0 0 0\nusemtl a\nf 1 1 1\nusemtl c\nf 1 1 1\n"));
  EXPECT_EQ(model.materials().front().material.Diffuse.g, 1);
  EXPECT_EQ(model.materials().back().material.Diffuse.g, 1);
}

TEST(Obj, ReadsAMaterialsColourInEachFormOrSaysWhyNot) {
  const ModelFolder folder;
  const auto model_with = [&](const std::string& statement) {
    folder.write("a.mtl", "newmtl m\r\n" + statement);
    return Model(folder.write("a.obj", "mtllib a.mtl\nv 0 0 0\nusemtl m\nf 1 1 1\n"));
  };
  for (const auto& [statement, blue] : {std::pair{"Kd 0.5", 0.5f},
                                        {"\tkd 1 1 .25 # sky", 0.25f},
                                        {"Ns 9", 1.0f},
                                        {"Kd", 1.0f},
                                        {"Kd 0 0 0", 0.0f}}) {
    EXPECT_EQ(model_with(statement).materials().at(0).material.Diffuse.b, blue) << statement;
  }
  EXPECT_THAT(model_with("Kd spectral sun.rfl").warnings(), ElementsAre(HasSubstr("Kd spectral")));
  EXPECT_THAT(
      [&] { model_with("Kd 0,8 0,1 0,1"); },
      testing::ThrowsMessage<std::runtime_error>(HasSubstr("a.mtl: line 2: expected a number")));
}

TEST(Obj, ReadsALibraryOnceHoweverItIsSpelled) {
  const ModelFolder folder;
  folder.write("a.mtl", "newmtl m\n");
  const Model model(
      folder.write("a.obj", "mtllib a.mtl ./a.mtl\nmtllib ././A.mtl\nv 0 0 0\nf 1 1 1\n"));
  EXPECT_THAT(model.materials(), SizeIs(1));
}

TEST(Obj, NamesALibraryThatIsInAnotherEncoding) {
  const ModelFolder folder;
  folder.write("a.mtl", "newmtl \x83");
  const auto model = folder.write("a.obj", "mtllib a.mtl\nmtllib \x95\x5C.mtl\nv 0 0 0\nf 1 1 1\n");
  EXPECT_THAT(Model(model).warnings(), ElementsAre(HasSubstr("--encoding")));
  EXPECT_THAT([&] { Model(model, {.encoding = "shift_jis"}).warnings(); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("a.mtl: ")));
}

// Off Windows a second slash changes nothing, so the file is found unless the name is refused.
TEST(Obj, OpensNoMaterialLibraryByANetworkPath) {
  const ModelFolder folder;
  const std::string library = formats::to_utf8(folder.write("far/a.mtl", "newmtl m\n"));
  const auto materials = [&](const std::string& name) {
    return Model(folder.write("a.obj", "mtllib " + name + "\nv 0 0 0\nf 1 1 1\n")).materials();
  };
  EXPECT_THAT(materials(library), SizeIs(1));
  EXPECT_THAT(materials("/" + library), IsEmpty());
}

TEST(Obj, RefusesDamageByLineAndCause) {
  const std::pair<const char*, const char*> kCases[] = {
      {"v 0 0 0\nv 1 0", "line 2: expected a number, but found nothing"},
      {"v 0,5 0 0\n", "line 1: expected a number, but found \"0,5\" (decimals take a point"},
      {"v 0 0 0\n\nf 1 1 2\n", "line 3: the face uses vertex 2, but there are 1"},
      {"v 0 \\\n0 \\\r\n0\nf 1 1 2\n", "line 4: the face uses vertex 2"},
      {"v 0 0 0\nvn 0 0 1\nf 1//1 1//1 1//-2\n", "uses normal -2"},
      {"v 0 0 0\nf 1 1", "line 2: a face needs three vertices"},
      {"v 0 0 0\n", "no faces"}};
  for (const auto& [text, message] : kCases)
    EXPECT_THAT(refusal(text, "test.obj"), HasSubstr(message));
}

TEST(VertexText, ReadsRowsHoweverTheyAreSpaced) {
  const formats::Mesh mesh =
      parse(
          "\xEF\xBB\xBF\r\nvertex count :\t3\r\nData:\r\n1 2 3 4 5 6 7 8 \r\n\r\n"
          "0\t0 0 0 0 0 0 0\r\n 0 0 0 0 0 0 0 1e0",
          "cube")
          .meshes.at(0);
  EXPECT_THAT(mesh.positions, ElementsAre(IsAt(1, 2, 3), IsAt(0, 0, 0), IsAt(0, 0, 0)));
  EXPECT_THAT(mesh.tex_coords.at(0).values, ElementsAre(4, 5, 0, 0, 0, 0));
  EXPECT_THAT(mesh.normals, ElementsAre(IsAt(6, 7, 8), IsAt(0, 0, 0), IsAt(0, 0, 1)));
}

TEST(VertexText, RefusesDamageByLineAndCause) {
  const std::string head = "Vertex Count: 3\nData:\n", row = "0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0\n";
  const std::pair<std::string, const char*> kCases[] = {
      {"Shopping list", "line 1: vertex text starts with"},
      {"Vertex Count: 4\nData:\n", "not a multiple of 3"},
      {"Vertex Count: 3000000000\nData:\n", "more than the file has room for"},
      {head + row + row, "ends after 2 of 3 rows"},
      {head + row + row + "0 0 0", "line 5: expected a number"},
      {head + row + "0 " + row + row, "line 4: a row has 8 numbers"},
      {head + row + row + row + row, "line 6: there are more rows"}};
  for (const auto& [text, message] : kCases)
    EXPECT_THAT(refusal(text, "test.txt"), HasSubstr(message));
}

}  // namespace
}  // namespace rast8::test
