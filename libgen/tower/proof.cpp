#include "libgen/tower/proof.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "libgen/tower/frames.hpp"
#include "libgen/tower/regions.hpp"

namespace dropforge::tower {
namespace {

/// Beyond this a tick is no longer known.
constexpr Ticks kForgotten = Ticks{1} << 40;

using TickRange = std::pair<Ticks, Ticks>;

/// Plays as they stand at their last contact. The real ball has a height and a velocity between those of
/// `fast` and `slow`. A tick keeps that order, rounding included, so they also enclose its next contact.
struct Flight {
  Arcs angles;
  TickRange ticks;
  Ball fast;
  Ball slow;
  int streak = 0;

  void absorb(const Flight& other) {
    angles |= other.angles;
    ticks = {std::min(ticks.first, other.ticks.first), std::max(ticks.second, other.ticks.second)};
    fast = {std::min(fast.y, other.fast.y), std::min(fast.vy, other.fast.vy)};
    slow = {std::max(slow.y, other.slow.y), std::max(slow.vy, other.slow.vy)};
  }
};

class Prover {
 public:
  Prover(const Course& course, const ProofRequest& request, Budget& budget)
      : course_(course), request_(request), budget_(budget) {}

  std::optional<int> run() {
    const Round& from = request_.from;
    leaving_ = {
        {{from.rotation, from.rotation}, {from.ticks, from.ticks}, from.ball, from.ball, from.streak}};
    layer_ = from.layer;
    for (const Frame& frame : frames_of(course_, from.layer, request_.end)) {
      const Regions regions = regions_of(course_, layer_, kSlack);
      regions_ = {frame.angles_of(regions.passing), frame.angles_of(regions.bouncing)};
      const double change = frame.rate - std::exchange(rate_, frame.rate);
      for (Flight& flight : std::exchange(leaving_, {})) {
        if (change != 0) change_frame(flight, change);
        const TickRange length = fall(flight);
        land(std::move(flight), length);
      }
      follow_bounces();
      if (leaving_.empty()) return layer_;
      merge_oldest();
      ++layer_;
    }
    return std::nullopt;
  }

 private:
  static void change_frame(Flight& flight, double change) {
    const double early = change * seconds(flight.ticks.first);
    const double late = change * seconds(flight.ticks.second);
    flight.angles = flight.ticks.second >= kForgotten
                        ? Arcs::whole()
                        : flight.angles.moved(std::min(early, late) - 1e-9, std::max(early, late) + 1e-9);
  }

  /// The ball a tick later, under whichever input brings it down faster, or slower.
  Ball extreme(const Ball& ball, bool fastest) const {
    const Ball free = course_.fallen(ball, false);
    if (course_.helix()) return free;
    const Ball diving = course_.fallen(ball, true);
    return (diving.vy < free.vy) == fastest ? diving : free;
  }

  /// Moves the flight's balls to this platform, and gives the ticks that it may take.
  TickRange fall(Flight& flight) const {
    const double rest = course_.rest(layer_);
    const auto drop = [&](Ball& ball, bool fastest, Ticks limit) {
      Ticks ticks = 0;
      for (; ticks < limit && !ball.meets(rest); ++ticks) ball = extreme(ball, fastest);
      return budget_.spend_on_fall(ticks);
    };
    const bool exact = course_.helix() && flight.fast == flight.slow;
    const Ticks least = drop(flight.fast, true, kMaxReplaySteps);
    if (exact) {
      flight.slow = flight.fast;
      return {least, least};
    }
    Ticks most = drop(flight.slow, false, least);
    double speed = std::max(-flight.slow.vy, 1e-300);  // The slow ball only gains speed from here.
    most += drop(flight.slow, false, kMaxReplaySteps);

    // At a contact the ball is falling, and less than one tick of its top speed below the platform.
    const TowerPhysics& physics = course_.physics();
    const double dive = course_.helix() ? physics.max_fall_speed : physics.dive_speed;
    const double top = std::max(physics.max_fall_speed, dive);
    const bool only_by_diving = course_.layer(layer_).sectors.gaps == 0 && !course_.charged(flight.streak);
    if (only_by_diving) speed = std::min(physics.max_fall_speed, dive);
    flight.fast = {rest - top * kTick, -top};
    flight.slow = {rest, -speed};
    return {least, most};
  }

