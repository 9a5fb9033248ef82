// Bounces from which some play has gone on to win. After a bounce the ball's state is fixed by the platform,
// the tick and the rotation, so any play that matches all three can win with the same input.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "libgen/tower/course.hpp"
#include "libgen/tower/search/tick_set.hpp"

namespace dropforge::tower {

class WonBounces {
 public:
  static constexpr std::size_t kBytesEach = 64;

  explicit WonBounces(const Course& course) : still_from_(course.floors()), rotations_(course.floors()) {
    while (still_from_ > 0 && course.layer(still_from_ - 1).spin == 0) --still_from_;
  }

  std::size_t size() const { return size_; }

  void add(int layer, Ticks tick, double rotation) {
    size_ += rotations_[layer].insert_or_assign(key(layer, tick), rotation).second ? 1 : 0;
  }

  /// The rotation with which a bounce on this platform at this tick has won.
  std::optional<double> rotation(int layer, Ticks tick) const {
    const auto found = rotations_[layer].find(key(layer, tick));
    return found == rotations_[layer].end() ? std::nullopt : std::optional(found->second);
  }

  /// The first of these ticks at which a bounce on this platform has won.
  std::optional<Ticks> first_of(int layer, const TickSet& ticks) const {
    const std::map<Ticks, double>& won = rotations_[layer];
    if (won.empty() || ticks.empty()) return std::nullopt;
    if (layer >= still_from_) return ticks.earliest();
    for (auto next = won.lower_bound(ticks.earliest()); next != won.end() && next->first < ticks.end();
         ++next) {
      if (ticks.contains(next->first)) return next->first;
    }
    return std::nullopt;
  }

 private:
  /// Where no platform from here down spins, the tick is no part of the state.
  Ticks key(int layer, Ticks tick) const { return layer < still_from_ ? tick : 0; }

  int still_from_;
  std::vector<std::map<Ticks, double>> rotations_;
  std::size_t size_ = 0;
};

}  // namespace dropforge::tower
