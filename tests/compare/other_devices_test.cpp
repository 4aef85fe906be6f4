// Holds rast8's pictures to those that other devices drew, in golden/wine and golden/d3d8-ref.
#include <gmock/gmock.h>
#include <rast8/testing.h>
#include <toml++/toml.h>

#include "app/compare/comparison_job.h"
#include "app/scene/forwarding_device.h"
#include "app/scene/load.h"
#include "app/scene/player.h"
#include "app/scene/scene_files.h"
#include "formats/file/file.h"
#include "formats/file/path.h"

namespace rast8::compare {
namespace {

std::filesystem::path in_source(const char* path) {
  return formats::path_from_utf8(RAST8_SOURCE_DIR) / path;
}

// The parts of a scene where a device is known to differ. None means all of it.
using KnownDifferences = std::map<std::string, std::vector<PixelRect>>;

KnownDifferences read_differences(const std::filesystem::path& file) {
  if (!exists(file)) return {};
  KnownDifferences differences;
  for (const auto& [name, entry] : toml::parse(formats::as_text(formats::read_file(file)))) {
    EXPECT_TRUE(entry.at_path("why").is_string()) << name << " gives no reason";
    std::vector<PixelRect>& rects = differences[std::string(name)];
    for (std::size_t i = 0; const auto rect = entry.at_path("where")[i]; ++i) {
      rects.push_back(
          {rect[0].value_or(0), rect[1].value_or(0), rect[2].value_or(0), rect[3].value_or(0)});
    }
  }
  return differences;
}

// Every scene must be in the capture and up to date, and agree with it wherever `differences` does
// not say otherwise. An excuse that is no longer needed fails too.
void expect_agreement(const std::filesystem::path& folder, KnownDifferences differences,
                      const char* how_to_capture) {
  const Request request{folder,
                        {},
                        {in_source("assets/scenes"), in_source("assets/calibration")},
                        {Tolerance::cross_device()}};
  std::map<std::string, std::filesystem::path> files;
  for (const scene::NamedFile& file : scene::find_scenes(request.scenes))
    files[file.name] = file.path;

  const Report report = run_comparison(request);
  for (Entry entry : report.entries) {
    if (entry.status == Status::kMissing || entry.status == Status::kStale) {
      ADD_FAILURE() << "The scene " << entry.name << " is new or has changed since "
                    << folder.filename() << " was captured.\n"
                    << how_to_capture << "\n(" << entry.message << ")";
      differences.erase(entry.name);
      continue;
    }
    if (auto known = differences.extract(entry.name)) {
      EXPECT_STREQ(status_name(entry.status), "different")
          << entry.name << " needs no entry in differences.toml: " << entry.message;
      if (known.mapped().empty()) continue;
      const CompareOptions rest{request.options.tolerance, {}, known.mapped()};
      entry = run_comparison({folder, {}, {files.at(entry.name)}, rest}).entries.at(0);
    }
    EXPECT_FALSE(is_failure(entry.status))
        << entry.name << " is " << status_name(entry.status) << ": " << entry.message
        << "\nFind out which device is right. If it is rast8, say why in differences.toml.";
    if (entry.status == Status::kSkipped) {
      std::printf("%s: %s\n", entry.name.c_str(), entry.message.c_str());
    }
  }
  EXPECT_THAT(differences, ::testing::IsEmpty()) << "there are no such scenes";
  EXPECT_LT(report.count(Status::kSkipped), report.entries.size());
}

TEST(Wine, DrawsEverySceneAsWeDoOrTheDifferenceIsExplained) {
  expect_agreement(
      in_source("golden/wine"), read_differences(in_source("golden/wine/differences.toml")),
      "Run scripts/capture-wine, which takes a few minutes on Debian, and commit golden/wine.");
}

// The folder that the kit made may be dropped in whole, or just the REF part of it.
TEST(ReferenceRasterizer, DrawsEverySceneAsWeDoOrTheDifferenceIsExplained) {
  const std::filesystem::path root = in_source("golden/d3d8-ref");
  bool has_pictures = false;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    has_pictures = has_pictures || entry.path().extension() == ".png";
    if (entry.path().filename() != capture::kManifestName) continue;
    const auto set = capture::read_capture_set(entry.path().parent_path());
    if (!set || set->provenance.device != "REF") continue;
    return expect_agreement(entry.path().parent_path(), read_differences(root / "differences.toml"),
                            "It needs a new REF capture: see docs/cross-checking.md.");
  }
  ASSERT_FALSE(has_pictures) << "golden/d3d8-ref holds pictures, but no capture that REF drew";
  GTEST_SKIP() << "golden/d3d8-ref holds no capture, so nothing has been compared with REF";
}

// Moves what is projected by `dx` and `dy` pixels.
class ShiftingDevice final : public scene::ForwardingDevice {
 public:
  ShiftingDevice(IDirect3DDevice8& inner, float dx, float dy)
      : ForwardingDevice(inner), dx_(dx), dy_(dy) {}

  HRESULT WINAPI SetTransform(D3DTRANSFORMSTATETYPE type, const D3DMATRIX* matrix) override {
    if (type != D3DTS_PROJECTION) return inner_.SetTransform(type, matrix);
    D3DVIEWPORT8 viewport{};
    inner_.GetViewport(&viewport);
    D3DMATRIX moved = *matrix;
    for (auto& row : moved.m) {
      row[0] += 2 * dx_ / static_cast<float>(viewport.Width) * row[3];
      row[1] -= 2 * dy_ / static_cast<float>(viewport.Height) * row[3];
    }
    return inner_.SetTransform(type, &moved);
  }

 private:
  float dx_;
  float dy_;
};

struct Fault {
  float dx = 0;  // Pixels.
  float dy = 0;
  std::optional<D3DTEXTUREOP> operation;  // Of stage 0.
};

Comparison compare_faulty_with_wine(const std::string& name, const Fault& fault) {
  const scene::Scene scene = scene::load_scene(in_source("assets/scenes") / (name + ".toml"));
  const auto device = scene::create_device(*ComPtr(Direct3DCreate8(D3D_SDK_VERSION)), scene.target);
  ShiftingDevice shifting(*device, fault.dx, fault.dy);
  scene::Frame frame{scene.time};
  if (fault.operation) frame.overrides.stage_states[{0, D3DTSS_COLOROP}] = *fault.operation;
  scene::Player(shifting, scene).draw(frame);
  return compare_pictures(load_picture(scene::picture_file(in_source("golden/wine"), name)),
                          read_back_buffer(*device), {Tolerance::cross_device()});
}

TEST(CrossDevicePreset, FailsAHalfPixelShift) {
  for (const char* name : {"vertex-formats", "cube", "meshes", "skinned", "projections"}) {
    EXPECT_TRUE(compare_faulty_with_wine(name, {}).passed()) << name;
    for (const Fault& fault : {Fault{0.5F, 0.5F}, Fault{-0.5F, 0}, Fault{0, 0.5F}}) {
      const Comparison comparison = compare_faulty_with_wine(name, fault);
      EXPECT_FALSE(comparison.passed()) << name << ": " << comparison.summary;
    }
  }
}

TEST(CrossDevicePreset, FailsAddForModulate) {
  for (const char* name : {"cube", "projections"}) {
    EXPECT_TRUE(compare_faulty_with_wine(name, {.operation = D3DTOP_MODULATE}).passed()) << name;
    EXPECT_FALSE(compare_faulty_with_wine(name, {.operation = D3DTOP_ADD}).passed()) << name;
  }
}

}  // namespace
}  // namespace rast8::compare
