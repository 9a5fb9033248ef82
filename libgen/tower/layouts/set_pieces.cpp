#include "libgen/tower/layouts/set_pieces.hpp"

#include <algorithm>

namespace dropforge::tower {
namespace {

/// The first kThemes can be a tower's theme.
enum class SetPiece : std::uint8_t { zigzag, choice, shaft, counter_spin, wander, rest };

/// Too far for a fast fall, so the ball mostly bounces.
constexpr double kLandingTurn = 1.75;
/// The most floors that go before a shaft to keep it clear of checkpoints.
constexpr int kMostLeadIn = 5;

class Planner {
 public:
  Planner(const TowerParameters& parameters, Random& random)
      : p_(parameters), random_(random), is_helix_(parameters.preset == Preset::helix) {
    way_ = random.chance(0.5) ? 1 : -1;
  }

  std::vector<FloorPlan> run() && {
    const int total = p_.descent.value_or(p_.floors);
    const int waves = p_.descent ? std::max(1, (total + p_.floors / 2) / p_.floors) : 1;
    for (int wave = 0; wave < waves; ++wave) {
      // A descent's early waves grow fastest, and each starts well below the end of the one before.
      peak_ = p_.descent ? std::sqrt((wave + 1.0) / waves) : 1;
      add_wave(total * (wave + 1) / waves);
    }
    return std::move(floors_);
  }

 private:
  int placed() const { return static_cast<int>(floors_.size()); }

  void add_wave(int end) {
    first_ = placed();
    end_ = end;
    const int finale = std::min(3, (end - first_) / 3);
    spin_ = way_ * p_.spin * peak_;
    if (first_ > 0) add(SetPiece::rest, end - finale);

    const auto theme = static_cast<SetPiece>(p_.descent ? random_.below(kThemes) : theme_of(p_.seed));
    std::array others = {SetPiece::zigzag,       SetPiece::choice, SetPiece::shaft,
                         SetPiece::counter_spin, SetPiece::rest,   SetPiece::wander};
    random_.shuffle(others);
    if (placed() == 0) wander(std::min(2, end - finale));
    for (int nth = 0; placed() < end - finale; ++nth) {
      const SetPiece piece = nth % 3 == 0 ? theme : others[nth % others.size()];
      if (nth % 3 == 0 || piece != theme) add(piece, end - finale);
    }
    this->finale(finale);
  }

  void add(SetPiece piece, int end) {
    const int room = end - placed();
    switch (piece) {
      case SetPiece::zigzag:
        return zigzag(std::min(room, 4));
      case SetPiece::choice:
        return choice(std::min(room, 2));
      case SetPiece::shaft:
        return room >= p_.physics.smash_after + 2 ? shaft(room) : wander(1);
      case SetPiece::counter_spin:
        return room >= 2 ? counter_spin() : wander(1);
      case SetPiece::rest:
        return room > 0 ? rest() : void();
      case SetPiece::wander:
        return wander(std::min(room, 2));
    }
  }

  /// How much of the options' demands the next floor makes, from 0 to 1.
  double demand() const {
    const double depth = static_cast<double>(placed() - first_) / (end_ - first_);
    return peak_ * (p_.descent ? 0.45 + 0.55 * depth : 0.75 + 0.25 * depth);
  }

  FloorPlan& next_floor() {
    const double share = demand();
    const int widest = std::max(p_.gap_width, p_.sectors * 7 / 24);
    const double level = 1 + static_cast<int>(p_.difficulty);
    const double turn =
        is_helix_ ? 0.25 + random_.uniform(0.1, 0.5 + 0.15 * level) * share : (0.1 + 0.12 * level) * share;
    return floors_.emplace_back(FloorPlan{.spin = spin_,
                                          .hazards = rounded(p_.hazards * share),
                                          .turn = way_ * turn,
                                          .gap_width = rounded(widest + (p_.gap_width - widest) * share)});
  }

  void wander(int count) {
    for (int i = 0; i < count; ++i) {
      if (is_helix_ && random_.chance(0.3)) way_ = -way_;
      next_floor().blocks = 1 + placed() / 2 % 2;
    }
  }