  /// The angles that a flight of this length leads to.
  Arcs spread(const Arcs& angles, const TickRange& length) const {
    // The 1e-12 that turnSpeed allows a tick, and as much again for rounding.
    const double turn = !course_.helix() ? 0 : request_.any_turn_speed ? kTurn : course_.turn_per_tick();
    const double reach = (turn + 2e-12) * static_cast<double>(length.second) + 1e-13;
    const double early = rate_ * seconds(length.first);
    const double late = rate_ * seconds(length.second);
    return angles.moved(std::min(early, late) - reach, std::max(early, late) + reach);
  }

  void land(Flight flight, const TickRange& length) {
    budget_.spend(100);
    flight.angles = spread(flight.angles, length);
    flight.ticks = {flight.ticks.first + length.first, flight.ticks.second + length.second};
    if (!course_.charged(flight.streak)) {
      const Arcs bouncing = flight.angles & regions_.bouncing;
      if (!bouncing.empty())
        (flight.ticks.second >= kForgotten ? untimed_ : timed_[flight.ticks]) |= bouncing;
      flight.angles = flight.angles & regions_.passing;
    }
    flight.streak = course_.next_streak(flight.streak);
    if (!flight.angles.empty()) leaving_.push_back(std::move(flight));
  }

  void follow_bounces() {
    if (timed_.empty() && untimed_.empty()) return;
    Flight hop{.fast = course_.bounced(layer_), .slow = course_.bounced(layer_)};
    const TickRange length = fall(hop);
    for (int followed = 0; !timed_.empty(); ++followed) {
      auto bounce = timed_.extract(timed_.begin());
      if (followed >= request_.precision) {
        untimed_ |= bounce.mapped();
      } else if (!untimed_.covers(bounce.mapped())) {
        land({std::move(bounce.mapped()), bounce.key(), hop.fast, hop.slow}, length);
      }
    }
    if (untimed_.empty()) return;
    close_untimed(length);
    land({untimed_, {0, kForgotten}, hop.fast, hop.slow}, length);
    untimed_ = {};
  }

  /// Adds every angle that further bounces can reach.
  void close_untimed(const TickRange& length) {
    constexpr int kMaxRounds = 2000;
    for (int round = 0; round < kMaxRounds && !regions_.bouncing.is_whole(); ++round) {
      budget_.spend(100);
      const Arcs next = spread(untimed_, length) & regions_.bouncing;
      if (untimed_.covers(next)) return;
      untimed_ |= next;
    }
    untimed_ = regions_.bouncing;
  }

  /// Keeps the number of flights bounded, by joining the oldest of each streak.
  void merge_oldest() {
    const std::size_t kept = 8 + std::size_t{4} * request_.precision;
    if (leaving_.size() <= kept) return;
    std::vector<Flight> flights;
    for (std::size_t i = 0; i < leaving_.size(); ++i) {
      const bool old = i < leaving_.size() - kept;
      const auto same = old ? std::ranges::find(flights, leaving_[i].streak, &Flight::streak) : flights.end();
      if (same == flights.end()) {
        flights.push_back(std::move(leaving_[i]));
      } else {
        same->absorb(leaving_[i]);
      }
    }
    leaving_ = std::move(flights);
  }

  const Course& course_;
  const ProofRequest& request_;
  Budget& budget_;
  int layer_ = 0;
  double rate_ = 0;
  Regions regions_;
  std::vector<Flight> leaving_;
  /// The angles of bounces on this platform that have yet to be followed.
  std::map<TickRange, Arcs> timed_;
  Arcs untimed_;
};

}  // namespace

std::optional<int> find_blocked_floor(const Course& course, const ProofRequest& request, Budget& budget) {
  return Prover(course, request, budget).run();
}

}  // namespace dropforge::tower
