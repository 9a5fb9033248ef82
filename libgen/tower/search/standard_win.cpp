#include "libgen/tower/search/standard_win.hpp"

#include <bit>
#include <cmath>
#include <queue>
#include <unordered_set>

#include "libgen/core/random.hpp"
#include "libgen/tower/play/standard.hpp"

namespace dropforge::tower {
namespace {

constexpr Ticks kLongestFlight = Ticks{60} * kTicksPerSecond;

class StandardSearch {
 public:
  StandardSearch(const Course& course, const Limits& limits)
      : course_(course),
        deadline_(limits.deadline),
        most_nodes_(
            std::min<std::size_t>(limits.memory / (4 * sizeof(Node)), 300'000 + 200 * course.floors())),
        is_still_(std::ranges::all_of(course.config().layers,
                                      [](const TowerLayer& layer) { return layer.spin == 0; })) {}

  std::optional<Replay> run() {
    add({course_.start()});
    for (std::size_t tries = 0; !open_.empty() && nodes_.size() < most_nodes_; ++tries) {
      if (tries == most_nodes_ / 8 || deadline_.passed()) break;
      const std::size_t index = std::get<2>(open_.top());
      open_.pop();
      if (course_.live(nodes_[index].round)) {
        course_.helix() ? try_turns(index) : try_presses(index);
      } else if (Replay replay = replay_to(index); standard_win_ticks(course_, replay)) {
        return replay;
      }
    }
    return std::nullopt;
  }

 private:
  /// The round just after a contact.
  struct Node {
    Round round;
    Contact contact = {};
    Ticks on_floor_since = 0;
    std::size_t parent = 0;
    std::array<Run, 3> played = {};
    bool holds = false;
  };

  /// A turn is tried every this many radians. With the middle of each stretch, no opening is missed.
  static constexpr double kGrid = 0.04;

  void try_turns(std::size_t index) {
    const Round round = nodes_[index].round;
    const Contact last = nodes_[index].contact;
    Ball ball = round.ball;
    const Ticks flight = course_.fall(ball, round.layer, false, kLongestFlight);
    const auto try_turn = [&](double turn) {
      const auto rate = [&](Ticks ticks) {
        const double most = course_.turn_per_tick();
        return std::clamp(std::round(turn / static_cast<double>(ticks) * 1e5) / 1e5, -most, most);
      };
      // A game makes a frame's second turn before its first tick, which must not change the last contact.
      const bool waits = round.ticks % kTicksPerFrame != 0 &&
                         course_.sector(last.layer, last.angle + course_.through_pattern(rate(flight))) !=
                             course_.sector(last.layer, last.angle);
      const Ticks turning = flight - (waits ? 1 : 0);
      try_runs(index, {Run{flight - turning}, Run{turning, {turning > 0 ? rate(turning) : 0}}});
    };
    const double landing = course_.angle(round.layer, seconds(round.ticks + flight), round.rotation);
    const Sectors& sectors = course_.layer(round.layer).sectors;
    for (const SectorMask kind : {sectors.gaps, sectors.all() & ~sectors.gaps & ~sectors.hazards}) {
      if (kind == sectors.all()) continue;
      for_each_stretch(course_, round.layer, kind, [&](const Stretch& stretch) {
        try_turn(course_.through_pattern(shorter_way(stretch.middle - landing)));
      });
    }
    const double reach = std::min(kHalfTurn, static_cast<double>(flight) * course_.turn_per_tick());
    for (int step = 0; (step - 1) * kGrid < reach; ++step) {
      try_turn(step * kGrid);
      try_turn(-step * kGrid);
    }
  }

  void try_presses(std::size_t index) {
    const Round round = nodes_[index].round;
    const Run rest_of_frame{round.ticks % kTicksPerFrame, {0, nodes_[index].holds}};
    Ball ball = round.ball;
    const Ticks flight = course_.fall(ball, round.layer, false, kLongestFlight);
    for (Ticks wait = 0; wait < flight + kTicksPerFrame; wait += kTicksPerFrame) {
      try_runs(index, {rest_of_frame, Run{wait}, Run{kLongestFlight, {0, true}}});
    }
  }

  /// Plays up to the next contact.
  void try_runs(std::size_t index, const std::array<Run, 3>& runs) {
    Node next = nodes_[index];
    next.parent = index;
    next.played = {};
    bool has_met = false;
    bool is_steady = true;
    for (std::size_t i = 0; i < runs.size() && !has_met; ++i) {
      if (runs[i].steps == 0) continue;
      next.holds = runs[i].input.hold;
      const Ticks steps = course_.advance(next.round, runs[i], [&](const Contact& contact) {
        has_met = true;
        is_steady = is_steady && keeps_margin(course_, contact);
        next.contact = contact;
      });
      next.played[i] = {steps, runs[i].input};
    }
    if (!has_met || !is_steady || next.round.lost) return;
    if (next.round.layer != nodes_[index].round.layer) {
      next.on_floor_since = next.round.ticks;
    } else if (seconds(next.round.ticks - next.on_floor_since) > patience(next.round.layer)) {
      return;
    }
    add(next);
  }

  /// The seconds to spend on a floor: time to turn all the way round, and for it to spin round twice.
  double patience(int floor) const {
    const double spin = std::abs(course_.layer(floor).spin);
    return 5 + kTurn / course_.physics().turn_speed + (spin > 0 ? std::min(120.0, 2 * kTurn / spin) : 0);
  }

  void add(const Node& node) {
    const Round& round = node.round;
    std::uint64_t key = std::bit_cast<std::uint64_t>(round.ball.vy);
    const auto place = static_cast<Ticks>(round.rotation / (kGrid / 2));
    for (const Ticks part : {is_still_ ? round.ticks % kTicksPerFrame : round.ticks, place,
                             Ticks{round.layer}, Ticks{round.streak}}) {
      key = mix_bits(key) + part;
    }
    if (!seen_.insert(key).second) return;
    open_.emplace(-round.layer, round.ticks, nodes_.size());
    nodes_.push_back(node);
  }

  Replay replay_to(std::size_t index) const {
    std::vector<std::size_t> path;
    for (; index != 0; index = nodes_[index].parent) path.push_back(index);
    Replay replay;
    for (auto step = path.rbegin(); step != path.rend(); ++step) {
      for (const Run& run : nodes_[*step].played) append(replay, run);
    }
    return replay;
  }

  using Rank = std::tuple<int, Ticks, std::size_t>;

  const Course& course_;
  const Deadline& deadline_;
  std::size_t most_nodes_;
  bool is_still_;
  std::vector<Node> nodes_;
  std::priority_queue<Rank, std::vector<Rank>, std::greater<>> open_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

std::optional<Ticks> standard_win_ticks(const Course& course, std::span<const Run> replay) {
  Round round = course.start();
  bool is_steady = true;
  for (const Run& run : replay) {
    if (!is_steady || round.lost || std::abs(run.input.rotate) > course.turn_per_tick()) return std::nullopt;
    course.play(round, run,
                [&](const Contact& contact) { is_steady = is_steady && keeps_margin(course, contact); });
  }
  if (!is_steady || !course.solved(round) || !wins_frame_by_frame(course, replay)) return std::nullopt;
  return round.ticks;
}

std::optional<Replay> hinted_standard_win(const Course& course) {
  Replay replay;
  const auto record = [&](const Run& run) { append(replay, run); };
  const auto ignore = [](const Contact&) {};
  for (Round round = course.start(); course.live(round);) {
    if (!(course.helix() ? hint_through_floor(course, round, record, ignore)
                         : hint_frames_through_floor(course, round, record, ignore))) {
      return std::nullopt;
    }
  }
  return standard_win_ticks(course, replay) ? std::optional(std::move(replay)) : std::nullopt;
}

std::optional<Replay> search_standard_win(const Course& course, const Limits& limits) {
  return StandardSearch(course, limits).run();
}

}  // namespace dropforge::tower
