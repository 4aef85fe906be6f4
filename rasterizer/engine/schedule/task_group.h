// Numbered tasks, run by their owner with the help of threads that all groups share.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>

#include "engine/memory.h"
#include "engine/schedule/thread_pool.h"

namespace rast8::engine {

inline constexpr int kMaxThreads = 256;

// The owner can finish all tasks alone, so a forked child still renders.
class TaskGroup final : ThreadPool::Client {
 public:
  // `seat` is below threads(), and no two tasks run in one seat at once. The owner's is 0.
  using Run = std::function<void(std::size_t task, std::size_t seat)>;

  explicit TaskGroup(int threads);
  ~TaskGroup();
  TaskGroup(const TaskGroup&) = delete;
  TaskGroup& operator=(const TaskGroup&) = delete;

  int threads() const { return static_cast<int>(seats()); }

  // Begins a job, whose tasks are numbered from 0. The last job must have been waited for.
  void start(Run run);
  // Adds tasks, which helpers may begin at once.
  void offer(std::uint32_t count);
  // Adds `count` more, and works until all are done. Throws what a task threw.
  void finish(std::uint32_t count);
  // Drops the tasks that have not begun, and waits for the others.
  void cancel();

 private:
  // The tasks that nobody has taken.
  struct alignas(8) Range {
    std::uint32_t begin;
    std::uint32_t end : 31;
    std::uint32_t complete : 1;  // No more will be added.
  };

  bool has_work() const override;
  void work(std::size_t seat) override;
  void add(std::uint32_t count, bool complete);
  void wake_helpers();
  void wait_until_done() const;
  void run(std::size_t task, std::size_t seat);

  Run run_;
  std::uint32_t added_ = 0;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
  alignas(kCacheLine) std::atomic<Range> waiting_{};
  std::atomic<std::uint32_t> done_ = 0;
};

}  // namespace rast8::engine
