// Turning does not change the ball's height, so after a bounce the ticks of all later contacts are fixed
// until the next bounce. A node is a bounce on one platform at one tick, with the arcs of every turn at
// which play can get there. Following a node widens its arcs by what the player can turn in each fall, and
// splits them at each platform into the part that bounces, a new node, and the part that goes on. Where a
// gap keeps a charge, the part that goes on has a lane for each streak that it may have.
//
// A node takes up to about 400 bytes. Rotations are chosen only at the end, backwards from the goal.
#include <algorithm>
#include <memory_resource>
#include <tuple>
#include <vector>

#include "libgen/tower/proof/regions.hpp"
#include "libgen/tower/search/search.hpp"

namespace dropforge::tower {
namespace {

constexpr std::size_t kNodeBytes = 400;

struct Node {
  int layer = 0;
  Ticks tick = 0;
  Arcs turns;
  std::pmr::vector<const Node*> parents;
  /// For the end of the leg, the streak with which it is passed. A bounce has none.
  std::optional<int> streak;
};

/// The ticks from a bounce, or from the start, to each later contact, worked out as far as needed.
struct Schedule {
  Ball ball;
  std::vector<Ticks> contacts;
};

struct Floor {
  std::optional<Regions> regions;
  Schedule schedule;
  Arcs followed;
  int arrivals = 0;
  int waits = 0;
};

/// A contact of a flight, with the turns at which the ball can arrive.
struct Arrival {
  int layer;
  Ticks tick;
  Arcs turns;
};

/// The turns at which a flight goes through a platform and then has this streak.
struct Lane {
  int streak;
  Arcs turns;
};

struct Passage {
  int layer;
  Ticks tick;
  std::vector<Lane> lanes;

  void add(int streak, Arcs turns) {
    if (turns.empty()) return;
    const auto same = std::ranges::find(lanes, streak, &Lane::streak);
    same == lanes.end() ? lanes.push_back({streak, std::move(turns)}) : void(same->turns |= turns);
  }
};

class HelixSearch {
 public:
  HelixSearch(const Course& course, const Leg& leg, Budget& budget)
      : course_(course), leg_(leg), budget_(budget), floors_(leg.end - leg.from.layer) {
    const Round& from = leg.from;
    const double turn = from.rotation + spun(from.layer, from.ticks);
    root_ = {from.layer, from.ticks, {turn, turn}, {}};
    root_schedule_.ball = from.ball;
    in_step_from_ = leg.end - 1;
    while (in_step_from_ > from.layer &&
           course.layer(in_step_from_ - 1).spin == course.layer(leg.end - 1).spin) {
      --in_step_from_;
    }
  }

  /// Follows the earliest few nodes of each platform, from the top down.
  std::optional<Replay> find_any() {
    const int width = 2 << leg_.effort;
    const auto rank = [](int layer, Ticks) { return Ticks{layer}; };
    follow(root_, rank);
    for (auto next = nodes_.begin(); !goal_ && next != nodes_.end() && fits(); ++next) {
      const Node& node = next->second;
      Floor& here = floor(node.layer);
      const bool waiting = node.parents.back() != &root_ && node.parents.back()->layer == node.layer;
      if (is_new(node) && (waiting ? here.waits++ < 8 * width : here.arrivals++ < width)) follow(node, rank);
    }
    if (!goal_ && !fits()) budget_.note_full_memory();
    return goal_ ? std::optional(trace_back(*goal_)) : std::nullopt;
  }

  /// A*. A bounce always costs time, so a node has all its parents before it is followed.
  std::optional<Ticks> find_fastest(Ticks bound) {
    const TowerPhysics& physics = course_.physics();
    const auto hop = static_cast<Ticks>(2 * physics.bounce / (physics.gravity * kTick)) - 3;
    const auto rank = [&](int layer, Ticks tick) { return tick + hop + least_ticks_below(course_, layer); };
    follow(root_, rank);
    for (const auto& [key, node] : nodes_) {
      if (std::get<0>(key) > (goal_ ? std::min(bound, goal_->tick - 1) : bound)) break;
      if (!fits()) throw LimitReached(kMemoryReached);
      if (is_new(node)) follow(node, rank);
    }
    return goal_ && goal_->tick <= bound ? std::optional(goal_->tick) : std::nullopt;
  }

 private:
  bool fits() const { return nodes_.size() * kNodeBytes < budget_.memory(); }
  Floor& floor(int layer) { return floors_[layer - leg_.from.layer]; }
  double spun(int layer, Ticks tick) const { return course_.layer(layer).spin * seconds(tick); }

  const Regions& regions(int layer) {
    std::optional<Regions>& regions = floor(layer).regions;
    if (!regions) regions = regions_of(course_, layer, -kSlack);
    return *regions;
  }

