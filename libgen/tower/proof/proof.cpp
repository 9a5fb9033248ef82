#include "libgen/tower/proof/proof.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "libgen/tower/proof/frames.hpp"
#include "libgen/tower/proof/regions.hpp"

namespace dropforge::tower {
namespace {

/// Beyond this a tick is no longer known.
constexpr double kForgotten = 0x1p40;
/// Below this precision, a wait is not split into parts of a period.
constexpr int kFirstPeriodicPrecision = 64;
/// The flights of a dozen floors may be under way, in two lists.
constexpr std::size_t kBytesAPart = 8000;

/// Whole numbers, but for the parts of a period.
using TickRange = std::pair<double, double>;

constexpr double seconds(double ticks) { return ticks / kTicksPerSecond; }

/// Plays as they stand at their last contact. The real ball has a height and a velocity between those of
/// `fast` and `slow`. A tick keeps that order, rounding included, so they also enclose its next contact.
struct Bundle {
  Arcs angles;
  TickRange ticks;
  Ball fast;
  Ball slow;
  int streak = 0;
  /// After a wait, `ticks` is right only up to a Period, and so only for the floors before this one.
  int timed_until = INT_MAX;

  void absorb(const Bundle& other) {
    angles |= other.angles;
    ticks = {std::min(ticks.first, other.ticks.first), std::max(ticks.second, other.ticks.second)};
    fast = {std::min(fast.y, other.fast.y), std::min(fast.vy, other.fast.vy)};
    slow = {std::max(slow.y, other.slow.y), std::max(slow.vy, other.slow.vy)};
  }
};

class BlockProof {
 public:
  BlockProof(const Course& course, const ProofRequest& request, Budget& budget)
      : course_(course), request_(request), budget_(budget) {
    if (course.helix() && request.precision >= kFirstPeriodicPrecision) {
      parts_ = static_cast<int>(std::min(std::size_t{16} * request.precision, budget.memory() / kBytesAPart));
    }
  }

  std::optional<int> run() {
    const Round& from = request_.from;
    leaving_ = {
        {{from.rotation, from.rotation}, {from.ticks, from.ticks}, from.ball, from.ball, from.streak}};
    layer_ = from.layer;
    for (const Frame& frame : frames_of(course_, from.layer, request_.end)) {
      const Regions regions = regions_of(course_, layer_, kSlack);
      const auto angles = [&](const Arcs& turns) {
        return frame.angles_of(request_.margin > 0 ? turns.inset(request_.margin) : turns);
      };
      regions_ = {angles(regions.passing), angles(regions.bouncing), angles(regions.open),
                  angles(regions.solid), angles(regions.gap)};
      const double old_rate = std::exchange(rate_, frame.rate);
      for (Bundle& bundle : std::exchange(leaving_, {})) {
        if (layer_ >= bundle.timed_until)
          std::tie(bundle.ticks.second, bundle.timed_until) = std::pair(kForgotten, INT_MAX);
        if (old_rate != rate_) bundle.angles = reframed(bundle, old_rate);
        const TickRange length = fall(bundle);
        land(std::move(bundle), length);
      }
      follow_bounces();
      if (leaving_.empty()) return layer_;
      if (4 * leaving_.size() * sizeof(Bundle) > budget_.memory() && parts_ > 0) return std::nullopt;
      merge_oldest();
      ++layer_;
    }
    return std::nullopt;
  }

