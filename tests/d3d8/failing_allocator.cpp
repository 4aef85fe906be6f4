// Makes chosen allocations fail. The linker sends calls of `new` and `calloc` here.
#include "tests/d3d8/failing_allocator.h"

#include <atomic>
#include <cstddef>
#include <new>

namespace rast8::test {
namespace {

std::atomic<std::int64_t> allocations_left = INT64_MAX;

}  // namespace

AllocationLimit::AllocationLimit(std::int64_t& allowed) : allowed_(allowed) {
  allocations_left = allowed;
}

AllocationLimit::~AllocationLimit() { allowed_ = allocations_left.exchange(INT64_MAX); }

#ifndef RAST8_TEST_WRAPS_ALLOCATION
bool can_fail_allocations() { return false; }
#else
bool can_fail_allocations() { return true; }

// Unlike a replacement of `new`, this leaves the sanitizers' own in place.
void* real_calloc(std::size_t count, std::size_t size) asm("__real_calloc");
void* real_new(std::size_t size) asm("__real__Znwm");
void* real_aligned_new(std::size_t size, std::align_val_t) asm("__real__ZnwmSt11align_val_t");
void* limited_calloc(std::size_t count, std::size_t size) asm("__wrap_calloc");
void* limited_new(std::size_t size) asm("__wrap__Znwm");
void* limited_aligned_new(std::size_t size, std::align_val_t) asm("__wrap__ZnwmSt11align_val_t");

void* limited_calloc(std::size_t count, std::size_t size) {
  return --allocations_left < 0 ? nullptr : real_calloc(count, size);
}

void* limited_new(std::size_t size) {
  return --allocations_left < 0 ? throw std::bad_alloc() : real_new(size);
}

void* limited_aligned_new(std::size_t size, std::align_val_t alignment) {
  return --allocations_left < 0 ? throw std::bad_alloc() : real_aligned_new(size, alignment);
}
#endif

}  // namespace rast8::test