  /// Where all the remaining platforms spin alike, the tick changes nothing, so turns that an earlier bounce
  /// on this platform had lead nowhere new and nowhere sooner.
  bool is_new(const Node& node) {
    if (node.layer < in_step_from_) return true;
    Arcs& followed = floor(node.layer).followed;
    if (followed.moved(-1e-10, 1e-10).covers(node.turns)) return false;
    followed |= node.turns;
    return true;
  }

  Ticks contact_tick(const Node& node, int layer) {
    Schedule& schedule = &node == &root_ ? root_schedule_ : floor(node.layer).schedule;
    if (schedule.contacts.empty() && &node != &root_) schedule.ball = course_.bounced(node.layer);
    const std::size_t index = layer - node.layer;
    if (index == schedule.contacts.size()) {
      const bool same_tick = index > 0 && schedule.ball.meets(course_.rest(layer));
      const Ticks ticks =
          same_tick ? 0 : budget_.spend_on_fall(course_.fall(schedule.ball, layer, false, kMaxReplaySteps));
      schedule.contacts.push_back(ticks + (index > 0 ? schedule.contacts.back() : 0));
    }
    return node.tick + schedule.contacts[index];
  }

  /// The turns at one contact from which, or to which, a player can get from those at another.
  Arcs within_reach(const Arcs& turns, const auto& known, int layer, Ticks tick, double allowance = 0) const {
    const double drift = spun(layer, tick) - spun(known.layer, known.tick);
    const double reach = course_.turn_per_tick() * static_cast<double>(std::abs(tick - known.tick));
    return turns.moved(drift - reach - allowance, drift + reach + allowance);
  }

  int streak_at(const Node& node) const { return &node == &root_ ? leg_.from.streak : 0; }

  /// Calls visit(bouncing, passage) for each contact of the flight, while it gives true.
  template <class Visit>
  void fly(const Node& node, Visit visit) {
    using enum TowerSector;
    last_.layer = node.layer;
    last_.tick = node.tick;
    last_.lanes.assign(1, {streak_at(node), node.turns});
    for (int layer = node.layer; layer < leg_.end && !last_.lanes.empty(); ++layer) {
      next_.layer = layer;
      next_.tick = contact_tick(node, layer);
      next_.lanes.clear();
      Arcs bouncing;
      for (const auto& [streak, before] : last_.lanes) {
        budget_.spend(100);
        Arcs turns = within_reach(before, last_, layer, next_.tick);
        if (!course_.charged(streak)) {
          bouncing.empty() ? bouncing = turns & regions(layer).bouncing
                           : bouncing |= turns & regions(layer).bouncing;
          next_.add(course_.next_streak(gap, streak), turns & regions(layer).passing);
        } else if (course_.keeps_charge()) {
          next_.add(course_.next_streak(gap, streak), turns & regions(layer).gap);
          next_.add(course_.next_streak(safe, streak), turns & regions(layer).solid);
        } else {
          next_.add(course_.next_streak(safe, streak), std::move(turns));
        }
      }
      std::swap(last_, next_);
      if (!visit(std::move(bouncing), last_)) return;
    }
  }

  Arcs winning_turn(int layer, Ticks tick, const Arcs& bouncing) const {
    if (leg_.won == nullptr || bouncing.empty()) return {};

    const std::optional<double> rotation = leg_.won->rotation(layer, tick);
    return rotation ? bouncing & Arcs(*rotation + spun(layer, tick), *rotation + spun(layer, tick)) : Arcs();
  }

  template <class Rank>
  void follow(const Node& node, Rank rank) {
    fly(node, [&](Arcs bouncing, const Passage& passage) {
      const auto& [layer, tick, lanes] = passage;
      if (tick > kMaxReplaySteps || (goal_ && tick >= goal_->tick)) return false;
      if (layer + 1 == leg_.end && !lanes.empty()) {
        goal_ = {layer, tick, lanes[0].turns, {&node}, lanes[0].streak};
      } else if (Arcs won = winning_turn(layer, tick, bouncing); !won.empty()) {
        goal_ = {layer, tick, std::move(won), {&node}};
      } else if (!bouncing.empty() && layer >= leg_.goal) {
        goal_ = {layer, tick, std::move(bouncing), {&node}};
      } else if (!bouncing.empty()) {
        Node unreached{layer, tick, Arcs(&arena_), std::pmr::vector<const Node*>(&arena_)};
        Node& child =
            nodes_.try_emplace({rank(layer, tick), layer, tick}, std::move(unreached)).first->second;
        child.turns |= bouncing;
        child.parents.push_back(&node);
      }
      return true;
    });
  }

