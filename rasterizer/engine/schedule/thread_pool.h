// The helper threads that all devices share, and their conduct at fork, exit and unloading.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace rast8::engine {

// Helpers start at first need, sleep when idle, and end when the last client goes.
class ThreadPool {
 public:
  // A source of work, with a seat for each thread that may do it. Seat 0 is its owner's.
  class Client {
   public:
    std::size_t seats() const { return taken_.size(); }

   protected:
    explicit Client(std::size_t seats) : taken_(seats) {}
    ~Client() = default;

   private:
    friend class ThreadPool;

    virtual bool has_work() const = 0;
    // Returns when there is no more to begin.
    virtual void work(std::size_t seat) = 0;

    std::vector<bool> taken_;  // Guarded by the pool.
  };

  // Never destroyed: a device may outlive static destructors.
  static ThreadPool& instance();
  // Windows kills the other threads before it runs a DLL's destructors, whatever they held.
  static bool helpers_were_killed();

  void enter(Client& client);
  // Waits until no helper is in one of its seats.
  void leave(Client& client);
  // Tells the helpers that there is work, for up to `wanted` of them.
  void announce(std::size_t wanted);

 private:
  using Lock = std::unique_lock<std::mutex>;

  ThreadPool();

  void hire(std::size_t wanted);
  static void guard_against_unloading();
  void dismiss(Lock& lock);
  void serve(unsigned crew);
  bool help_a_client(Lock& lock);
  void before_fork();
  void after_fork();
  void restart_in_child();

  std::mutex mutex_;
  std::condition_variable woken_;
  std::condition_variable seat_freed_;
  std::vector<Client*> clients_;
  std::vector<std::thread> helpers_;
  unsigned crew_ = 0;  // Helpers of an earlier crew leave.
  int working_ = 0;
  bool forking_ = false;
  bool closed_ = false;  // The process is ending, or the library is being unloaded.
  std::atomic<std::size_t> hired_ = 0;
  std::atomic<int> sleeping_ = 0;
  std::atomic<unsigned> announcements_ = 0;
};

}  // namespace rast8::engine
