// In each flight the player makes for the nearest gap, or if that is out of reach, for safe ground on the
// way.
//
// The rounds are played together, floor by floor. They share their falls, which turning does not change, and
// each step of a decision is a loop over them all with no branch, which the compiler turns into vectors.
#include <array>
#include <cmath>
#include <vector>

#include "libgen/tower/play/hint.hpp"
#include "libgen/tower/simulation/player.hpp"
#include "libgen/tower/simulation/simulation.hpp"

namespace dropforge::tower::player {
namespace {

constexpr double kAimError = 0.04;
constexpr double kAimErrorPerRadian = 0.1;
/// The angle by which the player tries to miss a hazard.
constexpr double kCaution = 0.18;

template <class Value>
using ForEachRound = std::array<Value, kSimulatedRounds>;

/// The errors of one decision.
struct alignas(32) Slips {
  double clumsiness;
  Ticks reaction;
  double clock;
  double aim;  ///< Its deviation depends on the move.

  static Slips of(Nerves& nerves) {
    nerves.begin_decision();
    // A braced list is evaluated from left to right.
    return {nerves.clumsiness(), nerves.reaction(), nerves.error(kClockError), nerves.draw()};
  }
};

/// Every tower gets the same errors, so those of the first decisions are drawn once.
struct FirstSlips {
  static constexpr unsigned kDecisions = 64;
  std::array<ForEachRound<Slips>, kDecisions> slips;
  ForEachRound<Nerves> after;

  FirstSlips() {
    for (int seed = 0; seed < kSimulatedRounds; ++seed) {
      after[seed] = Nerves(seed);
      for (ForEachRound<Slips>& decision : slips) decision[seed] = Slips::of(after[seed]);
    }
  }
};

double within(double value, double low, double high) { return std::min(std::max(value, low), high); }

/// A round between two contacts.
struct Player {
  double rotation = 0;
  double ticks = 0;
  int decisions = 0;
  int fall = 0;
  std::int16_t seed = 0;
  std::int16_t streak = 0;
  int tries = 0;  ///< On this floor.
};

/// An entry of the contact table.
struct Effect {
  std::int16_t streak;
  bool passes;
  bool bounces;
};

class Crowd {
 public:
  Crowd(const Course& course, Budget& budget, std::span<int> endings)
      : course_(course), budget_(budget), endings_(endings), effects_(course.physics().smash_after + 1) {
    for (int streak = 0; streak < std::ssize(effects_); ++streak) {
      for (const TowerSector under : {TowerSector::safe, TowerSector::hazard, TowerSector::gap}) {
        const Outcome outcome = course.outcome(under, streak, false);
        const auto next =
            static_cast<std::int16_t>(descends(outcome) ? course.next_streak(under, streak) : 0);
        effects_[streak][static_cast<int>(under)] = {next, descends(outcome), bounces(outcome)};
      }
    }
  }

  void play() {
    static const FirstSlips first;
    nerves_ = first.after;
    falls_ = {{course_.start().ball}};
    for (; passed_ < kSimulatedRounds; ++passed_) below_[passed_].seed = static_cast<std::int16_t>(passed_);
    for (; passed_ > 0 && floor_ < course_.floors(); ++floor_) {
      arrive();
      const int arrivals = count_;
      while (count_ > 0) {
        look(first);
        const bool has_gap = aim_at_gap();
        keep_off_hazards();
        turn();
        // With no gap in sight, the player gives up after a bounce.
        land(has_gap ? kPatience : 0);
      }
      endings_[floor_] = arrivals - passed_;
    }
    endings_.back() = passed_;
  }

 private:
  struct Fall {
    Ball ball;  ///< At its end.
    Ticks ticks = 0;
  };

  /// No time passes for a ball that meets this floor in the tick in which it met the last.
  Fall fall_from(Ball ball) {
    if (ball.meets(course_.rest(floor_))) return {ball};
    const Ticks ticks = budget_.spend_on_fall(course_.fall(ball, floor_, false, kMaxReplaySteps));
    return {ball, ticks};
  }

  /// Takes the players that have passed the last floor, and the falls that they are in, on to this one.
  void arrive() {
    renumbered_.assign(falls_.size(), -1);
    earlier_falls_.swap(falls_);
    falls_.assign(1, {});
    count_ = std::exchange(passed_, 0);
    for (int i = 0; i < count_; ++i) {
      int& number = renumbered_[below_[i].fall];
      if (number < 0) {
        number = static_cast<int>(falls_.size());
        falls_.push_back(fall_from(earlier_falls_[below_[i].fall].ball));
      }
      here_[i] = below_[i];
      here_[i].fall = number;
      here_[i].tries = 0;
    }
    falls_[kHop] = fall_from(course_.bounced(floor_));
  }

  /// Where each player expects to land, and how far there is time to turn.
  void look(const FirstSlips& first) {
    budget_.spend(count_ * 20);
    for (int i = 0; i < count_; ++i) {
      Player& player = here_[i];
      const Ticks flight = falls_[player.fall].ticks;
      Slips slips{};
      if (flight > 0) [[likely]] {
        const unsigned decision = player.decisions++;
        slips = decision < FirstSlips::kDecisions ? first.slips[decision][player.seed]
                                                  : Slips::of(nerves_[player.seed]);
        __builtin_prefetch(&first.slips[(decision + 1) % FirstSlips::kDecisions][player.seed]);
        ++player.tries;
      }
      reach_[i] = static_cast<double>(flight - slips.reaction);
      time_[i] = player.ticks += static_cast<double>(flight);
      landing_[i] = slips.clock;
      rotation_[i] = player.rotation;
      streak_[i] = player.streak;
      aim_slip_[i] = slips.aim;
      clumsiness_[i] = slips.clumsiness;
    }
    const Course::Pattern pattern = course_.pattern(floor_);
    const double turn_per_tick = course_.turn_per_tick();
    for (int i = 0; i < count_; ++i) {
      reach_[i] = turn_per_tick * std::max(0.0, reach_[i]);
      time_[i] /= kTicksPerSecond;
      landing_[i] = pattern.angle(time_[i] + landing_[i], rotation_[i]);
    }
  }