  /// Whether a ball that arrives with one streak can leave with the other, or bounce if there is none.
  bool leads_to(int streak, std::optional<int> next) const {
    if (!next) return !course_.charged(streak);
    return course_.next_streak(TowerSector::gap, streak) == next ||
           course_.next_streak(TowerSector::safe, streak) == next;
  }

  /// Extends the path, which runs backwards, by the most central turn from which its last contact can be
  /// made. `streak` is the one after that contact, and becomes the one after this.
  bool choose(const Passage& passage, std::optional<int>& streak, std::vector<Arrival>& path) const {
    const Arcs reach = within_reach(path.back().turns, path.back(), passage.layer, passage.tick, 1e-10);
    for (const Lane& lane : passage.lanes) {
      const Arcs usable = lane.turns & reach;
      if (usable.empty() || !leads_to(lane.streak, streak)) continue;
      path.push_back({passage.layer, passage.tick, {usable.widest().middle(), usable.widest().middle()}});
      streak = lane.streak;
      return true;
    }
    return false;
  }

  /// Extends the path over the flight from `parent` to `node`, if that flight can join it.
  bool trace_flight(const Node& parent, const Node& node, std::vector<Arrival>& path) {
    std::vector<Passage> flight = {{parent.layer, parent.tick, {{streak_at(parent), parent.turns}}}};
    bool arrives = false;
    fly(parent, [&](const Arcs&, const Passage& passage) {
      arrives = passage.layer == node.layer;
      if (!arrives) flight.push_back(passage);
      return !arrives;
    });
    const std::size_t size = path.size();
    std::optional<int> streak = node.streak;
    for (auto passage = flight.rbegin(); arrives && passage != flight.rend(); ++passage) {
      arrives = choose(*passage, streak, path);
    }
    if (!arrives) path.resize(size);
    return arrives;
  }

  Replay trace_back(const Node& goal) {
    const double turn = goal.turns.widest().middle();
    std::vector<Arrival> path = {{goal.layer, goal.tick, {turn, turn}}};
    for (const Node* node = &goal; node != &root_;) {
      const auto parent = std::ranges::find_if(
          node->parents, [&](const Node* each) { return trace_flight(*each, *node, path); });
      if (parent == node->parents.end()) return {};
      node = *parent;
    }
    Replay replay;
    Round round = leg_.from;
    for (auto next = path.rbegin(); next != path.rend() && course_.live(round); ++next) {
      double rotation = wrap(next->turns.begin()->low - spun(next->layer, next->tick));
      // A bounce that has won must be met to the last bit, which the sums above do not keep.
      const std::optional<double> won = leg_.won ? leg_.won->rotation(next->layer, next->tick) : std::nullopt;
      if (won && std::abs(shorter_way(*won - rotation)) < 1e-9) rotation = *won;
      if (next->tick > round.ticks) steer(course_, round, rotation, next->tick - round.ticks, replay);
    }
    return replay;
  }

  const Course& course_;
  const Leg& leg_;
  Budget& budget_;
  std::vector<Floor> floors_;
  int in_step_from_ = 0;
  Node root_;
  Schedule root_schedule_;
  /// Holds all the memory of `nodes_`, which is never destroyed: freeing a million nodes one by one would
  /// take a third as long as making them, and come after the time limit.
  std::pmr::monotonic_buffer_resource arena_;
  /// In the order of following: by rank, platform and tick.
  using Nodes = std::pmr::map<std::tuple<Ticks, int, Ticks>, Node>;
  Nodes& nodes_ = *std::pmr::polymorphic_allocator<>(&arena_).new_object<Nodes>();
  std::optional<Node> goal_;
  /// Kept for their memory.
  Passage last_{};
  Passage next_{};
};

}  // namespace

void steer(const Course& course, Round& round, double rotation, Ticks ticks, Replay& replay) {
  const double most = course.turn_per_tick();
  for (const Ticks steps : {ticks - 1, Ticks{1}}) {
    if (steps == 0) continue;
    const double each = shorter_way(rotation - round.rotation) / static_cast<double>(ticks);
    const Run run{steps, {std::clamp(each, -most, most)}};
    course.play(round, run);
    append(replay, run);
    ticks -= steps;
  }
}

std::optional<Replay> search_helix(const Course& course, const Leg& leg, Budget& budget) {
  return HelixSearch(course, leg, budget).find_any();
}

std::optional<Ticks> fastest_helix(const Course& course, Ticks bound, Budget& budget) {
  const Leg whole{course.start(), course.floors(), course.floors()};
  return HelixSearch(course, whole, budget).find_fastest(bound);
}

}  // namespace dropforge::tower
