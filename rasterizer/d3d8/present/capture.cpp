// RAST8_CAPTURE: writes chosen frames of any program as PNG.
#include "d3d8/present/capture.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/folder.h"
#include "base/whole_file.h"
#include "d3d8/object/environment.h"
#include "d3d8/present/png.h"

namespace rast8::d3d8 {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFramePrefix = "frame-";
constexpr int kCaptureFailedStatus = 2;

struct FrameRange {
  std::uint64_t first, last;
};
constexpr FrameRange kDefaultFrames{1, 10};

fs::path capture_folder() {
#ifdef _WIN32
  return _wgetenv(L"RAST8_CAPTURE");
#else
  return environment_value("RAST8_CAPTURE");
#endif
}

std::uint64_t parse_frame_number(std::string_view text) {
  if (const auto number = parse_positive<std::uint64_t>(text)) return *number;
  throw std::runtime_error("'" + std::string(text) + "' is not a frame number; the first is 1");
}

// "1-3,60" is frames 1, 2, 3 and 60.
std::vector<FrameRange> parse_frame_ranges(std::string_view list) {
  std::vector<FrameRange> ranges;
  while (!list.empty()) {
    const std::string_view item = list.substr(0, list.find(','));
    list.remove_prefix(std::min(item.size() + 1, list.size()));
    const std::size_t dash = item.find('-');
    const std::uint64_t first = parse_frame_number(item.substr(0, dash));
    const std::uint64_t last =
        dash == item.npos ? first : parse_frame_number(item.substr(dash + 1));
    if (last < first) throw std::runtime_error("'" + std::string(item) + "' runs backwards");
    ranges.push_back({first, last});
  }
  return ranges;
}

std::string frame_file_name(std::uint64_t frame) {
  std::string digits = std::to_string(frame);
  digits.insert(0, 6 - std::min<std::size_t>(digits.size(), 6), '0');
  return std::string(kFramePrefix) + digits + ".png";
}

// Moves an earlier run's frames to a subfolder, so that they are neither lost nor taken for ours.
void set_earlier_frames_aside(const fs::path& folder) {
  std::vector<fs::path> frames;
  std::error_code error;
  for (const FolderEntry& entry : list_folder(folder, error)) {
    const fs::path path = folder / entry.name;
    const std::u8string name = path.filename().u8string();
    const bool has_prefix = std::ranges::equal(name.substr(0, kFramePrefix.size()), kFramePrefix);
    if (has_prefix && path.extension() == ".png") frames.push_back(path);
  }
  if (error) throw fs::filesystem_error("cannot list", folder, error);
  if (frames.empty()) return;
  fs::path aside;
  for (int run = 1; aside.empty() || !fs::create_directory(aside); ++run) {
    aside = folder / ("earlier-" + std::to_string(run));
  }
  for (const fs::path& frame : frames) fs::rename(frame, aside / frame.filename());
}

void write_frame(const fs::path& path, const Frame& frame) {
  if (const std::error_code error = write_whole_file(path, encode_frame_as_png(frame))) {
    throw fs::filesystem_error("cannot write", path, error);
  }
}

// Frames are counted across all of a program's devices, since many programs make a second one.
class FrameCapture {
 public:
  void add(const Frame& frame) {
    const std::lock_guard lock(mutex_);
    try {
      if (++count_ == 1) start();
      if (chosen()) write_frame(folder_ / frame_file_name(count_), frame);
    } catch (const std::exception& error) {
      // The user asked for these files, so a failure is reported with the log off too.
      std::fprintf(stderr, "rast8: RAST8_CAPTURE: %s.\n", error.what());
      failed_ = true;
    }
    if (exits_ && (failed_ || count_ == last_frame_)) {
      // The program is in the middle of a call, where its exit handlers do not expect to run.
      std::fflush(nullptr);
      std::_Exit(failed_ ? kCaptureFailedStatus : EXIT_SUCCESS);
    }
  }

 private:
  void start() {
    const std::string_view exit_after = environment_value("RAST8_CAPTURE_EXIT");
    exits_ = !exit_after.empty();
    if (exits_) last_frame_ = parse_frame_number(exit_after);
    ranges_ = parse_frame_ranges(environment_value("RAST8_CAPTURE_FRAMES"));
    if (ranges_.empty()) ranges_ = {kDefaultFrames, {last_frame_, last_frame_}};
    folder_ = fs::absolute(capture_folder());
    fs::create_directories(folder_);
    set_earlier_frames_aside(folder_);
  }

  bool chosen() const {
    return !failed_ && std::ranges::any_of(ranges_, [&](const FrameRange& range) {
      return range.first <= count_ && count_ <= range.last;
    });
  }

  std::mutex mutex_;
  fs::path folder_;
  std::vector<FrameRange> ranges_;
  std::uint64_t count_ = 0;
  std::uint64_t last_frame_ = 0;
  bool exits_ = false;
  bool failed_ = false;
};

}  // namespace

bool capture_enabled() { return !environment_value("RAST8_CAPTURE").empty(); }

void capture_frame(const Frame& frame) {
  static FrameCapture capture;
  capture.add(frame);
}

}  // namespace rast8::d3d8
