// The ball's path after a bounce depends on the input and not on the time, so each way of playing a flight
// is tried for all the ticks of a platform's bounces at once, as a set of bits. At each contact the set
// splits into the ticks that bounce, which join that platform's set, and those that go on.
//
// The ways of playing are those of one press (see search.hpp). At higher efforts the hold also flickers
// between platforms in seeded patterns, which reaches the timings between a dive and a free fall.
#include <algorithm>
#include <limits>
#include <tuple>
#include <vector>

#include "libgen/core/random.hpp"
#include "libgen/tower/search/search.hpp"
#include "libgen/tower/search/timetable.hpp"

namespace dropforge::tower {
namespace {

constexpr Ticks kNever = std::numeric_limits<Ticks>::max();

/// With no power smash.
template <bool kDiving>
constexpr SectorKinds kPassing = sectors_where(descends, Preset::smash, false, kDiving);
template <bool kDiving>
constexpr SectorKinds kBouncing = sectors_where(bounces, Preset::smash, false, kDiving);

/// A way to play one flight. Its ticks count from the bounce that starts it.
struct Press {
  int pattern = 0;
  Ticks down = kNever;
  Ticks release = kNever;
  Ticks length = 0;
};

/// The ticks that it may now be, for a ball with this streak.
struct Lane {
  int streak = 0;
  TickSet ticks;
};

struct Flight {
  int layer = 0;
  Ball ball;
  Press press;
  Lane lane;
  /// Where a gap keeps a charge, the streak may depend on the tick.
  std::vector<Lane> other_lanes;

  void copy(const Flight& other) {
    std::tie(layer, ball, press, lane) = std::tie(other.layer, other.ball, other.press, other.lane);
    if (!other_lanes.empty() || !other.other_lanes.empty()) other_lanes = other.other_lanes;
  }
};

/// The end of a flight: a bounce, or with the layer at the leg's end, the finish.
struct Stop {
  int layer = 0;
  Ticks tick = 0;
};

class SmashSearch {
 public:
  SmashSearch(const Course& course, const Leg& leg, Budget& budget, Ticks bound)
      : course_(course),
        leg_(leg),
        budget_(budget),
        bound_(bound),
        patterns_(std::max(1, 2 * leg.effort - 2)) {
    for (int layer = leg.from.layer; layer < leg.end; ++layer) {
      floors_.push_back({{course, layer}, {}, least_ticks_below(course, layer)});
    }
  }

  /// Finds the bounces on each platform, as far as `patience` ticks after the first.
  std::optional<Stop> explore(Ticks patience, bool first_will_do) {
    std::optional<Stop> goal;
    std::size_t words = 0;
    for (int origin = kStart; origin < leg_.goal && !satisfied_;
         origin = std::max(origin + 1, leg_.from.layer)) {
      if (origin != kStart) {
        add_hops(origin, patience);
        if (const auto won = leg_.won ? leg_.won->first_of(origin, floor(origin).bounces) : std::nullopt) {
          return Stop{origin, *won};
        }
        words += floor(origin).bounces.words();
        // The timetables take up to twice as much again, and vectors double.
        if (words * 6 * sizeof(TickSet::Word) > budget_.memory()) throw LimitReached(kMemoryReached);
      }
      fly_from(origin, [&](int layer, Ticks tick, TickSet::Word bits, const Press&) {
        if (layer < leg_.goal) {
          if (layer != origin) floor(layer).bounces.add_word(tick, bits);
        } else if (const Ticks first = tick + std::countr_zero(bits); !goal || first < goal->tick) {
          goal = {layer, first};
          bound_ = first - 1;
          satisfied_ = first_will_do;
        }
      });
    }
    return goal;
  }

  Replay trace_back(Stop stop) {
    std::vector<Press> presses;
    while (stop.layer != kStart) presses.push_back(step_back(stop));
    Replay replay;
    Round round = leg_.from;
    for (auto press = presses.rbegin(); press != presses.rend(); ++press) {
      for (Ticks tick = 0; tick < press->length && course_.live(round); ++tick) {
        const bool pressed = tick >= press->down && tick < press->release;
        const Run run{1, {0, pressed && holds(*press, tick, round.ball, course_.rest(round.layer))}};
        course_.play(round, run);
        append(replay, run);
      }
    }
    return replay;
  }

 private:
  /// The origin of the leg's first flight.
  static constexpr int kStart = -1;

  struct Floor {
    Timetable timetable;
    TickSet bounces;
    Ticks least_below = 0;
  };

  Floor& floor(int layer) { return floors_[layer - leg_.from.layer]; }

  /// Whether the hold is down on a tick between the press and the release. Pattern 0 keeps it down, pattern 1
  /// lets the ball fall freely, and the others mix the two; all hold when the ball is about to land.
  bool holds(const Press& press, Ticks tick, const Ball& ball, double rest) const {
    const int pattern = press.pattern;
    if (pattern == 0 || tick == press.down) return true;
    if (course_.fallen(ball, true).meets(rest) || course_.fallen(ball, false).meets(rest)) return true;
    const std::uint64_t draw = mix_bits(static_cast<std::uint64_t>(pattern) << 32 | tick / (1 + pattern % 5));
    return pattern > 1 && draw % 4 < 1U + pattern % 3;
  }

