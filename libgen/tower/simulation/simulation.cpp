#include "libgen/tower/simulation/simulation.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "libgen/core/random.hpp"
#include "libgen/tower/play/hint.hpp"

namespace dropforge::tower {
namespace {

// Times are in seconds and angles in radians. An error is a standard deviation.
constexpr double kReaction = 0.1;
constexpr double kReactionError = 0.03;
constexpr double kClockError = 0.035;
constexpr double kAimError = 0.04;
constexpr double kAimErrorPerRadian = 0.1;
constexpr double kReleaseError = 0.016;
/// Now and then attention lapses, and every error of that decision is larger.
constexpr double kLapseChance = 0.1;
constexpr double kLapseFactor = 3;
/// How far the player tries to stay from a hazard: an angle in helix, a time in smash.
constexpr double kHelixCaution = 0.18;
constexpr double kSmashCaution = 0.05;
/// The most floors that the player means to break in one dive.
constexpr int kLongestDive = 8;
/// The player gives up after this many decisions on one floor.
constexpr int kPatience = 600;

class Player {
 public:
  Player(const Course& course, Budget& budget, int seed)
      : course_(course), budget_(budget), random_(seed), round_(course.start()) {}

  /// Gives the floor on which the round ends, which is the floor count for a win.
  int play() {
    for (int tries = 0; course_.live(round_) && tries < kPatience;) {
      const int floor = round_.layer;
      clumsiness_ = random_.chance(kLapseChance) ? kLapseFactor : 1;
      if (!(course_.helix() ? steer_one_flight() : time_one_dive())) break;
      tries = round_.layer == floor ? tries + 1 : 0;
    }
    return round_.layer;
  }

 private:
  /// Nearly normal: the sum of four uniform draws, scaled to the deviation.
  double error(double deviation) {
    const std::uint64_t bits = random_.next();
    const auto sum =
        static_cast<int>((bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48));
    return (sum - 2 * 0xffff) * (std::numbers::sqrt3 / 0x10000) * deviation * clumsiness_;
  }
  static Ticks ticks_in(double time) {
    return static_cast<Ticks>(std::max(0.0, time * kTicksPerSecond + 0.5));
  }
  Ticks reaction() { return ticks_in(kReaction + error(kReactionError)); }

  void run(Ticks steps, bool hold) { course_.play(round_, {budget_.spend_on_fall(steps), {0, hold}}); }

  /// The move through the pattern, within reach, that is nearest to the wanted one and clear of hazards.
  double safest(double landing, double wanted, double reach) const {
    const Sectors& sectors = course_.layer(round_.layer).sectors;
    const double width = sectors.width();
    const double target = std::clamp(wanted, -reach, reach);
    double best = wanted;
    double least_cost = 100 * kTurn;
    sectors.for_each_block(sectors.all() & ~sectors.hazards, [&](int first, int length) {
      const double room = length * width / 2 - course_.half_footprint();
      if (room <= 0) return;
      const double middle = target + shorter_way((first + length / 2.0) * width - landing - target);
      const double leeway = std::max(0.0, room - kHelixCaution);
      const double spot = std::clamp(target, middle - leeway, middle + leeway);
      const double cost = std::abs(spot) <= reach ? std::abs(spot - wanted) : 2 * kTurn + std::abs(spot);
      if (cost >= least_cost) return;
      least_cost = cost;
      best = spot;
    });
    return best;
  }

  /// Makes for the nearest gap, or if that is out of reach, for safe ground on the way to it.
  bool steer_one_flight() {
    Ball ball = round_.ball;
    const Ticks flight = budget_.spend_on_fall(course_.fall(ball, round_.layer, false, kMaxReplaySteps));
    const double reach =
        course_.turn_per_tick() * static_cast<double>(std::max<Ticks>(0, flight - reaction()));
    const double time = seconds(round_.ticks + flight) + error(kClockError);
    const double landing = course_.angle(round_.layer, time, round_.rotation);
    const std::optional<Opening> gap = nearest_gap(course_, round_.layer, landing);
    if (!gap && round_.ball.vy > 0) return false;
    double move = gap ? gap->way * std::max(0.0, gap->distance + std::min(gap->room, kHelixCaution)) : 0;
    if (!course_.charged(round_.streak)) move = safest(landing, move, reach);
    move = std::clamp(move, -reach, reach);
    move += error(kAimError + kAimErrorPerRadian * std::abs(move));
    // Only the rotation at the contact matters, so the flight's turning is done at once.
    course_.turn(round_, course_.through_pattern(std::clamp(move, -reach, reach)));
    round_.ball = ball;
    course_.end_fall(round_, flight, false, [](const Contact&) {});
    return true;
  }

  /// Waits for a safe stretch, dives through the floors that look safe, and lets go before the next.
  bool time_one_dive() {
    const double skew = error(kClockError);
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
    if (last_safe > 0) run(ticks_in(seconds(last_safe + next) / 2 + error(kReleaseError)), true);
    run(std::max<Ticks>(1, reaction()), false);
    return true;
  }

  const Course& course_;
  Budget& budget_;
  Random random_;
  Round round_;
  double clumsiness_ = 1;
};

}  // namespace

Simulation simulate(const Course& course, Budget& budget) {
  std::vector<int> endings(course.floors() + 1);
  for (int seed = 0; seed < kSimulatedRounds; ++seed) ++endings[Player(course, budget, seed).play()];
  const auto deadliest = std::max_element(endings.begin(), endings.end() - 1);
  Simulation result{endings.back()};
  if (*deadliest > 0) result.deadliest_floor = static_cast<int>(deadliest - endings.begin());
  return result;
}

}  // namespace dropforge::tower
