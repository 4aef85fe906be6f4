#include "engine/schedule/task_group.h"

#include <algorithm>
#include <utility>

#include "engine/schedule/float_mode.h"
#include "engine/schedule/polling.h"

namespace rast8::engine {

TaskGroup::TaskGroup(int threads)
    : Client(static_cast<std::size_t>(std::clamp(threads, 1, kMaxThreads))) {
  ThreadPool::instance().enter(*this);
}

TaskGroup::~TaskGroup() {
  if (ThreadPool::helpers_were_killed()) return;
  cancel();
  ThreadPool::instance().leave(*this);
}

void TaskGroup::start(Run run) {
  run_ = std::move(run);
  added_ = 0;
  done_ = 0;
  waiting_ = Range{};
}

void TaskGroup::offer(std::uint32_t count) {
  add(count, false);
  wake_helpers();
}

void TaskGroup::finish(std::uint32_t count) {
  add(count, true);
  if (count > 1) wake_helpers();  // A lone task is not worth waking anybody for.
  work(0);
  wait_until_done();
  if (failed_.exchange(false)) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void TaskGroup::cancel() {
  const Range dropped = waiting_.exchange(Range{});
  done_ += dropped.end - dropped.begin;
  wait_until_done();
  failed_ = false;
}

bool TaskGroup::has_work() const {
  const Range waiting = waiting_;
  return waiting.begin < waiting.end;
}

void TaskGroup::add(std::uint32_t count, bool complete) {
  added_ += count;
  Range waiting = waiting_;
  while (!waiting_.compare_exchange_weak(waiting, {waiting.begin, added_ & 0x7FFFFFFF, complete})) {
  }
}

void TaskGroup::wake_helpers() {
  const std::size_t wanted = std::min<std::size_t>(seats() - 1, added_);
  if (wanted > 0) ThreadPool::instance().announce(wanted);
}

void TaskGroup::wait_until_done() const {
  while (!poll_briefly([&] { return done_ == added_; })) {
  }
}

void TaskGroup::work(std::size_t seat) {
  const DefaultFloatMode float_mode;
  std::uint32_t finished = 0;
  Range waiting = waiting_;
  while (waiting.begin < waiting.end) {
    // Every other seat works from the back, so that a thread gets neighbouring tiles, and much the
    // same ones as in the last frame: their memory is still in its cache.
    Range rest = waiting;
    const std::uint32_t task = waiting.complete && seat % 2 == 1 ? --rest.end : rest.begin++;
    if (!waiting_.compare_exchange_weak(waiting, rest)) continue;
    run(task, seat);
    ++finished;
    waiting = waiting_;
  }
  if (finished > 0) done_ += finished;
}

void TaskGroup::run(std::size_t task, std::size_t seat) {
  try {
    run_(task, seat);
  } catch (...) {
    if (!failed_.exchange(true)) failure_ = std::current_exception();
  }
}

}  // namespace rast8::engine
