#include "engine/schedule/thread_pool.h"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <utility>

#include "engine/schedule/polling.h"

#if defined(_WIN32)
#include <windows.h>
#else
#include <pthread.h>
#endif

namespace rast8::engine {
namespace {

// Waking a sleeping thread takes as long as a small frame, so a helper stays up this long.
constexpr std::chrono::microseconds kLinger{200};

}  // namespace

ThreadPool& ThreadPool::instance() {
  alignas(ThreadPool) static std::array<std::byte, sizeof(ThreadPool)> storage;
  static ThreadPool* const kPool = new (storage.data()) ThreadPool;
  return *kPool;
}

bool ThreadPool::helpers_were_killed() {
#if defined(_WIN32)
  const auto address = GetProcAddress(GetModuleHandleA("ntdll"), "RtlDllShutdownInProgress");
  return address && std::bit_cast<BOOLEAN(NTAPI*)()>(address)();
#else
  return false;
#endif
}

ThreadPool::ThreadPool() {
#if !defined(_WIN32)
  pthread_atfork([] { instance().before_fork(); }, [] { instance().after_fork(); },
                 [] { instance().restart_in_child(); });
#endif
}

void ThreadPool::enter(Client& client) {
  const Lock lock(mutex_);
  clients_.push_back(&client);
}

void ThreadPool::leave(Client& client) {
  Lock lock(mutex_);
  std::erase(clients_, &client);
  seat_freed_.wait(lock, [&] { return std::ranges::count(client.taken_, true) == 0; });
  if (!clients_.empty()) return;
  clients_.shrink_to_fit();
  dismiss(lock);
}

void ThreadPool::announce(std::size_t wanted) {
  ++announcements_;
  if (hired_ >= wanted && sleeping_ == 0) return;
  const Lock lock(mutex_);
  hire(wanted);
  woken_.notify_all();
}

void ThreadPool::hire(std::size_t wanted) {
  if (closed_ || helpers_.size() >= wanted) return;
  guard_against_unloading();
  try {
    while (helpers_.size() < wanted) helpers_.emplace_back([this, crew = crew_] { serve(crew); });
    hired_ = wanted;
  } catch (const std::exception&) {
    hired_ = helpers_.size();  // The owner does without, and its next announcement tries again.
  }
}

// A helper must not outlive its code.
void ThreadPool::guard_against_unloading() {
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
      Lock lock(pool.mutex_);
      pool.closed_ = true;
      pool.dismiss(lock);
    }
  } kCloser;
#endif
}

void ThreadPool::dismiss(Lock& lock) {
  std::vector<std::thread> leaving = std::exchange(helpers_, {});
  hired_ = 0;
  ++crew_;
  ++announcements_;
  lock.unlock();
  woken_.notify_all();
  for (std::thread& helper : leaving) {
#if defined(_WIN32)
    // The caller may hold the loader lock, which a thread needs in order to end.
    helper.detach();
#else
    helper.join();
#endif
  }
}

void ThreadPool::serve(unsigned crew) {
  Lock lock(mutex_);
  while (crew == crew_) {
    const unsigned seen = announcements_;
    if (!forking_ && help_a_client(lock)) continue;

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

bool ThreadPool::help_a_client(Lock& lock) {
  for (Client* client : clients_) {
    const auto seat = std::find(client->taken_.begin() + 1, client->taken_.end(), false);
    if (seat == client->taken_.end() || !client->has_work()) continue;
    *seat = true;
    ++working_;
    lock.unlock();
    client->work(static_cast<std::size_t>(seat - client->taken_.begin()));
    lock.lock();
    *seat = false;
    --working_;
    seat_freed_.notify_all();
    return true;
  }
  return false;
}

// The child has no helpers, so none may be in the middle of a task.
void ThreadPool::before_fork() {
  Lock lock(mutex_);
  forking_ = true;
  seat_freed_.wait(lock, [&] { return working_ == 0; });
  lock.release();
}

void ThreadPool::after_fork() {
  forking_ = false;
  mutex_.unlock();
}

// What refers to the parent's threads can be neither joined nor destroyed, only abandoned.
void ThreadPool::restart_in_child() {
  for (std::thread& helper : helpers_) new (&helper) std::thread;
  helpers_.clear();
  new (&woken_) std::condition_variable;
  new (&seat_freed_) std::condition_variable;
  hired_ = 0;
  sleeping_ = 0;
  after_fork();
}

}  // namespace rast8::engine
