// Tasks and the threads that help with them.
#include "engine/schedule/task_group.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <latch>
#include <new>

#include "tests/support/memory_cap.h"

namespace rast8::engine {
namespace {

// Ends only if `count` threads are in the group's tasks at once.
void meet(TaskGroup& group, std::uint32_t count) {
  std::latch all(count);
  group.start([&](std::size_t, std::size_t) { all.arrive_and_wait(); });
  group.finish(count);
}

TEST(Tasks, RunOnceEachWhetherOfferedEarlyOrLate) {
  TaskGroup group(4);
  std::array<int, 1000> runs{};
  group.start([&](std::size_t task, std::size_t) { ++runs[task]; });
  for (int i = 0; i < 100; ++i) group.offer(3);
  group.finish(700);
  EXPECT_EQ(std::ranges::count(runs, 1), 1000);
}

TEST(Tasks, ThrowToTheirOwnerAndLeaveTheGroupUsable) {
  TaskGroup group(3);
  group.start([](std::size_t, std::size_t) { throw std::bad_alloc(); });
  EXPECT_THROW(group.finish(50), std::bad_alloc);
  EXPECT_NO_THROW(meet(group, 3));
}

using StarvedTasks = test::NeedsMemoryCap<::testing::Test>;

// More threads than the C library keeps spare stacks for.
TEST_F(StarvedTasks, DoWithoutHelpersThatCannotStartAndGetThemLater) {
  constexpr int kThreads = 64;
  TaskGroup group(kThreads);
  std::atomic<int> runs = 0;
  group.start([&](std::size_t, std::size_t) { ++runs; });
  (test::MemoryCap(0), group.finish(kThreads));
  EXPECT_EQ(runs, kThreads);
  meet(group, kThreads);
}

}  // namespace
}  // namespace rast8::engine
