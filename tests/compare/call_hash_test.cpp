// The hash of a scene's calls follows what a device sees, and not the scene's text.
#include "app/capture/call_hash.h"

#include <gtest/gtest.h>

#include <set>

#include "app/scene/load.h"

namespace rast8::capture {
namespace {

constexpr std::string_view kHashedScene = R"(format = 1
target = { size = [8, 8], format = "X8R8G8B8", depth = "D16" }
camera = { eye = [0, 0, -3] }
lights.sun = { direction = [0, 0, 1] }
palettes.main = [[0xff111111]]
textures.flat = { texels = [[1, 2], [3, 4]], mips = [5], lod = 0 }
textures.cube = { type = "CUBETEXTURE", size = [1, 1], texels = [11, 12, 13, 14, 15, 16] }
textures.box = { type = "VOLUMETEXTURE", size = [1, 1, 2], texels = [[21], [22]] }
textures.one = { usage = "RENDERTARGET", size = [4, 4] }
textures.two = { usage = "RENDERTARGET", size = [4, 4] }
[[step]]
clear = { color = 0xff000040, rects = [[0, 0, 3, 3]] }
target = "one"
[[step]]
fvf = "XYZ"
vertices = [[0, 0, 0], [0, 1, 0], [1, 0, 0.5]]
indices = [0, 1, 2]
viewport = [0, 0, 7, 7]
WORLD = { scale = 2 }
TEXTURE1 = { scale = 3 }
ALPHAREF = 9
clip_planes = [[1, 0, 0, 4]]
material = { power = 6 }
stage0 = { texture = "flat", ADDRESSU = "CLAMP" }
stage1.texture = "cube"
stage2.texture = "box"
stage3.texture = 'one'
)";

std::string hash_edited(std::string_view from, std::string_view to) {
  std::string text(kHashedScene);
  text.replace(text.find(from), from.size(), to);
  return hash_calls(scene::parse_scene(text, "scene.toml"));
}

TEST(CallHash, ChangesWithAnythingThatADeviceSees) {
  const std::pair<std::string_view, std::string_view> edits[] = {
      {"[8, 8]", "[8, 9]"},
      {"X8R8G8B8", "R5G6B5"},
      {"D16", "D24S8"},
      {"-3]", "-4]"},
      {"[0, 0, 1]", "[0, 1, 1]"},
      {"0xff111111", "0xff111112"},
      {"[3, 4]", "[3, 5]"},
      {"[5]", "[6]"},
      {"lod = 0", "lod = 1"},
      {"15, 16", "15, 17"},
      {"[22]", "[23]"},
      {"0xff000040", "0xff000041"},
      {"3, 3]]", "3, 2]]"},
      {"\"one\"", "\"two\""},
      {"'one'", "'two'"},
      {"0.5", "0.50001"},
      {"[0, 1, 2]", "[0, 2, 1]"},
      {"7, 7", "7, 6"},
      {"scale = 2", "scale = 4"},
      {"scale = 3", "scale = 4"},
      {"= 9", "= 10"},
      {"0, 4]]", "0, 5]]"},
      {"power = 6", "power = 7"},
      {"CLAMP", "MIRROR"},
      {"fvf =", "draw = 'LINESTRIP'\nfvf ="},
  };
  std::set<std::string> hashes{hash_edited("", "")};
  for (const auto& [from, to] : edits)
    EXPECT_TRUE(hashes.insert(hash_edited(from, to)).second) << to;
}

TEST(CallHash, SeesEachPoseOfAModelThatIsDrawnTwice) {
  const auto hash = [](const std::string& second) {
    return hash_calls(scene::parse_scene(
        "format = 1\ndefaults.model = 'figure.x'\nstep = [{}, { animation = '" + second + "' }]",
        RAST8_SOURCE_DIR "/assets/models/scene.toml"));
  };
  EXPECT_NE(hash("Walk"), hash("Wave"));
}

TEST(CallHash, IsBlindToHowTheSceneIsWritten) {
  const std::pair<std::string_view, std::string_view> edits[] = {
      {"format = 1", "# A comment.\r\nformat = 1\ndescription = 'New words'"},
      {"ALPHAREF = 9", "ZFUNC = 'LESSEQUAL'\nALPHAREF = 0x09\nname = 'Triangle'"},
      {"lights.sun", "lights.moon"},
      {"[[0, 0, 0], [0, 1, 0], [1, 0, 0.5]]", "'''\n0 0 0\n0 1 0\n1 0 5e-1\n'''"},
  };
  for (const auto& [from, to] : edits) EXPECT_EQ(hash_edited(from, to), hash_edited("", "")) << to;
}

}  // namespace
}  // namespace rast8::capture