  /// False if the floor has no gap to aim at.
  bool aim_at_gap() {
    bool has_gap = false;
    std::fill_n(wanted_.begin(), count_, 0);
    std::fill_n(cost_.begin(), count_, HUGE_VAL);
    const auto aim = [&](const auto& opening_from) {
      has_gap = true;
      for (int i = 0; i < count_; ++i) {
        const Opening gap = opening_from(landing_[i]);
        const double move = gap.way * std::max(0.0, gap.distance + std::min(gap.room, kCaution));
        wanted_[i] = gap.distance < cost_[i] ? move : wanted_[i];
        cost_[i] = std::min(cost_[i], gap.distance);
      }
    };
    for_each_gap(course_, floor_, aim);
    return has_gap;
  }

  /// Makes each move the one within reach that is nearest to the wanted one and clear of hazards, and then
  /// spoils it. A charged ball fears no hazard.
  void keep_off_hazards() {
    const Sectors& sectors = course_.layer(floor_).sectors;
    const double charge = course_.physics().smash_after;
    for (int i = 0; i < count_; ++i) {
      move_[i] = wanted_[i];
      cost_[i] = streak_[i] >= charge ? -1 : 100 * kTurn;
    }
    for_each_stretch(course_, floor_, sectors.all() & ~sectors.hazards, [&](const Stretch stretch) {
      const double leeway = std::max(0.0, stretch.room - kCaution);
      for (int i = 0; i < count_; ++i) {
        const double target = within(wanted_[i], -reach_[i], reach_[i]);
        const double middle = target + shorter_way(stretch.middle - landing_[i] - target);
        const double spot = within(target, middle - leeway, middle + leeway);
        const double cost =
            std::abs(spot) <= reach_[i] ? std::abs(spot - wanted_[i]) : 2 * kTurn + std::abs(spot);
        move_[i] = cost < cost_[i] ? spot : move_[i];
        cost_[i] = std::min(cost_[i], cost);
      }
    });
    for (int i = 0; i < count_; ++i) {
      const double move = within(move_[i], -reach_[i], reach_[i]);
      const double slip = aim_slip_[i] * (kAimError + kAimErrorPerRadian * std::abs(move)) * clumsiness_[i];
      move_[i] = within(move + slip, -reach_[i], reach_[i]);
    }
  }

  /// Only the rotation at the contact matters, so the flight's turning is done at once.
  void turn() {
    const Course course = course_;
    const Course::Pattern pattern = course.pattern(floor_);
    const int sectors = course.layer(floor_).sectors.count;
    const int count = count_;
    for (int i = 0; i < count; ++i) {
      rotation_[i] = turned(rotation_[i], pattern.sign * move_[i]);
      const std::array<int, 3> under = course.samples(sectors, pattern.angle(time_[i], rotation_[i]));
      for (int sample = 0; sample < 3; ++sample) samples_[sample][i] = under[sample];
    }
  }

  /// Leaves in `here_` those that bounce and have patience left.
  void land(int patience) {
    int staying = 0;
    int passed = passed_;
    for (int i = 0, count = count_; i < count; ++i) {
      Player player = here_[i];
      const TowerSector under = course_.sector(floor_, {samples_[0][i], samples_[1][i], samples_[2][i]});
      const Effect effect = effects_[player.streak][static_cast<int>(under)];
      player.rotation = rotation_[i];
      player.streak = effect.streak;
      below_[passed] = player;
      player.fall = kHop;
      here_[staying] = player;
      passed += static_cast<int>(effect.passes);
      staying += static_cast<int>(effect.bounces) & static_cast<int>(player.tries < patience);
    }
    count_ = staying;
    passed_ = passed;
  }

  /// The fall from a bounce on this floor.
  static constexpr int kHop = 0;

  const Course& course_;
  Budget& budget_;
  std::span<int> endings_;
  std::vector<std::array<Effect, 3>> effects_;  ///< By streak, and then by the kind of sector.
  int floor_ = 0;
  /// The falls that end on this floor.
  std::vector<Fall> falls_;
  std::vector<Fall> earlier_falls_;
  std::vector<int> renumbered_;
  ForEachRound<Nerves> nerves_;

  ForEachRound<Player> below_;
  int passed_ = 0;
  /// The `count_` players that are deciding, and then what each has in mind.
  ForEachRound<Player> here_;
  int count_ = 0;
  std::array<ForEachRound<int>, 3> samples_;
  ForEachRound<double> time_, rotation_;
  ForEachRound<double> reach_, landing_, streak_, aim_slip_, clumsiness_, wanted_, move_, cost_;
};

#if defined(__x86_64__)
/// The same code in vectors twice as wide, with the same results.
[[gnu::target("avx2,bmi2"), gnu::flatten]] void play_wide(Crowd& crowd) { crowd.play(); }
#endif

}  // namespace

void play_helix(const Course& course, Budget& budget, std::span<int> endings) {
  Crowd crowd(course, budget, endings);
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return play_wide(crowd);
#endif
  crowd.play();
}

}  // namespace dropforge::tower::player
