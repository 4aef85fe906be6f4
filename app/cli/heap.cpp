// Prepares the C library's heap for a command that makes pictures.
#include "app/cli/heap.h"

#include <cstdlib>

#if defined(__GLIBC__) && defined(__linux__)
#include <malloc.h>
#include <sys/mman.h>

void rast8::cli::prepare_heap() {
  constexpr int kHugePage = 2 << 20;
  constexpr int kLargestHeapBlock = 16 * kHugePage;  // The most that glibc allows.
  constexpr int kPreparedBytes = 12 * kHugePage;     // Untouched pages cost nothing.
  mallopt(M_MMAP_THRESHOLD, kLargestHeapBlock);
  mallopt(M_TRIM_THRESHOLD, 2 * kLargestHeapBlock);
  // The advice stays with the pages when the block goes back to the heap.
  void* block = std::aligned_alloc(kHugePage, kPreparedBytes);
  if (block) madvise(block, kPreparedBytes, MADV_HUGEPAGE);
  std::free(block);
}
#else
void rast8::cli::prepare_heap() {}
#endif
