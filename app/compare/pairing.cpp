// Compares the pictures that one name has on the two sides.
#include "app/compare/pairing.h"

#include <fmt/format.h>

#include "app/capture/call_hash.h"
#include "app/capture/checksum.h"
#include "app/scene/load.h"
#include "app/studio/studio.h"
#include "formats/file/path.h"

namespace rast8::compare {
namespace {

// What keeps a pair from being compared at all.
struct Obstacle {
  Status status;
  std::string message;
};

class PairComparer {
 public:
  explicit PairComparer(const Pairing& pairing) : pairing_(pairing) {}

  Entry run(int threads) {
    Entry entry;
    entry.name = pairing_.name;
    try {
      if (!pairing_.scene.empty()) {
        scene_ = scene::load_scene(pairing_.scene, {.require_textures = true});
        entry.scene_files = scene_->files;
      }
      reference_ = load_side(pairing_.reference, "reference");
      if (pairing_.result) {
        result_ = load_side(*pairing_.result, "result");
      } else if (scene_) {
        result_ = Studio(*scene_, std::nullopt, threads).shoot({scene_->time}, true);
      }
      settle_alpha();
      if (obstacle_) {
        entry.status = obstacle_->status;
        entry.message = obstacle_->message;
      } else {
        measure(entry);
      }
      if (pairing_.request.with_images && shows_pictures(entry.status)) entry.images = images();
    } catch (const std::bad_alloc&) {
      entry.status = Status::kUnreadable;
      entry.message = "out of memory";
    } catch (const std::exception& error) {
      entry.status = Status::kUnreadable;
      entry.message = error.what();
    }
    return entry;
  }

 private:
  static bool shows_pictures(Status status) {
    return status != Status::kEqual && status != Status::kSkipped;
  }

  void report(Status status, std::string message) {
    if (!obstacle_ || status < obstacle_->status) obstacle_ = {status, std::move(message)};
  }

  // The first hash to be seen sets the standard: the scene's own, or else the other capture's.
  void check_calls(const capture::CapturedScene& captured, const char* role) {
    if (calls_.empty()) calls_ = scene_ ? capture::hash_calls(*scene_) : captured.calls;
    if (captured.calls == calls_) return;
    report(Status::kStale,
           scene_
               ? fmt::format(
                     "the {} was captured before {} changed its Direct3D calls; capture it again",
                     role, formats::to_utf8(pairing_.scene))
               : "the two captures were made from different Direct3D calls");
  }

  // Empty if the side has no picture.
  Picture load_side(const PictureSource& source, const char* role) {
    const capture::CapturedScene* captured = source.find_scene(pairing_.name);
    if (captured && !captured->skipped.empty()) {
      report(Status::kSkipped, fmt::format("the {} skipped it: {}", role, captured->skipped));
      return {};
    }
    const auto file = source.files.find(pairing_.name);
    if (file == source.files.end()) {
      report(Status::kMissing,
             fmt::format("the {}, {}, has no such picture", role, formats::to_utf8(source.folder)));
      return {};
    }
    Picture picture = load_picture(file->second, Alpha::kKeep);
    if (captured) {
      capture_has_alpha_ = capture_has_alpha_ || captured->alpha;
      check_calls(*captured, role);
    }
    if (source.capture && (!captured || captured->pixels != capture::hash_pixels(picture))) {
      report(Status::kStale, fmt::format("{} is not a picture that {} vouches for",
                                         formats::to_utf8(file->second), capture::kManifestName));
    }
    return picture;
  }

  void settle_alpha() {
    if (pairing_.request.alpha || (scene_ ? scene_->target.alpha : capture_has_alpha_)) return;
    reference_.drop_alpha();
    result_.drop_alpha();
  }

  void measure(Entry& entry) const {
    const Comparison comparison = compare_pictures(reference_, result_, pairing_.request.options);
    entry.status = comparison.different == 0 ? Status::kEqual : Status::kClose;
    if (!comparison.passed()) entry.status = Status::kDifferent;
    entry.message = comparison.summary;
    entry.comparison = comparison;
  }

  Images images() const {
    const CompareOptions& options = pairing_.request.options;
    const auto png = [](const Picture& picture) {
      return picture.pixels.empty() ? std::vector<std::byte>() : to_png(picture);
    };
    const auto shown = [&](const Picture& picture) {
      const Picture part = compared_part(picture, options);
      return png(part.pixels.empty() ? picture : part);
    };
    return {shown(reference_), shown(result_),
            png(difference_picture(reference_, result_, options))};
  }

  const Pairing& pairing_;
  std::optional<scene::Scene> scene_;
  std::string calls_;
  bool capture_has_alpha_ = false;
  Picture reference_;
  Picture result_;
  std::optional<Obstacle> obstacle_;
};

}  // namespace

Entry compare_pairing(const Pairing& pairing, int threads) {
  return PairComparer(pairing).run(threads);
}

}  // namespace rast8::compare
