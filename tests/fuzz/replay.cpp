// Stands in for libFuzzer: passes each file of the named folders to the fuzz target once.
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
  int replayed = 0;
  for (int i = 1; i < argc; ++i) {
    if (argv[i][0] == '-') continue;  // One of libFuzzer's options.
    for (const auto& entry : std::filesystem::directory_iterator(argv[i])) {
      std::printf("%s\n", reinterpret_cast<const char*>(entry.path().u8string().c_str()));
      std::fflush(stdout);
      std::ifstream file(entry.path(), std::ios::binary);
      const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
      LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
      ++replayed;
    }
  }
  return replayed > 0 ? 0 : 1;
}
