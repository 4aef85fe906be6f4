// Holds a picture to a golden file, and leaves the evidence when it fails.
#include <rast8/testing/golden.h>

#include <cstdlib>
#include <string_view>

#include "formats/file/error.h"
#include "formats/file/file.h"
#include "formats/file/path.h"

namespace rast8 {
namespace {

std::filesystem::path evidence_file(const std::filesystem::path& golden,
                                    const GoldenOptions& options, std::string_view ending) {
  std::filesystem::path file =
      options.failure_folder.empty() ? golden.parent_path() : options.failure_folder;
  return (file /= golden.stem()) += ending;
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
  const std::filesystem::path actual_file = evidence_file(golden, options, ".actual.png");
  const std::filesystem::path difference_file = evidence_file(golden, options, ".diff.png");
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
    save_picture(actual, golden);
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

bool golden_update_requested() {
  const char* value = std::getenv("RAST8_UPDATE_GOLDENS");
  return value != nullptr && std::string_view(value) == "1";
}

}  // namespace rast8
