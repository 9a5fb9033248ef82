// A helix tower is a path first: each gap lies a chosen turn from where the last one left the ball.
// Hazards then go where a careless player lands, which is straight below the last gap and just past the
// new one, but never on the stretch where a player who turns promptly may still come down.
//
// All floors spin together, so the path is the same whenever it is played. Positions here are angles in
// that turning frame; a floor's pattern has the angle `position - phase`.
#include <algorithm>
#include <bit>
#include <cmath>

#include "libgen/tower/layouts/layout.hpp"

namespace dropforge::tower {
namespace {

struct Path {
  /// The turn from one gap to the edge of the next.
  double least_turn;
  double most_turn;
  /// The chance that the path changes direction at a floor.
  double reversal;
  /// The chances of a hazard straight below the last gap, and against the far edge of the new one.
  double trap_below;
  double trap_beyond;
};

/// By Difficulty.
constexpr std::array<Path, 4> kPaths = {{{0.25, 0.9, 0.25, 0.3, 0.4},
                                         {0.4, 1.3, 0.3, 0.6, 0.7},
                                         {0.45, 1.35, 0.35, 0.6, 0.7},
                                         {0.5, 1.4, 0.4, 0.6, 0.7}}};

/// Covers the controller's aim inside a gap, its margin and the rounding of phases.
constexpr double kAllowance = 0.07;

class HelixLayout {
 public:
  HelixLayout(const LayoutRequest& request, Random& random)
      : request_(request), p_(request.parameters), path_(kPaths[request.level()]), random_(random) {}

  void fill(std::vector<TowerLayer>& layers) {
    // Most are round, since corners at a different angle on every floor look ragged.
    const Shape shape = request_.shape(random_.pick(std::array{0, 0, 0, 0, 1, 2}));
    const int outline = random_.below(kOutlines);
    const double flare = random_.uniform(0.8, 1.5);
    const int section = random_.between(3, 5);
    block_size_ = std::max(1, p_.hazards / random_.pick(std::array{2, 3, 3, 6}));
    const double spacing = 1.7 + 0.05 * (random_.below(6) + std::floor(40 * request_.leniency));
    spin_ = random_.chance(0.5) ? p_.spin : 0 - p_.spin;
    way_ = random_.chance(0.5) ? 1 : -1;
    const TowerPhysics& physics = p_.physics;
    const double fall = spacing / physics.max_fall_speed;
    const double drop = physics.start_height - physics.ball_radius;
    const double first_fall = std::max(std::sqrt(2 * drop / physics.gravity), drop / physics.max_fall_speed);
    // The player's view of the first floor is as it stands when the ball first comes down.
    aim_ = low_ = high_ = -spin_ * first_fall;

    next_landing_ = random_.between(2, 5);
    for (int floor = 0; floor < p_.floors; ++floor) {
      TowerLayer& layer = layers[floor];
      const double radius = request_.base_radius() + flare * girth(outline, floor, p_.floors, section);
      layer = {.y = -floor * spacing, .spin = spin_, .radius = radius, .shape = shape};
      layer.sectors.count = p_.sectors;
      layer.sectors.gaps = layer.sectors.block(0, p_.gap_width);
      const bool restart = physics.checkpoint_every != 0 && floor % physics.checkpoint_every == 0;
      const double time = floor == 0 ? 0 : restart ? std::min(fall, first_fall) : fall;
      place_floor(layer, floor, time);
    }
  }

