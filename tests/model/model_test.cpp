// The Model class: posing, normals, textures and drawing.
#include <rast8/testing.h>

#include "tests/model/fixture.h"

namespace rast8::test {
namespace {

D3DVECTOR posed_corner(Model& model, double seconds, std::size_t vertex,
                       std::size_t animation = 0) {
  model.pose(seconds, animation);
  return model.posed_vertices(0).at(vertex).position;
}

std::string x_material(const std::string& color, const std::string& texture = "") {
  return "MeshMaterialList { 1; 1; 0; Material { " + color + " TextureFilename { \"" + texture +
         "\"; } } }";
}

TEST(Posing, InterpolatesPositionsAndMatricesAtTheFilesRate) {
  Model model(x_case("animation-sets-and-ticks.x"));
  EXPECT_EQ(model.animations().at(0).seconds, 2);
  for (const auto& [seconds, x] : {std::pair{0., 0}, {1., 2}, {2., 4}, {2.5, 1}, {-0.5, 3}}) {
    EXPECT_THAT(posed_corner(model, seconds, 0), IsAt(x, 0, 0)) << seconds;
  }
  EXPECT_THAT(posed_corner(model, 0.5, 0, model.find_animation("lift")), IsAt(0, 1, 0));
  EXPECT_THAT(model.animation_bounds(0).max, IsAt(5, 1, 0));
  model.pose_at_rest();
  EXPECT_THAT(model.bounds().max, IsAt(1, 1, 0));

  EXPECT_EQ(model.find_animation("1"), 1u);
  EXPECT_THAT([&] { model.find_animation("Run"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("the model has Slide, Lift")));
}

// D3DX reads a key's quaternion conjugated, so this one turns x towards -y.
TEST(Posing, TurnsAtAnEvenRateWithoutScaling) {
  Model model(x_case("animation-quaternion-not-unit.x"));
  EXPECT_THAT(posed_corner(model, 1, 2), IsAt(0, -1, 0));
  EXPECT_THAT(posed_corner(model, 1.0 / 3, 2), IsAt(std::sqrt(0.75), -0.5, 0));
}

TEST(Posing, KeepsWhatTheKeysDoNotSet) {
  // At rest the frame doubles, turns x to y, and moves 5 along z.
  const auto corner_with = [](const std::string& keys) {
    Model model = ModelFolder().load_x(
        "Frame F { FrameTransformMatrix { 0,2,0,0, -2,0,0,0, 0,0,2,0, 0,0,5,1; }" + x_triangle() +
        "Animation { {F} AnimationKey { " + keys + " } } }");
    return posed_corner(model, 0.5, 2);
  };
  EXPECT_THAT(corner_with("0; 1; 0; 4; 1,0,0,0;"), IsAt(2, 0, 5));
  EXPECT_THAT(corner_with("1; 2; 4800; 3; 4,1,1; 0; 3; 2,1,1;"), IsAt(0, 3, 5));
  EXPECT_THAT(corner_with("2; 1; 0; 3; 7,0,0;"), IsAt(7, 2, 0));
  EXPECT_THAT(corner_with("3; 1; 0; 16;" + x_translation(0, 0, 1)), IsAt(1, 0, 1));
}

TEST(Posing, BlendsBonesAndFollowsSplitVertices) {
  const std::string bones = "SkinWeights { \"A\"; 2; 0,1; 1,0.25;" + x_translation(0, 0, -1) +
                            "} SkinWeights { \"b\"; 1; 1; 0.75;" + x_translation(0, 0, 0) + "}";
  const Model model =
      ModelFolder().load_x("Frame A { FrameTransformMatrix {" + x_translation(4, 0, 1) +
                           "} Frame B { FrameTransformMatrix {" + x_translation(4, 0, -1) +
                           "} } } Frame Body { FrameTransformMatrix {" + x_translation(0, 9, 0) +
                           "} Mesh { 3; 0;0;0; 0;1;0; 1;0;0; 2; 3;0,1,2; 3;2,1,0;" + bones + "} }");
  const std::vector<ModelVertex> vertices = model.posed_vertices(0);
  std::vector<D3DVECTOR> corners;
  for (const std::uint32_t index : model.indices(0)) corners.push_back(vertices.at(index).position);
  EXPECT_THAT(vertices, SizeIs(6));
  EXPECT_THAT(corners, ElementsAre(IsAt(4, 0, 0), IsAt(7, 1, 0), IsAt(1, 9, 0), IsAt(1, 9, 0),
                                   IsAt(7, 1, 0), IsAt(4, 0, 0)));
}

TEST(Posing, GivesEachFigureItsOwnBones) {
  const Model model = ModelFolder().load_x(
      "Frame Figure {" +
      x_triangle("SkinWeights { \"Bone\"; 3; 0,1,2; 1,1,1;" + x_translation(0, 0, 0) + "}") +
      "Frame Bone {} } Frame { {Figure} } Frame { FrameTransformMatrix {" + x_translation(5, 0, 0) +
      "} {Figure} }");
  EXPECT_THAT(model.posed_vertices(0).at(0).position, IsAt(0, 0, 0));
  EXPECT_THAT(model.posed_vertices(1).at(0).position, IsAt(5, 0, 0));
}

TEST(Posing, LeavesACopyAlone) {
  Model model(x_case("animation-sets-and-ticks.x"));
  model.pose(1);
  const Model copy = model;
  model.pose(2);
  EXPECT_THAT(copy.bounds().min, IsAt(2, 0, 0));
}

TEST(ComputedNormals, AreSharpOnABoxAndSmoothOnAGentleRidge) {
  const std::vector<ModelVertex> box = Model(x_case("abbreviated-cube.x")).posed_vertices(0);
  for (const auto& [p, n] : box) {
    EXPECT_EQ(std::abs(n.x) + std::abs(n.y) + std::abs(n.z), 1);
    EXPECT_EQ(p.x * n.x + p.y * n.y + p.z * n.z, 1);
  }
  const Model ridge = ModelFolder().load_x(
      "Mesh { 6; 0;0;0; 0;1;0; 3;0;1;  0;1;0; 0;0;0; -3;0;1; 2; 3;0,1,2; 3;3,4,5; }");
  EXPECT_THAT(ridge.posed_vertices(0).at(0).normal, IsAt(0, 0, -1));
}

TEST(TextureSearch, FindsWhatTheAuthorMeant) {
  const std::pair<const char*, const char*> kCases[] = {
      {"Skins\\\\Red\\HERO.bmp", "data/models/skins/red/hero.bmp"},
      {"..\\art\\hero.bmp", "data/art/hero.bmp"},
      {"C:\\Users\\me\\game\\data\\art\\hero.bmp", "data/art/hero.bmp"},
      {"/home/me/hero.psd", "data/models/Hero.PNG"},
      {"hero.bmp", "data/Textures/hero.bmp"},
      {"\\\\studio\\share\\hero.bmp ", "data/models/hero.bmp"}};
  for (const auto& [name, place] : kCases) {
    const ModelFolder folder;
    const std::filesystem::path image = folder.write(place, contents_of(x_case("checker.bmp")));
    const Model model(
        folder.write("data/models/a.x", x_text(x_triangle(x_material("1;1;1;1;", name)))),
        {.require_textures = true});
    EXPECT_TRUE(std::filesystem::equivalent(model.textures().at(0).path, image)) << name;
  }
}

TEST(TextureSearch, NamesWhatIsMissingBrokenOrGuessed) {
  const ModelFolder folder;
  folder.write("broken.bmp", "BM");
  folder.write("old/moved.bmp", contents_of(x_case("checker.bmp")));
  for (const std::string name : {"not there 5f3a.bmp", "broken.bmp", "moved.bmp"}) {
    const std::string mesh = x_triangle(x_material("1;1;1;1;", name));
    EXPECT_THAT(folder.load_x(mesh).warnings(), ElementsAre(HasSubstr(name)));
    EXPECT_THROW(folder.load_x(mesh, {.require_textures = true}), std::runtime_error);
  }
  EXPECT_THROW(folder.load_x(x_triangle(), {.texture = folder.path / "gone.bmp"}),
               std::runtime_error);
}

// Clip space is the model's, and full ambient light shows each material's own colour.
class ModelDrawing : public testing::Test {
 protected:
  std::uint32_t draw_and_read(Model& model, int x = 5, int y = 3,
                              const ModelDrawOptions& options = {}) {
    D3DXMATRIX identity;
    device_->SetRenderState(D3DRS_AMBIENT, 0xFFFFFFFF);
    device_->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0xFF0000FF, 1, 0);
    device_->BeginScene();
    model.draw(*device_, *D3DXMatrixIdentity(&identity), options);
    device_->EndScene();
    return read_back_buffer(*device_).at(x, y) & 0xFFFFFF;
  }

  std::uint32_t color_of(const std::string& children, const ModelOptions& options = {}) {
    Model model = ModelFolder().load_x(x_triangle(children), options);
    return draw_and_read(model);
  }

  ComPtr<IDirect3DDevice8> device_ = headless_device(8, 8);
};

TEST_F(ModelDrawing, ShowsMaterialsVertexColorsAndTextures) {
  const auto painted = [](const std::string& c) {
    return "MeshVertexColors { 3; 0;" + c + "1;" + c + "2;" + c + "}";
  };
  EXPECT_EQ(color_of(""), 0xFFFFFFu);
  EXPECT_EQ(color_of(x_material("1;0;0;0;")), 0xFF0000u);
  EXPECT_EQ(color_of(x_material("1;0;0;1;") + painted("0;1;0;0;")), 0x00FF00u);
  EXPECT_EQ(color_of(x_material("1;0;0;1;") + painted("1;1;1;1;")), 0xFF0000u);
  EXPECT_EQ(color_of("", {.texture = x_case("表.bmp")}),
            load_picture(x_case("表.bmp")).at(0, 0) & 0xFFFFFF);
}

TEST_F(ModelDrawing, BlendsTranslucentPartsLastAndRestoresTheStates) {
  Model model = ModelFolder().load_x(x_triangle(x_material("1;0;0;0.2;")) +
                                     x_triangle(x_material("0;1;0;1;")));
  EXPECT_EQ(draw_and_read(model), 0x33CC00u);
  DWORD blending = TRUE;
  device_->GetRenderState(D3DRS_ALPHABLENDENABLE, &blending);
  EXPECT_FALSE(blending);
  EXPECT_EQ(draw_and_read(model, 5, 3, {.blending = false}), 0xFF0000u);
}

TEST_F(ModelDrawing, SkinsAgainForEachPose) {
  Model model = ModelFolder().load_x(
      "Frame Bone {}" +
      x_triangle("SkinWeights { \"Bone\"; 3; 0,1,2; 1,1,1;" + x_translation(0, 0, 0) + "}") +
      "Animation { {Bone} AnimationKey { 2; 2; 0;3;0,0,0; 4800;3;-1,0,0; } }");
  EXPECT_EQ(draw_and_read(model, 1, 3), 0x0000FFu);
  model.pose(1);
  EXPECT_EQ(draw_and_read(model, 1, 3), 0xFFFFFFu);
}

TEST_F(ModelDrawing, LetsGoOfTheDevice) {
  Model model(model_asset("lighthouse.x"));
  draw_and_read(model);
  model.release_device();
  EXPECT_EQ(device_.release()->Release(), 0u);
}

}  // namespace
}  // namespace rast8::test
