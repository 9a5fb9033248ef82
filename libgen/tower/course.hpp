// The rules of a drop tower, written once: DropTower, the generator, the verifier, the searches and the
// pictures all play through this file.
//
// A Round is everything that changes, as a small plain value that a search can copy. A Course is a view
// of a valid TowerConfig that moves Rounds on. Nothing here allocates. The arithmetic is in the order
// that docs/towers.md gives, which replays depend on to the last bit.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "libgen/tower/config.hpp"
#include "libgen/tower/replay.hpp"

namespace dropforge::tower {

struct Ball {
  double y = 0;
  double vy = 0;

  /// Whether the ball meets a platform on which it would rest at this height.
  bool meets(double rest) const { return y <= rest && vy < 0; }
  bool operator==(const Ball&) const = default;
};

struct Round {
  Ticks ticks = 0;
  double rotation = 0;
  Ball ball;
  /// The platform that the ball is falling towards.
  int layer = 0;
  int streak = 0;
  int best_streak = 0;
  int score = 0;
  bool lost = false;

  bool operator==(const Round&) const = default;
};

enum class Outcome : std::uint8_t { power_smash, pass, break_, lose, bounce };

constexpr bool descends(Outcome outcome) { return outcome <= Outcome::break_; }
constexpr bool bounces(Outcome outcome) { return outcome == Outcome::bounce; }
constexpr bool breaks(Outcome outcome) {
  return outcome == Outcome::power_smash || outcome == Outcome::break_;
}

/// The contact table. `charged` is whether a power smash is due over this kind of sector.
constexpr Outcome outcome_of(Preset preset, TowerSector under, bool charged, bool diving) {
  if (charged) return Outcome::power_smash;
  if (under == TowerSector::gap) return Outcome::pass;
  if (under == TowerSector::safe) return diving ? Outcome::break_ : Outcome::bounce;
  return preset == Preset::helix || diving ? Outcome::lose : Outcome::bounce;
}

struct SectorKinds {
  bool gap = false;
  bool safe = false;
  bool hazard = false;

  constexpr bool any() const { return gap || safe || hazard; }
  constexpr bool all() const { return gap && safe && hazard; }
  SectorMask in(const Sectors& sectors) const {
    return (gap ? sectors.gaps : 0) | (hazard ? sectors.hazards : 0) |
           (safe ? sectors.all() & ~(sectors.gaps | sectors.hazards) : 0);
  }
};

/// The table read backwards, for the proofs and searches that play many angles or ticks at once.
constexpr SectorKinds sectors_where(bool (*wanted)(Outcome), Preset preset, bool charged, bool diving) {
  const auto is = [&](TowerSector under) { return wanted(outcome_of(preset, under, charged, diving)); };
  return {is(TowerSector::gap), is(TowerSector::safe), is(TowerSector::hazard)};
}

struct Contact {
  int layer = 0;
  Outcome outcome = Outcome::bounce;
  /// Where the ball's centre was in the platform's pattern.
  double angle = 0;
};

/// What the hint means to play: runs in order, some of them empty. It ends early if the ball passes the
/// platform.
struct Plan {
  std::array<Run, 3> runs;
  /// The controller sees no way through this platform, now or later.
  bool hopeless = false;
  /// The ball after the last run, if planning has already worked out the fall.
  std::optional<Ball> landing;
};

/// The rotation after a turn.
inline double turned(double rotation, double delta) {
  rotation += delta;
  return rotation >= 0 && rotation < kTurn ? rotation
                                           : wrap(rotation);  // Within a turn, wrap changes nothing.
}

class Course {
 public:
  /// The config must be valid and must outlive the course.
  explicit Course(const TowerConfig& config) : Course(config, half_footprint(config.physics)) {}
  Course(const TowerConfig& config, double half_footprint) : config_(&config), half_(half_footprint) {}

  /// The angle from the ball's centre to its edge.
  static double half_footprint(const TowerPhysics& physics) {
    return arcsine(physics.ball_radius / physics.track_radius);
  }