 private:
  /// The bundle's angles in this platform's frame.
  Arcs reframed(const Bundle& bundle, double old_rate) const {
    const double rounding = bundle.timed_until == INT_MAX ? 1e-9 : kSlack;
    const auto [first, last] = bundle.ticks;
    if (last >= kForgotten) return Arcs::whole();
    if (course_.helix() || last - first > request_.precision) {
      const double early = (rate_ - old_rate) * seconds(first);
      const double late = (rate_ - old_rate) * seconds(last);
      return bundle.angles.moved(std::min(early, late) - rounding, std::max(early, late) + rounding);
    }
    // In smash the tick fixes the angle in either frame.
    Arcs angles;
    for (auto tick = static_cast<Ticks>(first); tick <= static_cast<Ticks>(last); ++tick) {
      budget_.spend(50);
      const double before = old_rate * tower::seconds(tick);
      const double now = rate_ * tower::seconds(tick);
      if (!(bundle.angles & Arcs(before - kSlack, before + kSlack)).empty())
        angles.add(now - rounding, now + rounding);
    }
    return angles;
  }

  /// The lowest height and velocity that any input gives a tick later, or the highest.
  Ball extreme(const Ball& ball, bool fastest) const {
    const Ball free = course_.fallen(ball, false);
    if (course_.helix()) return free;
    const Ball diving = course_.fallen(ball, true);
    if (fastest) return {std::min(free.y, diving.y), std::min(free.vy, diving.vy)};
    return {std::max(free.y, diving.y), std::max(free.vy, diving.vy)};
  }

  /// Moves the bundle's balls to this platform, and gives the ticks that it may take.
  TickRange fall(Bundle& bundle) {
    const double rest = course_.rest(layer_);
    const auto drop = [&](Ball& ball, bool fastest, Ticks limit) {
      Ticks ticks = 0;
      for (; ticks < limit && !ball.meets(rest); ++ticks) ball = extreme(ball, fastest);
      return budget_.spend_on_fall(ticks);
    };
    if (course_.helix() && bundle.fast == bundle.slow) {
      if (Ball ball = bundle.fast; last_fall_.layer != layer_ || last_fall_.from != ball) {
        const Ticks ticks = drop(ball, true, kMaxReplaySteps);
        last_fall_ = {layer_, bundle.fast, ball, ticks};
      }
      bundle.slow = bundle.fast = last_fall_.to;
      return {last_fall_.ticks, last_fall_.ticks};
    }
    const Ticks least = drop(bundle.fast, true, kMaxReplaySteps);
    Ticks most = drop(bundle.slow, false, least);
    const double first_vy = bundle.slow.vy;
    most += drop(bundle.slow, false, kMaxReplaySteps);
    Ball fastest = bundle.fast;
    for (Ticks tick = least; tick < most; ++tick) fastest = extreme(fastest, true);

    // Neither ball's velocity turns round during a fall, so its ends bound it. A ball at a contact is
    // falling.
    const double slowest_vy = std::min(std::max(first_vy, bundle.slow.vy), -1e-300);
    enclose_contact(bundle, std::min(bundle.fast.vy, fastest.vy), slowest_vy);
    return {least, most};
  }

  /// At a contact the ball is less than one tick of its speed below the platform.
  void enclose_contact(Bundle& bundle, double fastest_vy, double slowest_vy) const {
    const double rest = course_.rest(layer_);
    bundle.fast = {rest + fastest_vy * kTick, fastest_vy};
    bundle.slow = {rest, slowest_vy};
  }

  /// The angles that a flight of this length leads to.
  Arcs spread(const Arcs& angles, const TickRange& length) const {
    // The 1e-12 that turnSpeed allows a tick, and as much again for rounding.
    const double turn = !course_.helix() ? 0 : request_.any_turn_speed ? kTurn : course_.turn_per_tick();
    const double reach = (turn + 2e-12) * length.second + 1e-13;
    const double early = rate_ * seconds(length.first);
    const double late = rate_ * seconds(length.second);
    return angles.moved(std::min(early, late) - reach, std::max(early, late) + reach);
  }

