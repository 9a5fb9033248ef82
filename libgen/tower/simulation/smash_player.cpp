#include "libgen/tower/play/hint.hpp"
#include "libgen/tower/simulation/player.hpp"
#include "libgen/tower/simulation/simulation.hpp"

namespace dropforge::tower::player {
namespace {

constexpr double kReleaseError = 0.016;
/// The time by which the player tries to miss a hazard.
constexpr double kSmashCaution = 0.05;
/// The most floors that the player means to break in one dive.
constexpr int kLongestDive = 8;

class Diver {
 public:
  Diver(const Course& course, Budget& budget, int seed)
      : course_(course), budget_(budget), nerves_(seed), round_(course.start()) {}

  /// Gives the floor on which the round ends.
  int play() {
    for (int tries = 0; course_.live(round_) && tries < kPatience;) {
      const int floor = round_.layer;
      nerves_.begin_decision();
      if (!time_one_dive()) break;
      tries = round_.layer == floor ? tries + 1 : 0;
    }
    return round_.layer;
  }

 private:
  void run(Ticks steps, bool hold) { course_.play(round_, {budget_.spend_on_fall(steps), {0, hold}}); }

  /// Waits for a safe stretch, dives through the floors that look safe, and lets go before the next.
  bool time_one_dive() {
    const double skew = nerves_.error(kClockError);
    const double speed = std::abs(course_.layer(round_.layer).spin);
    const double now = seconds(round_.ticks) + skew;
    std::optional<Ticks> wait = wait_before_dive(course_, round_, now, kSmashCaution * speed);
    if (!wait) wait = wait_before_dive(course_, round_, now, 0);
    if (!wait && round_.ball.vy > 0) return false;
    const int floor = round_.layer;
    run(wait.value_or(1), false);
    if (!wait || round_.layer != floor) return true;

    Ball ball = round_.ball;
    Ticks last_safe = 0;
    Ticks next = 0;
    int streak = round_.streak;
    for (int layer = floor; layer < course_.floors(); ++layer) {
      if (layer == floor || !ball.meets(course_.rest(layer))) {
        next += budget_.spend_on_fall(course_.fall(ball, layer, true, kMaxReplaySteps));
      }
      const double angle = course_.angle(layer, seconds(round_.ticks + next) + skew, 0);
      const double half = course_.half_footprint() + (layer == floor ? 0 : kSmashCaution * speed);
      const Sectors& sectors = course_.layer(layer).sectors;
      const bool looks_safe = (sectors.touched(angle - half, angle + half) & sectors.hazards) == 0;
      if (layer - floor == kLongestDive || !(looks_safe || course_.charged(streak))) break;
      streak = course_.next_streak(course_.keeps_charge() ? course_.sector(layer, angle) : TowerSector::safe,
                                   streak);
      last_safe = next;
    }
    if (last_safe > 0) run(ticks_in(seconds(last_safe + next) / 2 + nerves_.error(kReleaseError)), true);
    run(std::max<Ticks>(1, nerves_.reaction()), false);
    return true;
  }

  const Course& course_;
  Budget& budget_;
  Nerves nerves_;
  Round round_;
};

}  // namespace

void play_smash(const Course& course, Budget& budget, std::span<int> endings) {
  for (int seed = 0; seed < kSimulatedRounds; ++seed) ++endings[Diver(course, budget, seed).play()];
}

}  // namespace dropforge::tower::player