  /// A wide floor without hazards. The spin may turn round below it, since the ball is safe there at any
  /// angle.
  void rest() {
    if (placed() > 0 && random_.chance(0.5)) spin_ = 0 - spin_;
    FloorPlan& floor = next_floor();
    floor.hazards = 0;
    floor.spacing = is_helix_ ? 1.15 : 2;
    floor.swell = 0.7;
    if (is_helix_) floor.turn = way_ * kLandingTurn;
  }

  void zigzag(int count) {
    for (int i = 0; i < count; ++i) {
      way_ = -way_;
      FloorPlan& floor = next_floor();
      floor.turn = is_helix_ ? way_ * 0.5 : 2 * floor.turn;
      floor.spacing = 0.9;
      floor.swell = i % 2 == 0 ? 0.35 : -0.15;
    }
  }

  /// A near, tight way and a far, roomy one.
  void choice(int count) {
    for (int i = 0; i < count; ++i) {
      if (is_helix_) way_ = -way_;
      FloorPlan& floor = next_floor();
      floor.second_gap_width = floor.gap_width + 1;
      floor.gap_width = std::max(std::min(p_.gap_width, 3), floor.gap_width - 2);
      floor.blocks = 2;
      floor.is_uneven = true;
      floor.spacing = 1.1;
    }
  }

  /// Floors that charge a power smash, and one that needs it. In helix two landings come first, so that every
  /// ball enters with a streak of 0. No checkpoint lies within: a retry from there with too short a streak
  /// could never get through.
  void shaft(int room) {
    const int charge = p_.physics.smash_after;
    const int every = p_.physics.checkpoint_every;
    const auto has_checkpoint = [&](int mouth) {
      return every != 0 && (mouth - 1) / every != (mouth + charge) / every;
    };
    if (is_helix_) {
      int before = 1;
      while (before <= kMostLeadIn && has_checkpoint(placed() + before)) ++before;
      if (before <= kMostLeadIn && before + charge < room)
        before % 2 == 0 ? wander(before - 1) : zigzag(before - 1);
      rest();
      floors_.back().spacing = 0.8;
      floors_.back().turn = way_ * kHalfTurn;
    }
    const bool may_be_solid = p_.hazards > 0 && (!is_helix_ || !has_checkpoint(placed()));
    for (int i = 0; i < charge; ++i) {
      FloorPlan& floor = next_floor();
      const bool is_mouth = is_helix_ && i == 0;
      floor.turn = is_mouth ? -way_ * kHalfTurn : 0;
      floor.hazards = is_helix_ && !is_mouth ? floor.hazards : 0;
      floor.gap_width = std::min(floor.gap_width + (is_mouth ? 0 : 1), p_.sectors / 2);
      floor.spacing = is_helix_ ? 0.6 : 0.85;
      floor.swell = is_mouth ? 0.3 : -0.3;
    }
    FloorPlan& bottom = next_floor();
    bottom.is_solid = may_be_solid;
    bottom.swell = 0.6;
    bottom.shape = 1;
  }

  void counter_spin() {
    const double speed = std::clamp(std::abs(spin_) * 1.2, is_helix_ ? 0.5 : 0.0, 2.5);
    for (const double way : {-1.0, 1.0}) {
      FloorPlan& floor = next_floor();
      floor.spin = (spin_ < 0 ? -way : way) * speed;
      floor.shape = 2;
      floor.spacing = 1.1;
      floor.swell = 0.25;
    }
  }

  /// The widest floors, with the least room.
  void finale(int count) {
    for (int i = 0; i < count; ++i) {
      if (is_helix_) way_ = -way_;
      FloorPlan& floor = next_floor();
      if (floor.hazards > 0) floor.hazards += 1 + i;
      if (!is_helix_) floor.spin = std::clamp(spin_ * 1.2, -2.5, 2.5);
      floor.gap_width = std::max(std::min(p_.gap_width, 3), floor.gap_width - (i + 1) / 2);
      floor.blocks = 2;
      floor.swell = 0.25 * (i + 1);
    }
  }

  const TowerParameters& p_;
  Random& random_;
  bool is_helix_;
  int way_ = 1;
  double spin_ = 0;
  double peak_ = 1;
  int first_ = 0;  ///< The floors of the wave.
  int end_ = 0;
  std::vector<FloorPlan> floors_;
};

}  // namespace

std::vector<FloorPlan> plan_floors(const TowerParameters& parameters, Random& random) {
  return Planner(parameters, random).run();
}

}  // namespace dropforge::tower
