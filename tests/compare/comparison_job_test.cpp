// Comparing files and folders, and the reports.
#include <nlohmann/json.hpp>

#include "app/compare/report.h"
#include "formats/image/bitmap.h"
#include "tests/compare/fixture.h"

namespace rast8::compare {
namespace {

using test::throws_saying;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// "name:status" for each entry, in order.
std::string outline(const Report& report) {
  std::string text;
  for (const Entry& entry : report.entries) {
    text += (text.empty() ? "" : " ") + entry.name + ":" + status_name(entry.status);
  }
  return text;
}

class CompareJob : public test::CaptureFixture {
 protected:
  void put(const std::string& name, std::uint32_t color = kColor, int width = 4) const {
    Picture picture(width, 4, color);
    picture.has_alpha = true;
    save_picture(picture, folder_.path / name);
  }

  std::filesystem::path a_ = folder_.path / "a";
  std::filesystem::path b_ = folder_.path / "b";
};

TEST_F(CompareJob, FoldersFailByNameAndWorstFirst) {
  for (const std::string name : {"equal", "deep/near", "far", "further", "size", "only-a", "bad"}) {
    put("a/" + name + ".png");
  }
  put("b/equal.PNG");
  put("b/deep/near.png", kColor + 1);
  put("b/far.png", kColor + 5);
  put("b/further.png", kColor + 50);
  put("b/size.png", kColor, 5);
  put("b/only-b.png");
  put("b/far.diff.png");
  write("b/bad.png", "not a picture");
  write("b/._equal.png", "a resource fork");
  const Report report = run_comparison({a_, b_, {}, {{.channel = 1}}});
  EXPECT_EQ(outline(report),
            "bad:unreadable only-a:missing only-b:missing size:different further:different "
            "far:different deep/near:close equal:equal");
  EXPECT_FALSE(report.passed());
}

TEST_F(CompareJob, PairsABitmapWithAPngAndAnImageWithAFolder) {
  put("a/shot.png");
  put("a/other.png");
  create_directories(b_);
  formats::write_file(b_ / "shot.bmp",
                      formats::encode_bmp(formats::load_bitmap(a_ / "shot.png").view()));
  EXPECT_EQ(outline(run_comparison({b_ / "shot.bmp", a_})), "shot:equal");
  EXPECT_TRUE(run_comparison({b_ / "shot.bmp", a_ / "other.png"}).passed());
  put("b/shot.png");
  EXPECT_THAT([&] { run_comparison({a_, b_}); }, throws_saying("same name"));
}

TEST_F(CompareJob, ComparesAlphaOnlyOnRequest) {
  put("a/x.png");
  put("b/x.png", kColor & 0x80FFFFFF);
  EXPECT_TRUE(run_comparison({a_, b_}).passed());
  EXPECT_FALSE(run_comparison({.reference = a_, .result = b_, .alpha = true}).passed());
}

TEST_F(CompareJob, ComparingNothingIsNeverAPass) {
  create_directories(a_);
  EXPECT_THAT([&] { run_comparison({a_, a_}); }, throws_saying("neither folder"));
  EXPECT_THAT([&] { run_comparison({a_, b_}); }, throws_saying("no such file"));
  EXPECT_THAT([&] { run_comparison({a_}); }, throws_saying("--scenes"));
  capture_scene(write_scene("x"), "no such format");
  EXPECT_FALSE(run_comparison({captured_, a_}).passed());
}

TEST_F(CompareJob, ASkippedSceneIsListedAndANewOneIsMissing) {
  capture_scene(write_scene("drawn"));
  capture_scene(write_scene("refused"), "no such format");
  const Request request{captured_, {}, {folder_.path / "scenes"}};
  const Report report = run_comparison(request);
  EXPECT_EQ(outline(report), "refused:skipped drawn:equal");
  EXPECT_THAT(report.entries[0].message, HasSubstr("no such format"));
  EXPECT_TRUE(report.passed());
  write_scene("new");
  EXPECT_EQ(outline(run_comparison(request)), "new:missing refused:skipped drawn:equal");
}

TEST_F(CompareJob, AStaleCaptureFailsThoughThePicturesAgree) {
  capture_scene(write_scene("x"));
  put("b/x.png");
  EXPECT_EQ(outline(run_comparison({captured_, b_})), "x:equal");
  std::filesystem::copy(captured_, a_);

  write_scene("x", kColor - 0x01000000);
  EXPECT_EQ(outline(run_comparison({captured_, b_})), "x:stale");
  EXPECT_EQ(outline(run_comparison({b_ / "x.png", captured_ / "x.png"})), "x:stale");

  capture_scene({folder_.path / "scenes/x.toml", "x"});
  remove_all(folder_.path / "scenes");
  EXPECT_EQ(outline(run_comparison({a_, captured_})), "x:stale");
  EXPECT_THAT(run_comparison({a_, b_}).warnings, ::testing::ElementsAre(HasSubstr("--scenes")));
}

TEST_F(CompareJob, APictureThatTheDeviceDidNotDrawFails) {
  capture_scene(write_scene("x"));
  for (const std::string name : {"captured/x", "captured/y", "b/x", "b/y"}) put(name + ".png", 0);
  EXPECT_EQ(outline(run_comparison({captured_, b_})), "x:stale y:stale");
}

TEST_F(CompareJob, JsonHasTheFiguresAndTheProvenance) {
  capture_scene(write_scene("x"));
  put("b/x.png", kColor + 3);
  const auto json = nlohmann::json::parse(json_report(run_comparison({captured_, b_})));
  EXPECT_EQ(json["passed"], false);
  EXPECT_EQ(json["reference"]["provenance"]["adapter"]["description"], "Mock adapter");
  EXPECT_TRUE(json["result"]["provenance"].is_null());
  const nlohmann::json& image = json["images"][0];
  EXPECT_EQ(image["failing"], 16);
  EXPECT_EQ(image["worst"]["result"], "0xFF204063");
  EXPECT_NEAR(image["psnr"].get<double>(), 43.36, 0.01);
}

TEST_F(CompareJob, HtmlHoldsItsPicturesAndKeepsTextAsText) {
  put("a/x.png");
  put("b/x.png", kColor + 3);
  Report report = run_comparison({.reference = a_, .result = b_, .with_images = true});
  const std::string hostile = "<u a='b'>\"&{}";
  capture::CaptureSet set = test::mock_capture_set();
  set.note = set.program = set.provenance.os = set.provenance.adapter.description = hostile;
  set.provenance.caps[hostile] = set.provenance.libraries[0].path = hostile;
  report.reference = {hostile, set};
  report.entries[0].name = report.entries[0].message = hostile;
  report.warnings = {hostile};
  EXPECT_THAT(html_report(report),
              AllOf(Not(HasSubstr("<u ")), HasSubstr("&lt;u a=&#39;b&#39;&gt;&quot;&amp;{}"),
                    HasSubstr("alt=\"Heat map\" src=\"data:image/png;base64,iVBORw0KGgo"),
                    HasSubstr("<th>d3d8.dll"), Not(HasSubstr("http:"))));
}

}  // namespace
}  // namespace rast8::compare
