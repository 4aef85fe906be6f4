#include "engine/schedule/task_group.h"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include <thread>
#include <utility>

#include "engine/schedule/float_mode.h"

#if defined(_WIN32)
#include <windows.h>
#else
#include <pthread.h>
#endif

namespace rast8::engine {
namespace {

// Waking a sleeping thread takes as long as a small frame, so a helper stays up this long.
constexpr std::chrono::microseconds kLinger{200};

// Polls for a moment, then lets another thread have the core.
template <class Ready>
bool poll_briefly(Ready ready) {
  for (int i = 0; i < 64; ++i) {
    if (ready()) return true;
#if defined(RAST8_X86)
    _mm_pause();
#endif
  }
  std::this_thread::yield();
  return false;
}

// Windows kills the other threads before it runs a DLL's destructors, whatever they held.
bool helpers_were_killed() {
#if defined(_WIN32)
  const auto address = GetProcAddress(GetModuleHandleA("ntdll"), "RtlDllShutdownInProgress");
  return address && std::bit_cast<BOOLEAN(NTAPI*)()>(address)();
#else
  return false;
#endif
}

}  // namespace

class ThreadPool {
 public:
  // Never destroyed: a device may outlive static destructors.
  static ThreadPool& instance() {
    alignas(ThreadPool) static std::array<std::byte, sizeof(ThreadPool)> storage;
    static ThreadPool* const kPool = new (storage.data()) ThreadPool;
    return *kPool;
  }

  void enter(TaskGroup& group) {
    const std::scoped_lock lock(mutex_);
    groups_.push_back(&group);
  }

  void leave(TaskGroup& group) {
    std::unique_lock lock(mutex_);
    std::erase(groups_, &group);
    seat_freed_.wait(lock, [&] { return std::ranges::count(group.seats_, true) == 0; });
    if (!groups_.empty()) return;
    groups_.shrink_to_fit();
    dismiss(lock);
  }

  // Tells the helpers that there is work, for up to `wanted` of them.
  void announce(std::size_t wanted) {
    ++announcements_;
    if (hired_ >= wanted && sleeping_ == 0) return;
    const std::scoped_lock lock(mutex_);
    hire(wanted);
    woken_.notify_all();
  }

 private:
  ThreadPool() {
#if !defined(_WIN32)
    pthread_atfork([] { instance().before_fork(); }, [] { instance().after_fork(); },
                   [] { instance().restart_in_child(); });
#endif
  }

  void hire(std::size_t wanted) {
    if (closed_ || helpers_.size() >= wanted) return;
    guard_against_unloading();
    try {
      while (helpers_.size() < wanted) helpers_.emplace_back([this, crew = crew_] { serve(crew); });
    } catch (const std::exception&) {
      closed_ = true;  // The owners do without.
    }
    hired_ = helpers_.size();
  }

  // A helper must not outlive its code.
  static void guard_against_unloading() {
#if defined(_WIN32)
    // It cannot be joined, so the library stays loaded instead.
    static constexpr char kAnchor = 0;
    HMODULE module = nullptr;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       &kAnchor, &module);
#else
    static const struct Closer {
      ~Closer() {
        ThreadPool& pool = instance();
        std::unique_lock lock(pool.mutex_);
        pool.closed_ = true;
        pool.dismiss(lock);
      }
    } kCloser;
#endif
  }

  void dismiss(std::unique_lock<std::mutex>& lock) {
    std::vector<std::thread> leaving = std::exchange(helpers_, {});
    hired_ = 0;
    ++crew_;
    ++announcements_;
    lock.unlock();
    woken_.notify_all();
    for (std::thread& helper : leaving) {
#if defined(_WIN32)
      helper
          .detach();  // The caller may hold the loader lock, which a thread needs in order to end.
#else
      helper.join();
#endif
    }
  }

  void serve(unsigned crew) {
    std::unique_lock lock(mutex_);
    while (crew == crew_) {
      const unsigned seen = announcements_;
      if (!forking_ && help_a_group(lock)) continue;

      const auto announced = [&] { return announcements_ != seen; };
      lock.unlock();
      const auto bedtime = std::chrono::steady_clock::now() + kLinger;
      while (!poll_briefly(announced) && std::chrono::steady_clock::now() < bedtime) {
      }
      lock.lock();
      ++sleeping_;
      woken_.wait(lock, announced);
      --sleeping_;
    }
  }

  bool help_a_group(std::unique_lock<std::mutex>& lock) {
    for (TaskGroup* group : groups_) {
      const auto seat = std::find(group->seats_.begin() + 1, group->seats_.end(), false);
      if (seat == group->seats_.end() || !group->has_work()) continue;
      *seat = true;
      ++working_;
      lock.unlock();
      group->work(static_cast<std::size_t>(seat - group->seats_.begin()));
      lock.lock();
      *seat = false;
      --working_;
      seat_freed_.notify_all();
      return true;
    }
    return false;
  }

  // The child has no helpers, so none may be in the middle of a task.
  void before_fork() {
    std::unique_lock lock(mutex_);
    forking_ = true;
    seat_freed_.wait(lock, [&] { return working_ == 0; });
    lock.release();
  }

  void after_fork() {
    forking_ = false;
    mutex_.unlock();
  }

  // What refers to the parent's threads can be neither joined nor destroyed, only abandoned.
  void restart_in_child() {
    for (std::thread& helper : helpers_) new (&helper) std::thread;
    helpers_.clear();
    new (&woken_) std::condition_variable;
    new (&seat_freed_) std::condition_variable;
    hired_ = 0;
    sleeping_ = 0;
    after_fork();
  }

  std::mutex mutex_;
  std::condition_variable woken_;
  std::condition_variable seat_freed_;
  std::vector<TaskGroup*> groups_;
  std::vector<std::thread> helpers_;
  unsigned crew_ = 0;  // Helpers of an earlier crew leave.
  int working_ = 0;
  bool forking_ = false;
  bool closed_ = false;
  std::atomic<std::size_t> hired_ = 0;
  std::atomic<int> sleeping_ = 0;
  std::atomic<unsigned> announcements_ = 0;
};

TaskGroup::TaskGroup(int threads)
    : seats_(static_cast<std::size_t>(std::clamp(threads, 1, kMaxThreads))) {
  ThreadPool::instance().enter(*this);
}

TaskGroup::~TaskGroup() {
  if (helpers_were_killed()) return;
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
  const std::size_t wanted = std::min<std::size_t>(seats_.size() - 1, added_);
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