 private:
  /// `time` is the least that the ball takes to come down on this floor.
  void place_floor(TowerLayer& layer, int floor, double time) {
    const Sectors& sectors = layer.sectors;
    const double width = sectors.width();
    const double room = p_.gap_width * width / 2 - request_.half_footprint;
    if (random_.chance(path_.reversal)) way_ = -way_;
    // A spin that the player can barely beat must carry the ball towards the gap.
    if (2 * p_.spin > p_.physics.turn_speed) way_ = spin_ > 0 ? -1 : 1;
    const double reach = std::max(0.0, (p_.physics.turn_speed - way_ * spin_) * (time - kGrace));

    // Turns grow down the tower. Now and then a gap lies nearly in line, to invite a power smash.
    const double depth = static_cast<double>(floor) / p_.floors;
    const double share = random_.unit() * (0.7 + 0.3 * depth);
    double turn = path_.least_turn + (path_.most_turn - path_.least_turn) * share;
    if (floor > 1 && random_.chance(0.12)) turn = 0.1;
    // A gap too far for one fall makes the ball bounce, which breaks the rhythm and the streak.
    if (floor >= next_landing_ && floor % (p_.physics.smash_after + 1) != p_.physics.smash_after) {
      turn = 1.6 + 0.3 * share;
      next_landing_ = floor + random_.between(p_.floors / 2 + 2, p_.floors / 2 + 5);
    }
    // The nearer way to the gap must be the one that is meant.
    turn = std::min(turn * (1 - 0.9 * request_.leniency), kHalfTurn - room - (high_ - low_) - 0.5);
    turn = std::max(turn, 0.05);

    const double front = way_ > 0 ? high_ : low_;
    const double back = way_ > 0 ? low_ : high_;
    SectorMask landing = 0;
    double aim = 0;
    for (int tries = 0; tries < 8; ++tries, turn *= 0.7) {
      const double edge = front + way_ * turn;
      layer.phase = edge + way_ * room - p_.gap_width * width / 2;
      const double earliest = back + way_ * reach;
      const bool falls_short = way_ * (edge - earliest) > -kAllowance;
      const double half = request_.half_footprint + kAllowance;
      landing = falls_short ? sectors.touched(std::min(earliest, edge) - half - layer.phase,
                                              std::max(earliest, edge) + half - layer.phase)
                            : 0;
      aim = edge + way_ * std::min(room, 0.06);
      if (std::popcount(sectors.all() & ~sectors.gaps & ~landing) >= p_.hazards) break;
    }
    // A power smash can take the ball through before it has reached the gap, but never twice running.
    const bool may_lag = floor >= p_.physics.smash_after && way_ * (aim - aim_) > reach;
    const double lagging = may_lag ? aim_ + way_ * reach : aim;
    aim_ = aim;
    low_ = std::min(lagging, aim);
    high_ = std::max(lagging, aim);
    place_hazards(layer.sectors, landing, static_cast<int>(wrap(front - layer.phase) / width));
  }

  void place_hazards(Sectors& sectors, SectorMask landing, int below) {
    int left = p_.hazards;
    SectorMask open = sectors.all() & ~sectors.gaps & ~landing;
    // Makes hazards of up to `most` open sectors in a row, from the first open one at or after `first`.
    const auto add_block = [&](int first, int most) {
      const SectorMask safe = sectors.all() & ~sectors.gaps & ~sectors.hazards;
      if (open == 0) open = (safe & ~landing) != 0 ? safe & ~landing : safe;
      first += std::countr_zero(sectors.from(first, open));
      if (first >= sectors.count) first -= sectors.count;
      const int length = std::min({most, left, std::countr_one(sectors.from(first, open))});
      const SectorMask block = sectors.block(first, length);
      sectors.hazards |= block;
      open &= ~block;
      left -= length;
    };
    const int size = block_size_;

    // The ground beside the gap on the way in stays safe if it can: a player needs somewhere to wait.
    const SectorMask porch = sectors.block(way_ > 0 ? -2 : p_.gap_width, 2);
    if (std::popcount(open & ~porch) >= left) open &= ~porch;
    if (random_.chance(path_.trap_below) && (open >> below & 1) != 0) add_block(below, std::min(size, 2));
    const int beyond = std::min(left, size + random_.below(2));
    const SectorMask far_side = sectors.block(way_ > 0 ? p_.gap_width : -beyond, beyond);
    if (random_.chance(path_.trap_beyond)) {
      sectors.hazards |= far_side & open;
      left -= std::popcount(far_side & open);
    }
    open &= ~far_side;
    while (left > 0) {
      const int first = random_.below(sectors.count);
      add_block(first, size + 1 + random_.below(size + 1));
    }
  }

  const LayoutRequest& request_;
  const TowerParameters& p_;
  const Path& path_;
  Random& random_;
  double spin_ = 0;
  /// Hazards come in blocks of about this many: teeth in one tower, slabs in another.
  int block_size_ = 1;
  int next_landing_ = 0;
  /// The direction of the path, as 1 or -1.
  int way_ = 1;
  /// Where the ball is meant to leave the last floor placed, and the range in which it may.
  double aim_ = 0;
  double low_ = 0;
  double high_ = 0;
};

}  // namespace

double girth(int outline, int floor, int floors, int section) {
  const double depth = static_cast<double>(floor) / (floors - 1);
  const double from_middle = (2 * depth - 1) * (2 * depth - 1);
  const double in_section = static_cast<double>(floor % section) / (section - 1);
  const double wave = std::abs(static_cast<double>(floor % (2 * section)) / section - 1);
  // A taper, a flare, a barrel, a waist, tiers and waves.
  return std::array{1 - depth, depth, 1 - from_middle, from_middle, in_section, wave}[outline];
}

void lay_out_helix(const LayoutRequest& request, Random& random, std::vector<TowerLayer>& layers) {
  HelixLayout(request, random).fill(layers);
}

}  // namespace dropforge::tower