  /// The presses that lead from a bounce to another on the same platform, one for each length, longest first.
  std::vector<Press> hops(int layer) {
    const double rest = course_.rest(layer);
    std::vector<Press> presses;
    Ball rising = course_.bounced(layer);
    for (Ticks down = 0; !rising.meets(rest); ++down, rising = course_.fallen(rising, false)) {
      Ball ball = rising;
      Ticks release = down;
      for (; !course_.fallen(ball, true).meets(rest); ++release) ball = course_.fallen(ball, true);
      const Ticks length = release + course_.fall(ball, layer, false, kMaxReplaySteps);
      presses.push_back({0, down, release, budget_.spend_on_fall(length)});
    }
    std::ranges::stable_sort(presses, std::greater{}, &Press::length);
    const auto same_length = [](const Press& a, const Press& b) { return a.length == b.length; };
    presses.erase(std::unique(presses.begin(), presses.end(), same_length), presses.end());
    return presses;
  }

  void add_hops(int layer, Ticks patience) {
    Floor& here = floor(layer);
    if (here.bounces.empty()) return;
    const Ticks last = std::min(here.bounces.earliest() + patience, bound_ - here.least_below);
    TickSet lengths;
    for (const Press& hop : hops(layer)) lengths.add_word(hop.length, 1);
    here.timetable.cover(here.bounces.earliest(), last + 1);
    for (Ticks tick = here.bounces.earliest(); tick < std::min(last, here.bounces.end()); ++tick) {
      if (!here.bounces.contains(tick)) continue;
      budget_.spend(10);
      lengths.for_each_word([&](Ticks length, TickSet::Word bits) {
        here.bounces.add_word(tick + length,
                              bits & here.timetable.word_over(kBouncing<false>, tick + length));
      });
    }
    here.bounces.drop_after(last);
  }

  /// Takes a lane through the flight's platform, spending any charge. False if none of it gets through.
  template <bool kDiving, class OnStop>
  [[gnu::always_inline]] bool descend(const Flight& flight, Lane& lane, Ticks fallen, OnStop& on_stop) {
    TickSet& ticks = lane.ticks;
    Floor& here = floor(flight.layer);
    budget_.spend(fallen + 20 + static_cast<Ticks>(ticks.words()));
    ticks.drop_after(bound_ - here.least_below);
    if (satisfied_ || ticks.empty()) return false;
    if (!sectors_where(descends, Preset::smash, course_.charged(lane.streak), kDiving).all()) {
      here.timetable.cover(ticks.earliest(), ticks.end());
      if constexpr (kBouncing<kDiving>.any()) {
        ticks.for_each_word([&](Ticks tick, TickSet::Word bits) {
          bits &= here.timetable.word_over(kBouncing<kDiving>, tick);
          if (bits != 0) on_stop(flight.layer, tick, bits, flight.press);
        });
      }
      if (here.timetable.is_never_over(kPassing<kDiving>)) return false;
      ticks.keep([&](Ticks tick) { return here.timetable.word_over(kPassing<kDiving>, tick); });
      if (ticks.empty()) return false;
    }
    lane.streak = course_.next_streak(TowerSector::safe, lane.streak);
    return true;
  }

  /// descend() for all the flight's lanes, where the ticks over a gap keep their charge.
  template <bool kDiving, class OnStop>
  [[gnu::noinline]] bool descend_lanes(Flight& flight, Ticks fallen, OnStop& on_stop) {
    std::vector<Lane> lanes = std::exchange(flight.other_lanes, {});
    lanes.push_back(flight.lane);
    const auto add = [&through = flight.other_lanes](const Lane& lane) {
      auto same = std::ranges::find(through, lane.streak, &Lane::streak);
      if (same == through.end()) return through.push_back(lane);
      lane.ticks.for_each_word([&](Ticks tick, TickSet::Word bits) { same->ticks.add_word(tick, bits); });
    };
    Timetable& timetable = floor(flight.layer).timetable;
    for (Lane& lane : lanes) {
      if (course_.charged(lane.streak)) {
        timetable.cover(lane.ticks.earliest(), lane.ticks.end());
        Lane kept{course_.next_streak(TowerSector::gap, lane.streak), lane.ticks};
        kept.ticks.keep([&](Ticks tick) { return timetable.word_over({.gap = true}, tick); });
        lane.ticks.keep([&](Ticks tick) { return ~timetable.word_over({.gap = true}, tick); });
        if (!kept.ticks.empty()) add(kept);
      }
      if (descend<kDiving>(flight, lane, fallen, on_stop)) add(lane);
    }
    if (satisfied_ || flight.other_lanes.empty()) return false;
    flight.lane = std::move(flight.other_lanes.back());
    flight.other_lanes.pop_back();
    return true;
  }

