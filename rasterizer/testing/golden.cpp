// Holds a picture to a golden file, and leaves the evidence when it fails.
#include <rast8/testing/golden.h>

#include <cstdlib>
#include <mutex>
#include <set>
#include <string_view>

#include "formats/file/error.h"
#include "formats/file/file.h"
#include "formats/file/path.h"
#include "formats/model/text.h"
#include "testing/save.h"

namespace rast8 {
namespace {

constexpr const char* kActualEnding = ".actual.png";
constexpr const char* kDifferenceEnding = ".diff.png";

// Under any other name, it would be taken for another golden's evidence or share that.
void check_golden_name(const std::filesystem::path& golden) {
  const std::string name = formats::lower_case(formats::to_utf8(golden.filename()));
  const auto refuse = [&](const char* why) {
    throw std::runtime_error(formats::to_utf8(golden) + ": " + why);
  };
  if (!name.ends_with(".png")) refuse("a golden is a PNG, so name it .png");
  if (name.ends_with(kActualEnding) || name.ends_with(kDifferenceEnding)) {
    refuse("names that end in .actual.png or .diff.png are kept for failures");
  }
}

std::filesystem::path evidence_file(std::filesystem::path golden, const GoldenOptions& options,
                                    const char* ending) {
  golden.replace_extension(ending);
  if (options.failure_folder.empty()) return golden;
  const std::filesystem::path whole = std::filesystem::absolute(golden).lexically_normal();
  const std::filesystem::path below =
      whole.lexically_relative(std::filesystem::absolute(options.root).lexically_normal());
  const bool is_outside = below.empty() || *below.begin() == "..";
  return options.failure_folder / (is_outside ? whole.relative_path() : below);
}

// Nothing if there is no golden yet. An update may also replace one that is damaged.
std::optional<Picture> load_golden(const std::filesystem::path& golden, const Picture& actual,
                                   bool update) {
  try {
    // Most goldens match, and encoding a PNG is five times as fast as decoding one.
    if (formats::read_file(golden) == to_png(actual)) return actual;
    return load_picture(golden, actual.has_alpha ? Alpha::kKeep : Alpha::kDrop);
  } catch (const formats::Error& error) {
    if (error.kind() == formats::ErrorKind::kNotFound) return std::nullopt;
    if (error.kind() == formats::ErrorKind::kInvalidData && update) return std::nullopt;
    throw;
  }
}

}  // namespace

GoldenResult check_golden(const Picture& actual, const std::filesystem::path& golden,
                          const GoldenOptions& options) {
  using formats::to_utf8;
  check_golden_name(golden);
  const std::filesystem::path actual_file = evidence_file(golden, options, kActualEnding);
  const std::filesystem::path difference_file = evidence_file(golden, options, kDifferenceEnding);
  const std::optional<Picture> expected = load_golden(golden, actual, options.update);
  std::error_code ignored;
  std::filesystem::remove(actual_file, ignored);
  std::filesystem::remove(difference_file, ignored);

  GoldenResult result;
  if (expected) {
    const Comparison comparison = compare_pictures(*expected, actual, options.compare);
    result.comparison = comparison;
    result.message = comparison.summary;
    if (comparison.passed()) return result;
  }

  if (options.update) {
    save_picture(actual, golden, Durability::kOnDisk);
    result.status = expected ? GoldenStatus::kUpdated : GoldenStatus::kCreated;
    result.message = expected ? "updated " + to_utf8(golden) + ": " + result.message
                              : "created " + to_utf8(golden);
    return result;
  }

  save_picture(actual, actual_file);
  result.actual_file = actual_file;
  if (!expected) {
    result.status = GoldenStatus::kMissing;
    result.message =
        "there is no golden " + to_utf8(golden) + "; the candidate is " + to_utf8(actual_file);
    return result;
  }

  result.status = GoldenStatus::kDiffers;
  result.message += "; see " + to_utf8(actual_file);
  const Picture difference = difference_picture(*expected, actual, options.compare);
  if (!difference.pixels.empty()) {
    save_picture(difference, difference_file);
    result.difference_file = difference_file;
    result.message += " and " + to_utf8(difference_file);
  }
  return result;
}

bool claim_golden_update(const std::filesystem::path& golden) {
  const char* value = std::getenv("RAST8_UPDATE_GOLDENS");
  if (value == nullptr || std::string_view(value) != "1") return false;
  static std::mutex mutex;
  static std::set<std::filesystem::path> claimed;
  const std::lock_guard lock(mutex);
  return claimed.insert(std::filesystem::weakly_canonical(std::filesystem::absolute(golden)))
      .second;
}

}  // namespace rast8
