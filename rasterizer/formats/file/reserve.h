// Room for the long lists that a large file is read into.
#pragma once

#include <cstddef>
#include <vector>

namespace rast8::formats {

void prefer_huge_pages(void* block, std::size_t bytes);

// Faulting in pages of 4 KiB would take 45% of the time to load a 60 MB model.
template <class Element>
void reserve_large(std::vector<Element>& list, std::size_t count) {
  list.reserve(count);
  prefer_huge_pages(list.data(), count * sizeof(Element));
}

}  // namespace rast8::formats