  /// Settles the contacts of the tick that a flight has just ended. False if no play goes on.
  template <bool kDiving, class OnStop>
  bool touch(Flight& flight, Ticks fallen, OnStop& on_stop) {
    flight.lane.ticks.delay(fallen);
    for (Lane& lane : flight.other_lanes) lane.ticks.delay(fallen);
    flight.press.length += fallen;
    while (flight.ball.meets(course_.rest(flight.layer))) {
      const bool may_fork = course_.keeps_charge() &&
                            (!flight.other_lanes.empty() || course_.layer(flight.layer).sectors.gaps != 0);
      if (!(may_fork ? descend_lanes<kDiving>(flight, fallen, on_stop)
                     : descend<kDiving>(flight, flight.lane, fallen, on_stop)))
        return false;
      if (++flight.layer == leg_.end) {
        on_stop(leg_.end, flight.lane.ticks.earliest(), 1, flight.press);
        for (const Lane& lane : flight.other_lanes) on_stop(leg_.end, lane.ticks.earliest(), 1, flight.press);
        return false;
      }
    }
    return true;
  }

  /// Dives from here on, and at each platform also tries letting go.
  template <class OnStop>
  void dive(Flight& flight, OnStop& on_stop) {
    Ticks fallen = 0;
    do {
      const double rest = course_.rest(flight.layer);
      for (fallen = 0; !course_.fallen(flight.ball, true).meets(rest);) {
        const bool hold = holds(flight.press, flight.press.length + fallen, flight.ball, rest);
        flight.ball = course_.fallen(flight.ball, hold);
        if (++fallen == kMaxReplaySteps) budget_.spend_on_fall(fallen);
      }
      coasting_.copy(flight);
      coasting_.press.release = flight.press.length + fallen;
      for (Ticks before = fallen;; before = 0) {
        const Ticks more = course_.fall(coasting_.ball, coasting_.layer, false, kMaxReplaySteps);
        if (!touch<false>(coasting_, before + budget_.spend_on_fall(more), on_stop)) break;
      }
      flight.ball = course_.fallen(flight.ball, true);
    } while (touch<true>(flight, fallen + 1, on_stop));
  }

  /// Calls on_stop(layer, tick, bits, press) with the ticks at which each press from an origin can stop.
  template <class OnStop>
  void fly_from(int origin, OnStop on_stop) {
    const Round& from = leg_.from;
    Flight free = origin == kStart ? Flight{from.layer, from.ball, {}, {from.streak, TickSet(from.ticks)}}
                                   : Flight{origin, course_.bounced(origin), {}, {0, floor(origin).bounces}};
    if (free.lane.ticks.empty()) return;
    do {
      for (int pattern = 0; pattern < patterns_; ++pattern) {
        diving_.copy(free);
        diving_.press.pattern = pattern;
        diving_.press.down = free.press.length;
        dive(diving_, on_stop);
      }
      free.ball = course_.fallen(free.ball, false);
    } while (!satisfied_ && touch<false>(free, 1, on_stop));
  }

  /// Finds a press that ends at the stop, and changes the stop to where that press starts.
  Press step_back(Stop& stop) {
    bound_ = kMaxReplaySteps;
    satisfied_ = false;
    if (stop.layer < leg_.goal) {
      if (stop.layer != hops_layer_) hops_ = hops(hops_layer_ = stop.layer);
      for (const Press& hop : hops_) {
        if (!floor(stop.layer).bounces.contains(stop.tick - hop.length)) continue;
        stop.tick -= hop.length;
        return hop;
      }
    }
    for (int origin = std::min(stop.layer, leg_.goal) - 1;; --origin) {
      if (origin < leg_.from.layer) origin = kStart;
      std::optional<Press> found;
      fly_from(origin, [&](int layer, Ticks tick, TickSet::Word bits, const Press& press) {
        const Ticks bit = stop.tick - tick;
        if (found || layer != stop.layer || bit < 0 || bit >= 64 || (bits >> bit & 1) == 0) return;
        found = press;
        satisfied_ = true;
      });
      if (found || origin == kStart) {
        const Press press = found.value_or(Press{});
        stop = {origin, stop.tick - press.length};
        return press;
      }
    }
  }

  const Course& course_;
  const Leg& leg_;
  Budget& budget_;
  /// No play that must end later than this is followed.
  Ticks bound_;
  /// The search has the stop that it wants, and follows no more plays.
  bool satisfied_ = false;
  int patterns_;
  std::vector<Floor> floors_;
  /// Kept for their memory.
  Flight diving_;
  Flight coasting_;
  std::vector<Press> hops_;
  int hops_layer_ = kStart;
};

}  // namespace

std::optional<Replay> search_smash(const Course& course, const Leg& leg, Budget& budget) {
  SmashSearch search(course, leg, budget, kMaxReplaySteps);
  const std::optional<Stop> goal = search.explore(Ticks{512} << leg.effort, true);
  return goal ? std::optional(search.trace_back(*goal)) : std::nullopt;
}

std::optional<Ticks> fastest_smash(const Course& course, Ticks bound, Budget& budget) {
  const Leg whole{course.start(), course.floors(), course.floors()};
  const std::optional<Stop> goal = SmashSearch(course, whole, budget, bound).explore(bound, false);
  return goal ? std::optional(goal->tick) : std::nullopt;
}

}  // namespace dropforge::tower
