// Keeps a search within its Limits.
#pragma once

#include <cstddef>
#include <cstdint>

#include "libgen/tower/course.hpp"
#include "libgen/tower/limits.hpp"

namespace dropforge::tower {

/// Ends a search from any depth. It never leaves decide(), grade() or best_ticks(), which answer "undecided".
struct LimitReached {
  const char* why;
};

inline constexpr LimitReached kMemoryReached{"the memory limit was reached"};

/// Runs `work`, and gives why a limit ended it, or null if none did.
template <class Work>
const char* limit_met_by(Work work) {
  try {
    work();
    return nullptr;
  } catch (const LimitReached& limit) {
    return limit.why;
  }
}

class Budget {
 public:
  explicit Budget(const Limits& limits) : limits_(limits) {}

  std::size_t memory() const { return limits_.memory; }

  bool out_of_time() const { return limits_.deadline.passed(); }

  /// Counts work, in units of about a tick, and now and then looks at the clock.
  void spend(std::int64_t work) {
    until_next_look_ -= work;
    if (until_next_look_ > 0) return;
    until_next_look_ = kWorkBetweenLooks;
    if (!out_of_time()) return;
    if (limits_.deadline.cancelled()) throw LimitReached{"the search was cancelled"};
    throw LimitReached{memory_was_full_ ? "the time limit was reached, and the memory limit before it"
                                        : "the time limit was reached"};
  }

  /// For a search that gives up for want of memory, and lets others go on.
  void note_full_memory() { memory_was_full_ = true; }
  bool memory_was_full() const { return memory_was_full_; }

  /// Counts the ticks of a fall, which must be shorter than the longest replay.
  Ticks spend_on_fall(Ticks ticks) {
    if (ticks >= kMaxReplaySteps) throw LimitReached{"play lasts longer than the longest replay"};
    spend(ticks + 50);
    return ticks;
  }

 private:
  static constexpr std::int64_t kWorkBetweenLooks = 100'000;

  Limits limits_;
  bool memory_was_full_ = false;
  std::int64_t until_next_look_ = kWorkBetweenLooks;
};

}  // namespace dropforge::tower
