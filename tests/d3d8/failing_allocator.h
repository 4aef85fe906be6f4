// Makes chosen allocations fail. The linker sends calls of `new` and `calloc` here.
#pragma once

#include <cstdint>

namespace rast8::test {

// False where the linker cannot do that.
bool can_fail_allocations();

// While it lives, `allowed` allocations succeed on any thread, and all later ones fail. When it
// ends, `allowed` is what is left, or negative if one failed.
class AllocationLimit {
 public:
  explicit AllocationLimit(std::int64_t& allowed);
  AllocationLimit(const AllocationLimit&) = delete;
  ~AllocationLimit();

 private:
  std::int64_t& allowed_;
};

}  // namespace rast8::test
