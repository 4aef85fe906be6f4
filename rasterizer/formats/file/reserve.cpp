// Asks Linux for huge pages. Other systems have no such advice.
#include "formats/file/reserve.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

void rast8::formats::prefer_huge_pages([[maybe_unused]] void* block,
                                       [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t kHugePage = 2 << 20;
  if (std::align(kHugePage, kHugePage, block, bytes)) {
    madvise(block, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
  }
#endif
}
