// Builds a varied tower a floor at a time, under a ball that the hint is playing. So each floor can be turned
// to where the ball really comes down, whatever the spins and spacings above it. The hint also plays on from
// the latest checkpoints, and a floor that any of those balls fails on is drawn again, ever more gently.
#include <algorithm>
#include <bit>

#include "libgen/tower/layouts/set_pieces.hpp"
#include "libgen/tower/play/standard.hpp"

namespace dropforge::tower {
namespace {

/// By Difficulty. Close floors leave less time to let go.
constexpr std::array<double, 4> kSmashSpacings = {0.62, 0.44, 0.36, 0.29};
constexpr int kDraws = 24;
/// In a descent. A retry from further up has long since fallen into step with one of them.
constexpr std::size_t kMostPlays = 24;

struct Play {
  Round round;
  bool in_frames = false;
  bool is_from_start = false;
  bool is_retry = false;                     ///< It has yet to be put above its floor.
  std::optional<Contact> within_frame = {};  ///< The last contact, if it was on a frame's first tick.
};

class Builder {
 public:
  Builder(const LayoutRequest& request, Random& random, TowerConfig& config)
      : request_(request),
        p_(request.parameters),
        random_(random),
        layers_(config.layers),
        course_(config, request.half_footprint) {}

  void run() {
    const std::vector<FloorPlan> plans = plan_floors(p_, random_);
    const int outline = outline_of(p_.seed);
    const int shape = course_.helix() ? random_.pick(std::array{0, 0, 0, 0, 1, 2}) : random_.below(3);
    const double flare = random_.uniform(0.6, 1.1);
    const int section = random_.between(3, 5);
    const double spacing = course_.helix() ? 1.7 + 0.05 * random_.below(6) : kSmashSpacings[request_.level()];
    const double least = course_.helix() ? 0.5 : kTicksPerFrame * p_.physics.dive_speed * kTick + 0.04;
    block_size_ = random_.between(2, 4);
    plays_ = {{.is_from_start = true, .is_retry = true}};
    if (!course_.helix()) plays_.push_back({.in_frames = true, .is_from_start = true, .is_retry = true});

    for (int floor = 0; floor < course_.floors(); ++floor) {
      const FloorPlan& plan = plans[floor];
      // Outlines in the order of the smash families: a cone, an hourglass, drums and so on.
      const int look = std::array{1, 3, 4, 5, 2, 0}[outline];
      layers_[floor] = {
          .y = floor == 0 ? 0 : layers_[floor - 1].y - std::max({least, 0.17, spacing * plan.spacing}),
          .spin = round_to_thousandth(plan.spin),
          .radius = request_.base_radius() + flare * girth(look, floor % p_.floors, p_.floors, section) +
                    plan.swell,
          .shape = request_.shape(shape + plan.shape)};
      round_numbers(layers_[floor], nullptr);
      if (floor + 1 < course_.floors())
        layers_[floor + 1].y = -1e9;  // Out of the ball's way, until its turn.
      for (Play& play : plays_) {
        if (std::exchange(play.is_retry, false)) play.round = course_.retry(play.round);
      }
      for (int draw = 0; draw < kDraws; ++draw) {
        course_.helix() ? draw_helix(floor, eased(plan, draw)) : draw_smash(floor, eased(plan, draw));
        round_numbers(layers_[floor], floor > 0 ? &layers_[floor - 1] : nullptr);
        if (play_through(/*at_any_cost=*/draw == kDraws - 1)) break;
      }
    }
  }

 private:
  FloorPlan eased(FloorPlan plan, int draw) {
    const double ease = std::min(1.0, std::max(0, draw - 3) / 14.0 + request_.leniency);
    if (draw > 0) plan.turn += plan.turn == 0 && draw < 6 ? 0 : random_.uniform(-0.15, 0.15) * (1 + 3 * ease);
    plan.hazards = static_cast<int>(std::ceil(plan.hazards * (1 - ease)));
    plan.is_solid = plan.is_solid && draw < 2;
    if (draw > 14) plan.gap_width = std::min(plan.gap_width + 2, p_.sectors / 2);
    return plan;
  }

  /// Turns the floor so that the first ball, falling freely, comes down at this angle of its pattern.
  void turn_to(int floor, double angle, Ticks flight) {
    const Round& round = plays_.front().round;
    layers_[floor].phase = 0;
    layers_[floor].phase =
        course_.through_pattern(angle - course_.angle(floor, seconds(round.ticks + flight), round.rotation));
  }

