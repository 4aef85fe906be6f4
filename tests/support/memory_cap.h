// Makes the process run out of memory, where that can be done.
#pragma once

#include <d3d8.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <string>
#include <utility>

// Sanitizers reserve more address space than any cap allows, and qemu ignores a cap.
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define RAST8_TEST_SANITIZED
#endif
#endif
#if defined(__linux__) && defined(__x86_64__) && !defined(RAST8_TEST_SANITIZED) && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define RAST8_TEST_CAPS_MEMORY
#include <sys/resource.h>
#endif

namespace rast8::test {

// Adds to a fixture: its tests are reported as skipped where memory cannot be capped.
template <class Fixture>
class NeedsMemoryCap : public Fixture {
 protected:
  void SetUp() override {
#ifndef RAST8_TEST_CAPS_MEMORY
    GTEST_SKIP() << "Memory can be capped only on x86-64 Linux, without sanitizers.";
#endif
  }
};

// While it lives, the process has no more writable memory than it started with, plus `spare` bytes.
class MemoryCap {
 public:
  explicit MemoryCap(std::size_t spare) {
    const std::size_t used = writable_bytes();
    set_cap(used);
    // What the heap holds free would be spare too, so it is taken, as a linked list.
    for (std::size_t size = 1 << 16; size >= sizeof(void*); size /= 2) {
      while (void* block = std::malloc(size)) {
        *static_cast<void**>(block) = std::exchange(hoard_, block);
      }
    }
    set_cap(used + spare);
  }
  MemoryCap(const MemoryCap&) = delete;
  MemoryCap& operator=(const MemoryCap&) = delete;
  ~MemoryCap() {
    set_cap(SIZE_MAX);
    while (hoard_) std::free(std::exchange(hoard_, *static_cast<void**>(hoard_)));
  }

 private:
  static std::size_t writable_bytes() {
    std::ifstream status("/proc/self/status");
    std::size_t kibibytes = 0;
    for (std::string word; status >> word && word != "VmData:";) {
    }
    status >> kibibytes;
    return kibibytes << 10;
  }

  // Unlike RLIMIT_AS, this spares the stack, and holds for heaps that threads have reserved.
  static void set_cap([[maybe_unused]] std::size_t bytes) {
#ifdef RAST8_TEST_CAPS_MEMORY
    rlimit limit{};
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = std::min<rlim_t>(bytes, limit.rlim_max);
    setrlimit(RLIMIT_DATA, &limit);
#endif
  }

  void* hoard_ = nullptr;
};

// Runs `attempt` with ever more memory to spare until it succeeds, and `after_failure` with no cap
// each time that it does not. It must fail at first, and only ever with E_OUTOFMEMORY.
inline void starve(const std::function<HRESULT()>& attempt,
                   const std::function<void()>& after_failure) {
  for (std::size_t spare = 0; spare < (1 << 30); spare += spare / 4 + (64 << 10)) {
    const HRESULT result = (MemoryCap(spare), attempt());
    if (spare > 0 && SUCCEEDED(result)) return;
    ASSERT_EQ(result, E_OUTOFMEMORY) << "with " << spare << " bytes to spare";
    after_failure();
  }
  FAIL() << "No amount of memory was enough.";
}

}  // namespace rast8::test
