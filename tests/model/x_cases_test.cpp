// The files of x-cases/, each with one quirk of a real exporter.
#include <sstream>

#include "base/float_color.h"
#include "tests/model/fixture.h"

namespace rast8::test {
namespace {

TEST(XCases, HaveTheExpectedFigures) {
  std::istringstream table(contents_of(x_case("expected.tsv")));
  int files = 0;
  std::string file, rest;
  std::size_t triangles = 0, materials = 0, frames = 0, bones = 0, sets = 0;
  for (; std::getline(table, rest) &&
         table >> file >> triangles >> materials >> frames >> bones >> sets;
       ++files) {
    const Model model(x_case(file));
    EXPECT_THAT((std::vector{model.triangle_count(), model.materials().size(),
                             model.frames().size(), model.bone_count(), model.animations().size()}),
                ElementsAre(triangles, materials, frames, bones, sets))
        << file;
  }
  EXPECT_EQ(files, 25);
}

TEST(XCases, ArePlacedByTheirFrames) {
  const struct {
    const char* file;
    float left, right, bottom, top;
  } kCases[] = {
      {"matrix-single-semicolon.x", 2, 3, 0, 1}, {"matrix-semicolon-separated.x", 2, 3, 0, 1},
      {"mesh-references.x", -2, 3, 0, 1},        {"nested-frames-polygons.x", 1, 3.5f, 1.8f, 3.2f},
      {"skin-bone-without-frame.x", 0, 1, 0, 1}, {"skin-empty-weights.x", 0, 1, 0, 1}};
  for (const auto& [file, left, right, bottom, top] : kCases) {
    const ModelBounds bounds = Model(x_case(file)).bounds();
    EXPECT_THAT(bounds.min, IsAt(left, bottom, 0)) << file;
    EXPECT_THAT(bounds.max, IsAt(right, top, 0)) << file;
  }
}

TEST(XCases, GiveEachFaceItsMaterial) {
  constexpr std::uint32_t kRed = 0xFFFF0000, kGreen = 0xFF00FF00, kBlue = 0xFF0000FF;
  const struct {
    const char* file;
    std::uint32_t first, second;
  } kCases[] = {{"material-references.x", kBlue, kGreen},
                {"material-list-double-semicolon.x", kRed, kGreen},
                {"material-list-one-index.x", kGreen, kGreen},
                {"binary-unknown-object.x", kBlue, kGreen},
                {"binary-material-references.x", kBlue, kGreen}};
  for (const auto& [file, first, second] : kCases) {
    const formats::Model model = formats::load_model(x_case(file));
    std::vector<std::uint32_t> colors;
    for (const std::uint32_t attribute : model.meshes[0].attributes) {
      colors.push_back(pack_color(model.materials[model.meshes[0].materials[attribute]].diffuse));
    }
    EXPECT_THAT(colors, ElementsAre(first, second)) << file;
  }
}

TEST(XCases, KeepTheirVertexAttributes) {
  const auto mesh_of = [](const char* file) { return formats::load_model(x_case(file)).meshes[0]; };
  EXPECT_THAT(mesh_of("vertex-colours.x").diffuse, ElementsAre(0xFFFF0000, 0xFF00FF00, 0xFF0000FF));
  for (const char* file : {"decldata-normals-uv.x", "fvfdata-uv.x", "identifier-case.x"}) {
    EXPECT_THAT(mesh_of(file).tex_coords.at(0).values, ElementsAre(0, 1, 0, 0, 1, 0, 1, 1)) << file;
  }
  for (const char* file : {"decldata-normals-uv.x", "identifier-case.x"}) {
    EXPECT_THAT(mesh_of(file).normals, testing::AllOf(SizeIs(4), testing::Each(IsAt(0, 0, -1))))
        << file;
  }
  // Every side of the cube shows the whole texture.
  const formats::Mesh cube = mesh_of("abbreviated-cube-no-material.x");
  constexpr float kSide[] = {0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1};
  for (std::size_t i = 0; i < 72; ++i) {
    EXPECT_EQ(cube.tex_coords.at(0).values.at(std::size_t{cube.indices.at(i / 2)} * 2 + i % 2),
              kSide[i % 12]);
  }
}

TEST(XCases, FindTheirTextures) {
  const Model tiles(x_case("texture-names.x"), {.require_textures = true});
  ASSERT_THAT(tiles.textures(), SizeIs(6));
  for (const ModelTexture& texture : tiles.textures())
    EXPECT_EQ(texture.path, x_case("checker.bmp"));
  EXPECT_FALSE(tiles.materials()[6].texture);
  EXPECT_THAT(tiles.files(), SizeIs(2));

  const std::filesystem::path japanese = x_case("texture-name-shift-jis.x");
  EXPECT_THAT(Model(japanese).warnings(), ElementsAre(HasSubstr("--encoding")));
  EXPECT_EQ(Model(japanese, {.encoding = "Shift_JIS"}).textures().at(0).path, x_case("表.bmp"));
}

// A cut that falls between top-level objects leaves a valid file, with less in it.
TEST(XCases, AreRefusedWhereverTheyAreCutInsideAnObject) {
  for (const char* file :
       {"identifier-case.x", "decldata-normals-uv.x", "skin-bone-without-frame.x",
        "animation-only.x", "binary-unknown-object.x", "compressed-binary-blocks.x"}) {
    const std::string whole = contents_of(x_case(file));
    const std::size_t last_brace = whole.find_last_not_of(std::string_view("\n\0", 2));
    for (std::size_t size = 1; size <= last_brace; ++size) {
      const std::string message = refusal(whole.substr(0, size));
      ASSERT_TRUE(message.starts_with("test.x: line ") || message.starts_with("test.x: offset "))
          << file << " cut to " << size << ": " << message;
    }
  }
}

}  // namespace
}  // namespace rast8::test