  const TowerConfig& config() const { return *config_; }
  const TowerPhysics& physics() const { return config_->physics; }
  const TowerReadings& readings() const { return config_->readings; }
  const TowerLayer& layer(int index) const { return config_->layers[index]; }
  int floors() const { return static_cast<int>(config_->layers.size()); }
  bool helix() const { return config_->preset == Preset::helix; }
  double half_footprint() const { return half_; }
  /// The most that a player within turnSpeed turns the tower in one tick.
  double turn_per_tick() const { return physics().turn_speed / kTicksPerSecond; }
  /// The height of the ball's centre when it rests on a platform.
  double rest(int index) const { return layer(index).y + physics().ball_radius; }

  bool solved(const Round& round) const { return !round.lost && round.layer == floors(); }
  bool live(const Round& round) const { return !round.lost && round.layer < floors(); }

  Round start() const { return retry(Round{}); }
  /// The round that retryCheckpoint gives, from the round as it stood when the checkpoint was taken.
  Round retry(Round taken) const {
    taken.ball = {layer(taken.layer).y + physics().start_height, 0};
    return taken;
  }
  /// Whether a checkpoint is taken at this contact.
  bool takes_checkpoint(const Contact& contact) const {
    const int every = physics().checkpoint_every;
    const int next = contact.layer + 1;
    return descends(contact.outcome) && every != 0 && next % every == 0 && next < floors();
  }

  /// How one platform's pattern moves under the ball.
  struct Pattern {
    double ball_angle, sign, phase, spin;

    double angle(double time, double rotation) const {
      return ball_angle + sign * (rotation + phase + spin * time);
    }
  };
  Pattern pattern(int index) const {
    return {readings().ball_angle, through_pattern(1), layer(index).phase, layer(index).spin};
  }
  /// Where the ball's centre is in a platform's pattern.
  double angle(int index, double time, double rotation) const { return pattern(index).angle(time, rotation); }
  /// How far a turn of the tower moves the ball through a pattern, and the turn that moves it so far.
  double through_pattern(double turn) const { return readings().angle_sign < 0 ? -turn : turn; }

  /// The sectors under the ball's edges and centre, in a ring of `count`.
  std::array<int, 3> samples(int count, double centre) const {
    const auto at = [&](double sample) {
      const double place = wrap(sample) / kTurn * count;
      return static_cast<int>(std::min(count - 1.0, std::max(0.0, place)));
    };
    return {at(centre - half_), at(centre), at(centre + half_)};
  }

  /// What lies under the ball.
  TowerSector sector(int index, double centre) const {
    return sector(index, samples(layer(index).sectors.count, centre));
  }
  TowerSector sector(int index, std::array<int, 3> sampled) const {
    const Sectors& sectors = layer(index).sectors;
    const SectorMask under =
        SectorMask{1} << sampled[0] | SectorMask{1} << sampled[1] | SectorMask{1} << sampled[2];
    return TowerSector(int{(under & sectors.hazards) != 0} | int{(under & ~sectors.gaps) == 0} << 1);
  }

  bool charged(int streak) const { return streak >= physics().smash_after; }
  /// Whether a charged ball passes a gap as any ball does.
  bool keeps_charge() const { return readings().charge_over_gap == ChargeOverGap::kept; }
  bool power_smashes(TowerSector under, int streak) const {
    return charged(streak) && (under != TowerSector::gap || !keeps_charge());
  }
  /// The streak after a descent, counted no further than a charge.
  int next_streak(TowerSector under, int streak) const {
    return power_smashes(under, streak) ? 0 : std::min(streak + 1, physics().smash_after);
  }

  Outcome outcome(TowerSector under, int streak, bool diving) const {
    return outcome_of(config_->preset, under, power_smashes(under, streak), diving);
  }

  Ball bounced(int index) const { return {rest(index), physics().bounce}; }

  /// The ball one tick later, platforms aside.
  Ball fallen(const Ball& ball, bool diving) const {
    if (diving) return moved(ball, top_vy(true));
    const double vy = std::max(top_vy(false), pulled(ball));
    if (readings().tick_order == TickOrder::speed_first) return moved(ball, vy);
    return {moved(ball, readings().tick_order == TickOrder::move_first ? ball.vy : (ball.vy + vy) / 2).y, vy};
  }