  void land(Bundle bundle, const TickRange& length) {
    budget_.spend(100);
    bundle.angles = spread(bundle.angles, length);
    bundle.ticks = {bundle.ticks.first + length.first, bundle.ticks.second + length.second};
    const bool charged = course_.charged(bundle.streak);
    if (charged && course_.keeps_charge()) {
      const int kept = course_.next_streak(TowerSector::gap, bundle.streak);
      leave({bundle.angles & regions_.gap, bundle.ticks, bundle.fast, bundle.slow, kept, bundle.timed_until});
      bundle.angles = bundle.angles & regions_.solid;
    }
    const SectorKinds open = sectors_where(descends, course_.config().preset, charged, false);
    bundle.streak = course_.next_streak(TowerSector::safe, bundle.streak);
    if (open.all()) return leave(std::move(bundle));
    const Arcs bouncing = bundle.angles & regions_.bouncing;
    const bool is_timed = bundle.ticks.second < kForgotten && bundle.timed_until == INT_MAX;
    if (!bouncing.empty()) (is_timed ? timed_[bundle.ticks] : untimed_) |= bouncing;
    if (!course_.helix()) {
      leave({bundle.angles & regions_.open, bundle.ticks, bundle.fast, bundle.slow, bundle.streak});
      enclose_contact(bundle, -course_.physics().dive_speed, -course_.physics().dive_speed);
    }
    bundle.angles = bundle.angles & regions_.passing;
    leave(std::move(bundle));
  }

  void leave(Bundle bundle) {
    if (!bundle.angles.empty()) leaving_.push_back(std::move(bundle));
  }

  void follow_bounces() {
    if (timed_.empty() && untimed_.empty()) return;
    Bundle hop{.fast = course_.bounced(layer_), .slow = course_.bounced(layer_)};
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
    const std::size_t timed = leaving_.size();
    land({untimed_, {0, kForgotten}, hop.fast, hop.slow}, length);
    untimed_ = {};
    if (leaving_.size() > timed) split_last_by_time();
  }

  /// Whenever a wait ends, it is at some time of the period. So the flight is one for each part of that, and
  /// each keeps the angles of the floors below in step.
  void split_last_by_time() {
    const std::optional<Period> period = period_from(course_, layer_, request_.end, parts_ / 16);
    if (!period) return;
    Bundle part = std::move(leaving_.back());
    leaving_.pop_back();
    part.timed_until = period->end;
    for (int i = 0; i < parts_; ++i) {
      part.ticks = {period->ticks * i / parts_, period->ticks * (i + 1) / parts_};
      leaving_.push_back(part);
    }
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

  /// Keeps the number of bundles bounded, by joining the oldest of each streak. The parts of a period stay
  /// apart until it ends.
  void merge_oldest() {
    const std::size_t kept = 8 + std::size_t{4} * request_.precision;
    auto unsplit = static_cast<std::size_t>(std::ranges::count(leaving_, INT_MAX, &Bundle::timed_until));
    if (unsplit <= kept) return;
    std::vector<Bundle> bundles;
    std::map<int, std::size_t> joined;
    for (Bundle& bundle : leaving_) {
      const bool is_old = bundle.timed_until == INT_MAX && unsplit-- > kept;
      if (is_old && !joined.try_emplace(bundle.streak, bundles.size()).second) {
        bundles[joined[bundle.streak]].absorb(bundle);
      } else {
        bundles.push_back(std::move(bundle));
      }
    }
    leaving_ = std::move(bundles);
  }

  const Course& course_;
  const ProofRequest& request_;
  Budget& budget_;
  int parts_ = 0;
  /// The parts of a period all fall alike.
  struct {
    int layer = -1;
    Ball from;
    Ball to;
    Ticks ticks = 0;
  } last_fall_;
  int layer_ = 0;
  double rate_ = 0;
  Regions regions_;
  std::vector<Bundle> leaving_;
  /// The angles of bounces on this platform that have yet to be followed.
  std::map<TickRange, Arcs> timed_;
  Arcs untimed_;
};

}  // namespace

std::optional<int> find_blocked_floor(const Course& course, const ProofRequest& request, Budget& budget) {
  return BlockProof(course, request, budget).run();
}

}  // namespace dropforge::tower
