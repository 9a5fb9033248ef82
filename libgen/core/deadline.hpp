// A time limit. Reading the clock costs about 20 ns, so inner loops ask once in a while.
#pragma once

#include <chrono>
#include <limits>

namespace dropforge {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

class Deadline {
 public:
  /// Starts now. With no argument it never passes.
  explicit Deadline(double seconds = std::numeric_limits<double>::infinity()) : limit_(seconds) {}

  double seconds_left() const { return limit_ - watch_.seconds(); }
  bool passed() const { return seconds_left() <= 0; }

 private:
  Stopwatch watch_;
  double limit_;
};

}  // namespace dropforge
