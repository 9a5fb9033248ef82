// Calls a function now and then from a thread of its own, while other threads are too busy to.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace dropforge {

class Heartbeat {
 public:
  Heartbeat(std::chrono::milliseconds interval, std::function<void()> beat)
      : thread_([this, interval, beat = std::move(beat)] {
          std::unique_lock lock(mutex_);
          while (!ending_.wait_for(lock, interval, [this] { return has_ended_; })) beat();
        }) {}

  ~Heartbeat() {
    {
      const auto paused = pause();
      has_ended_ = true;
    }
    ending_.notify_one();
    thread_.join();
  }

  /// No beat runs while this is held.
  std::unique_lock<std::mutex> pause() { return std::unique_lock(mutex_); }

 private:
  std::mutex mutex_;
  std::condition_variable ending_;
  bool has_ended_ = false;
  std::thread thread_;
};

}  // namespace dropforge