  void draw_helix(int floor, const FloorPlan& plan) {
    Sectors& sectors = layers_[floor].sectors = {.count = p_.sectors};
    const double half = course_.half_footprint();
    const int least_gap = static_cast<int>(2 * (half + 3 * kMargin) / sectors.width()) + 1;
    const int gap = std::min(std::max(plan.gap_width, least_gap), p_.sectors / 2);
    const double width = gap * sectors.width();
    const int way = plan.turn < 0 ? -1 : 1;
    // The first floor is for bouncing on, and the nearer way to the gap must be the one that is meant.
    const double turn =
        std::min(std::max(std::abs(plan.turn), floor == 0 ? 2 * half + 0.2 : 0), kHalfTurn - width / 2 - 0.3);
    const double edge = way > 0 ? half : width - half;
    const double landing = turn == 0 ? width / 2 : edge - way * turn;
    Ball ball = plays_.front().round.ball;
    const Ticks flight = course_.fall(ball, floor, false, kMaxReplaySteps);
    turn_to(floor, landing, flight);
    if (plan.is_solid) return add_hazards(sectors, sectors.all(), std::max(plan.hazards, p_.sectors / 3));

    sectors.gaps = sectors.block(0, gap);
    const double late =
        floor == 0 ? 0 : std::min(turn, p_.physics.turn_speed * std::max(0.0, seconds(flight) - kGrace));
    const double first = edge - way * (turn - late);
    SectorMask clear =
        sectors.touched(std::min(first, edge) - half - 0.1, std::max(first, edge) + half + 0.1);
    clear |= sectors.block(way > 0 ? -2 : gap, 2);
    if (plan.second_gap_width > 0) {
      const int second = std::min(plan.second_gap_width, p_.sectors / 3);
      const int apart = static_cast<int>((2 * turn + 0.5) / sectors.width()) + 1;
      if (gap + apart + second + 2 <= p_.sectors)
        sectors.gaps |= sectors.block(way > 0 ? -apart - second : gap + apart, second);
      // The far gap is the safe one: the ground on the way to it has no hazard.
      clear |= sectors.block(way > 0 ? -apart : gap, apart);
    }

    SectorMask open = sectors.all() & ~sectors.gaps & ~clear;
    const int beyond = std::min(plan.hazards, block_size_);
    if (random_.chance(0.7)) sectors.hazards |= open & sectors.block(way > 0 ? gap : -beyond, beyond);
    if (random_.chance(0.6) && plan.hazards > beyond)
      sectors.hazards |= open & sectors.touched(landing - half, landing + half);
    add_hazards(sectors, open, plan.hazards);
  }

  /// Adds blocks among the `open` sectors until there are that many hazards, or no room.
  void add_hazards(Sectors& sectors, SectorMask open, int hazards) {
    for (open &= ~sectors.hazards; open != 0 && std::popcount(sectors.hazards) < hazards;
         open &= ~sectors.hazards) {
      int first = random_.below(sectors.count);
      first = (first + std::countr_zero(sectors.from(first, open))) % sectors.count;
      const int most = std::min(block_size_, hazards - std::popcount(sectors.hazards));
      sectors.hazards |= sectors.block(first, std::min(most, std::countr_one(sectors.from(first, open))));
    }
  }

  void draw_smash(int floor, const FloorPlan& plan) {
    TowerLayer& layer = layers_[floor];
    Sectors& sectors = layer.sectors = {.count = p_.sectors};
    // A window must hold the ball for a fifth of a second. A solid floor keeps one, for a player who comes
    // uncharged.
    const int window =
        static_cast<int>((2 * (course_.half_footprint() + kMargin) + 0.2 * std::abs(layer.spin) + 0.02) /
                         sectors.width()) +
        1;
    const int hazards =
        std::max(0, std::min(plan.is_solid ? p_.sectors - window - 1 : plan.hazards, p_.sectors - window));
    const int safe = p_.sectors - hazards;
    const bool is_split = plan.blocks > 1 && hazards > 1 && safe >= 2 * window && !plan.is_solid;
    const int first = is_split ? hazards / 2 : hazards;
    sectors.hazards = sectors.block(0, first) |
                      sectors.block(first + (plan.is_uneven ? window : safe / 2), hazards - first);
    layer.phase = floor == 0 ? random_.uniform(0, kTurn) : layers_[floor - 1].phase + plan.turn;
    // Where nothing turns, a hazard would never leave.
    if (std::abs(layer.spin) < 0.2)
      turn_to(floor, -(is_split ? 0.5 * window : 0.5 * safe) * sectors.width(), 0);
  }

  /// Keeps the plays as they were unless all get through.
  bool play_through(bool at_any_cost) {
    trial_ = plays_;
    for (std::size_t i = 0, count = trial_.size(); i < count; ++i) {
      if (!play_through(i) && !at_any_cost) return false;
    }
    std::erase_if(trial_, [](const Play& play) { return play.round.lost && !play.is_from_start; });
    if (p_.descent && trial_.size() > kMostPlays)
      trial_.erase(trial_.begin() + 2, trial_.end() - (kMostPlays - 2));
    plays_.swap(trial_);
    return true;
  }

  bool play_through(std::size_t index) {
    Play play = trial_[index];
    if (!course_.live(play.round)) return false;
    bool is_steady = true;
    const auto on_run = [&](const Run& run) {
      const std::optional<Contact> last = std::exchange(play.within_frame, std::nullopt);
      if (!last || !play.is_from_start) return;
      is_steady =
          is_steady && course_.sector(last->layer, last->angle + course_.through_pattern(run.input.rotate)) ==
                           course_.sector(last->layer, last->angle);
    };
    const auto on_contact = [&](const Contact& contact) {
      is_steady = is_steady && keeps_margin(course_, contact);
      if (play.round.ticks % kTicksPerFrame != 0 && contact.outcome != Outcome::power_smash)
        play.within_frame = contact;
      if (play.is_from_start && course_.takes_checkpoint(contact))
        trial_.push_back({.round = play.round, .is_retry = true});
    };
    const bool passes = play.in_frames ? hint_frames_through_floor(course_, play.round, on_run, on_contact)
                                       : hint_through_floor(course_, play.round, on_run, on_contact);
    play.round.lost = !passes;
    trial_[index] = play;
    return passes && is_steady;
  }

  const LayoutRequest& request_;
  const TowerParameters& p_;
  Random& random_;
  std::vector<TowerLayer>& layers_;
  Course course_;
  int block_size_ = 2;
  std::vector<Play> plays_;
  std::vector<Play> trial_;
};

}  // namespace

void lay_out_varied(const LayoutRequest& request, Random& random, TowerConfig& config) {
  Builder(request, random, config).run();
}

}  // namespace dropforge::tower
