// A time limit. Reading the clock costs about 20 ns, so inner loops ask once in a while.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <string_view>

namespace dropforge {

/// What can stop a search short of its answer.
enum class Limit : std::uint8_t { none, time, memory, cancelled };

/// The subject of a sentence, such as "the time limit stopped the count".
constexpr std::string_view limit_name(Limit limit) {
  constexpr std::string_view kNames[] = {"the limit on work", "the time limit", "the memory limit",
                                         "cancelling"};
  return kNames[static_cast<int>(limit)];
}

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

/// Another thread sets it to end a search early, as if its time were up.
using CancelFlag = std::atomic<bool>;

class Deadline {
 public:
  /// Starts now. With no argument it never passes.
  explicit Deadline(double seconds = std::numeric_limits<double>::infinity(),
                    const CancelFlag* cancel = nullptr)
      : limit_(seconds), cancel_(cancel) {}

  double seconds() const { return limit_; }
  double seconds_left() const { return limit_ - watch_.seconds(); }
  bool cancelled() const { return cancel_ != nullptr && cancel_->load(std::memory_order_relaxed); }
  /// Why it has passed, if it has.
  Limit limit() const { return cancelled() ? Limit::cancelled : passed() ? Limit::time : Limit::none; }
  bool passed() const { return seconds_left() <= 0 || cancelled(); }

 private:
  Stopwatch watch_;
  double limit_;
  const CancelFlag* cancel_;
};

}  // namespace dropforge
