// Captures: what they record, keep and refuse.
#include "app/capture/identify.h"
#include "app/capture/needs.h"
#include "tests/compare/fixture.h"

namespace rast8::capture {
namespace {

using test::throws_saying;
using ::testing::HasSubstr;

class CaptureSession : public test::CaptureFixture {
 protected:
  CapturedScene recorded(const std::string& name) const {
    return read_capture_set(captured_).value_or(CaptureSet()).scenes.at(name);
  }
};

TEST_F(CaptureSession, DrawsAgainOnlyWhatIsNoLongerGood) {
  const scene::NamedFile file = write_scene("a");
  EXPECT_EQ(capture_scene(file), SceneOutcome::kCaptured);
  EXPECT_EQ(recorded("a").source, "../scenes/a.toml");
  EXPECT_EQ(capture_scene(file), SceneOutcome::kKept);
  EXPECT_EQ(capture_scene(write_scene("a", 0)), SceneOutcome::kCaptured);
  save_picture({4, 4}, captured_ / "a.png");
  EXPECT_EQ(capture_scene(file), SceneOutcome::kCaptured);
}

TEST_F(CaptureSession, ASkippedSceneHasItsReasonAndNoOldPicture) {
  capture_scene(write_scene("a"));
  EXPECT_EQ(capture_scene(write_scene("a", 0), "no such format"), SceneOutcome::kSkipped);
  EXPECT_EQ(recorded("a").skipped, "no such format");
  EXPECT_FALSE(exists(captured_ / "a.png"));
}

TEST_F(CaptureSession, ABrokenSceneIsSkippedButCostsNoPicture) {
  const scene::NamedFile good = write_scene("a");
  capture_scene(good);
  EXPECT_EQ(capture_scene({write("b.toml", "format = 7"), "b"}), SceneOutcome::kSkipped);
  EXPECT_THAT(recorded("b").skipped, HasSubstr("does not load"));
  write(good.path, "format = 7");
  EXPECT_ANY_THROW(capture_scene(good));
  EXPECT_EQ(recorded("a").skipped, "");
  EXPECT_TRUE(exists(captured_ / "a.png"));
}

TEST_F(CaptureSession, TheFolderIsTruthfulWhileASceneIsDrawn) {
  const auto draw = [&](const std::filesystem::path&, const std::filesystem::path&) {
    EXPECT_THAT(recorded("a").skipped, HasSubstr("interrupted"));
    return std::nullopt;
  };
  Session(captured_, test::mock_capture_set()).capture(write_scene("a"), draw);
  EXPECT_THAT(recorded("a").skipped, HasSubstr("no picture"));
}

TEST_F(CaptureSession, NeverMixesWithOtherPictures) {
  capture_scene(write_scene("a"));
  CaptureSet other = test::mock_capture_set();
  other.provenance.libraries[0].sha256 = "00";
  EXPECT_THAT([&] { Session(captured_, other); }, throws_saying("provenance differs"));
  remove(captured_ / kManifestName);
  EXPECT_THAT([&] { Session(captured_, other); }, throws_saying("holds pictures"));
}

TEST_F(CaptureSession, ALaterRunCannotTakeAnotherScenesName) {
  capture_scene(write_scene("a"));
  const std::filesystem::path other = write_scene("elsewhere/a", 0).path;
  for (const char* name : {"a", "A"}) {
    EXPECT_THAT([&] { capture_scene({other, name}); }, throws_saying("would replace"));
  }
  EXPECT_EQ(recorded("a").source, "../scenes/a.toml");
  remove(folder_.path / "scenes/a.toml");  // So it has moved.
  EXPECT_EQ(capture_scene({other, "a"}), SceneOutcome::kCaptured);
}

TEST_F(CaptureSession, RefusesAManifestThatCannotBeTrue) {
  const auto read = [&] { read_capture_set(folder_.path); };
  CaptureSet set = test::mock_capture_set();
  set.provenance.device = "REF";
  write_capture_set(set, folder_.path);
  EXPECT_THAT(read, throws_saying("d3dref8.dll"));

  set = test::mock_capture_set();
  set.scenes["../elsewhere"] = {};
  write_capture_set(set, folder_.path);
  EXPECT_THAT(read, throws_saying("not a scene's name"));

  for (const std::string& text :
       {std::string("{\"format\": 1"), std::string("{\"format\": 1}"), std::string(100'000, '[')}) {
    write(kManifestName, text);
    EXPECT_THAT(read, throws_saying("capture.json"));
  }
  write(kManifestName, R"({"format": 2})");
  EXPECT_THAT(read, throws_saying("needs a newer rast8"));
}

TEST(Identify, SaysRefOnlyIfItsLibraryIsBehindTheDevice) {
  Provenance provenance = test::mock_capture_set().provenance;
  const auto check = [&] { require_genuine(provenance); };
  EXPECT_NO_THROW(check());
  provenance.device = "REF";
  EXPECT_THAT(check, throws_saying("DirectX 8.1 SDK"));
  provenance.libraries.push_back({.name = "d3dref8.dll"});
  EXPECT_NO_THROW(check());
  provenance.libraries[0].wine_builtin = true;
  EXPECT_THAT(check, throws_saying("not REF"));
}

TEST(Identify, RefusesOurOwnDevice) {
  D3DADAPTER_IDENTIFIER8 identifier{};
  ComPtr(Direct3DCreate8(D3D_SDK_VERSION))->GetAdapterIdentifier(0, 0, &identifier);
  Provenance provenance = test::mock_capture_set().provenance;
  provenance.adapter = describe_adapter(identifier);
  EXPECT_THAT([&] { require_genuine(provenance); }, throws_saying("rast8's own"));
}

TEST(Identify, RecordsEveryCap) {
  D3DCAPS8 caps{};
  caps.RasterCaps = 0x00772199;
  caps.MaxPointSize = 64.5F;
  const auto described = describe_caps(caps);
  EXPECT_EQ(described.size(), sizeof(caps) / sizeof(DWORD));
  EXPECT_EQ(described.at("RasterCaps"), "0x00772199");
  EXPECT_EQ(described.at("MaxPointSize"), "64.5");
}

TEST(Needs, NameTheCapThatADeviceLacks) {
  D3DCAPS8 ours{};
  headless_device(1, 1)->GetDeviceCaps(&ours);
  D3DCAPS8 poor = ours;
  poor.RasterCaps = 0;
  poor.TextureOpCaps &= ~DWORD{D3DTEXOPCAPS_LERP};
  poor.MaxTextureBlendStages = 2;
  poor.MaxUserClipPlanes = 0;
  const std::pair<std::string, std::string> cases[] = {
      {"ZBIAS = 1", "D3DPRASTERCAPS_ZBIAS"},
      {"ZENABLE = 'USEW'", "D3DPRASTERCAPS_WBUFFER"},
      {"stage0.COLOROP = 'LERP'", "D3DTEXOPCAPS_LERP"},
      {"stage2.COLOROP = 'ADD'", "3 texture stages"},
      {"clip_planes = [[1, 0, 0, 0]]", "1 clip planes"},
      {"ZBIAS = 0\nstage1.COLOROP = 'MULTIPLYADD'", "nothing"},
  };
  for (const auto& [keys, need] : cases) {
    const auto scene =
        scene::parse_scene("format = 1\n[[step]]\nshape = 'plane'\n" + keys, "s.toml");
    EXPECT_THAT(find_unmet_need(scene, poor).value_or("nothing"), HasSubstr(need));
    EXPECT_EQ(find_unmet_need(scene, ours), std::nullopt);
  }
}

}  // namespace
}  // namespace rast8::capture