  /// fallen() until the ball meets a platform, at least once and at most `limit` times. Gives the ticks.
  Ticks fall(Ball& ball, int index, bool diving, Ticks limit) const {
    // Most time goes here. Apart, the two phases take half as long as one loop that waits for each max().
    const double height = rest(index);
    const double top = top_vy(diving);
    Ball moving = ball;
    Ticks ticks = 0;
    const auto goes_on = [&](double vy) {
      moving = moved(moving, vy);
      return ++ticks < limit && !moving.meets(height);
    };
    bool falling = true;
    if (!diving && readings().tick_order != TickOrder::speed_first) [[unlikely]] {
      do {
        moving = fallen(moving, false);
      } while (++ticks < limit && !moving.meets(height));
      ball = moving;
      return ticks;
    }
    while (!diving && pulled(moving) > top && (falling = goes_on(pulled(moving)))) {
    }
    while (falling) falling = goes_on(top);
    ball = moving;
    return ticks;
  }

  /// Turns the tower `times` times by `delta`.
  void turn(Round& round, double delta, Ticks times = 1) const {
    if (!helix()) return;
    double rotation = round.rotation;
    if (delta == 0) times = std::min<Ticks>(times, 1);
    for (; times > 0; --times) rotation = turned(rotation, delta);
    round.rotation = rotation;
  }

  /// Plays a run of one step or more in a live round, stopping early after a tick with a contact. Calls
  /// on_contact(contact) once the round shows each contact's result. Gives the steps played.
  template <class OnContact>
  Ticks advance(Round& round, const Run& run, OnContact&& on_contact) const {
    const bool diving = !helix() && run.input.hold;
    const Ticks steps = fall(round.ball, round.layer, diving, run.steps);
    turn(round, run.input.rotate, steps);
    end_fall(round, steps, diving, on_contact);
    return steps;
  }

  /// The rest of advance(), for a caller that has already made the fall and the turns of these ticks.
  template <class OnContact>
  void end_fall(Round& round, Ticks ticks, bool diving, OnContact&& on_contact) const {
    round.ticks += ticks;
    while (live(round) && round.ball.meets(rest(round.layer))) on_contact(touch(round, diving));
  }

  /// Plays a whole run, or as much of it as the round lasts.
  template <class OnContact>
  void play(Round& round, Run run, OnContact&& on_contact) const {
    while (run.steps > 0 && live(round)) run.steps -= advance(round, run, on_contact);
  }
  void play(Round& round, const Run& run) const {
    play(round, run, [](const Contact&) {});
  }

 private:
  double top_vy(bool diving) const { return diving ? -physics().dive_speed : -physics().max_fall_speed; }
  double pulled(const Ball& ball) const { return ball.vy - physics().gravity * kTick; }
  static Ball moved(const Ball& ball, double vy) { return {ball.y + vy * kTick, vy}; }

  Contact touch(Round& round, bool diving) const {
    const int index = round.layer;
    const double centre = angle(index, seconds(round.ticks), round.rotation);
    const TowerSector under =
        power_smashes(TowerSector::gap, round.streak) ? TowerSector::safe : sector(index, centre);
    const Outcome result = outcome(under, round.streak, diving);
    if (descends(result)) {
      const bool resets = result == Outcome::power_smash;
      round.streak = resets && readings().smash_score == SmashScore::after_reset ? 0 : round.streak + 1;
      round.best_streak = std::max(round.best_streak, round.streak);
      round.score += 10 * (1 + round.streak);
      if (resets) round.streak = 0;
      ++round.layer;
    } else if (result == Outcome::lose) {
      round.ball = {rest(index), 0};
      round.lost = true;
    } else {
      round.ball = bounced(index);
      round.streak = 0;
    }
    return {index, result, centre};
  }

  const TowerConfig* config_;
  double half_;
};

}  // namespace dropforge::tower
