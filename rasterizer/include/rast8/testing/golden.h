// Holds a picture to a golden file, and leaves the evidence when it fails.
#pragma once

#include <rast8/testing/compare.h>
#include <rast8/testing/picture.h>

#include <filesystem>
#include <optional>
#include <string>

namespace rast8 {

struct GoldenOptions {
  CompareOptions compare{};
  // Accept the picture as the golden, if there is none or it fails. Nothing else writes a golden.
  bool update = false;
  // Where NAME.actual.png and NAME.diff.png go. If empty, beside the golden. They keep the
  // golden's path below `root`, so that goldens of one name in two folders stay apart.
  std::filesystem::path failure_folder{};
  std::filesystem::path root = ".";
};

enum class GoldenStatus { kMatched, kMissing, kDiffers, kCreated, kUpdated };

struct GoldenResult {
  GoldenStatus status = GoldenStatus::kMatched;
  std::optional<Comparison> comparison;   // Unless there was no golden to read.
  std::filesystem::path actual_file;      // Empty unless it was written.
  std::filesystem::path difference_file;  // Likewise.
  std::string message;                    // What happened, with the worst pixel and those files.

  bool passed() const {
    return status != GoldenStatus::kMissing && status != GoldenStatus::kDiffers;
  }
};

// The golden is a .png file. Alpha is compared if `actual` has it. A pass removes the files that an
// earlier failure left. Different goldens may be checked on different threads at once.
RAST8_API GoldenResult check_golden(const Picture& actual, const std::filesystem::path& golden,
                                    const GoldenOptions& options = {});

// Whether the environment has RAST8_UPDATE_GOLDENS=1, and the process has not asked about this
// golden before. So of two tests that give one golden different pictures, the second fails.
RAST8_API bool claim_golden_update(const std::filesystem::path& golden);

}  // namespace rast8
