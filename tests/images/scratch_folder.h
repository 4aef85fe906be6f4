// A folder that lasts for one test.
#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace rast8::test {

class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(path); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  const std::filesystem::path path = std::filesystem::temp_directory_path() /
                                     ("rast8-test-" + std::to_string(std::random_device()()));
};

}  // namespace rast8::test
