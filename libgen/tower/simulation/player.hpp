// The simulated player's nature, which both presets share. Times are in seconds and angles in radians.
#pragma once

#include <algorithm>
#include <numbers>
#include <span>

#include "libgen/core/random.hpp"
#include "libgen/tower/course.hpp"
#include "libgen/tower/play/budget.hpp"

namespace dropforge::tower::player {

/// An error is a standard deviation.
inline constexpr double kClockError = 0.035;
/// The player gives up after this many decisions on one floor.
inline constexpr int kPatience = 600;

inline Ticks ticks_in(double time) { return static_cast<Ticks>(std::max(0.0, time * kTicksPerSecond + 0.5)); }

/// The errors of one round.
class Nerves {
 public:
  explicit Nerves(int seed = 0) : random_(seed) {}

  /// Now and then attention lapses, and every error of that decision is larger.
  void begin_decision() { clumsiness_ = random_.chance(kLapseChance) ? kLapseFactor : 1; }
  double clumsiness() const { return clumsiness_; }

  /// Nearly normal: the sum of four uniform draws, with a deviation of 1.
  double draw() {
    const std::uint64_t bits = random_.next();
    const auto sum =
        static_cast<int>((bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48));
    return (sum - 2 * 0xffff) * (std::numbers::sqrt3 / 0x10000);
  }
  double error(double deviation) { return draw() * deviation * clumsiness_; }
  Ticks reaction() { return ticks_in(kReaction + error(kReactionError)); }

 private:
  static constexpr double kReaction = 0.1;
  static constexpr double kReactionError = 0.03;
  static constexpr double kLapseChance = 0.1;
  static constexpr double kLapseFactor = 3;

  Random random_;
  double clumsiness_ = 1;
};

/// Each plays every round, and counts it at the floor where it ends. That is the floor count for a win.
void play_helix(const Course& course, Budget& budget, std::span<int> endings);
void play_smash(const Course& course, Budget& budget, std::span<int> endings);

}  // namespace dropforge::tower::player
