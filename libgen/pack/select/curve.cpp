#include "libgen/pack/select/curve.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace dropforge::pack {
namespace {

class TraitMemory {
 public:
  /// How much picking this level next would repeat what has gone before.
  std::size_t sameness(const CurvePoint& point) const {
    std::size_t sum = 0;
    for (std::size_t role = 0; role < kRoles; ++role) {
      const auto seen = seen_[role].find(point.traits[role]);
      if (seen == seen_[role].end()) continue;
      const std::size_t lately = kLately >> std::min<std::size_t>(picks_ - seen->second.last_pick, 8);
      sum += kWeights[role] * (seen->second.uses + lately);
    }
    return sum;
  }

  void add(const CurvePoint& point) {
    ++picks_;
    for (std::size_t role = 0; role < kRoles; ++role) {
      Seen& seen = seen_[role][point.traits[role]];
      seen = {seen.uses + 1, picks_};
    }
  }

 private:
  static constexpr std::size_t kRoles = 3;
  static constexpr std::array<std::size_t, kRoles> kWeights = {4, 2, 1};
  /// What the level just before counts as, in uses. It halves with each level between.
  static constexpr std::size_t kLately = 16;

  struct Seen {
    std::size_t uses = 0;
    std::size_t last_pick = 0;
  };

  std::array<std::unordered_map<std::uint64_t, Seen>, kRoles> seen_;
  std::size_t picks_ = 0;
};

}  // namespace

std::vector<std::size_t> pick_along_curve(std::span<const CurvePoint> points, std::size_t count) {
  if (count == 0) return {};
  const double easiest = points.front().difficulty;
  const double spread = points.back().difficulty - easiest;
  // From 0 to `count`.
  const auto place = [&](std::size_t index) {
    const double by_rank = (static_cast<double>(index) + 0.5) / static_cast<double>(points.size());
    const double by_difficulty = spread > 0 ? (points[index].difficulty - easiest) / spread : by_rank;
    return static_cast<double>(count) * (by_rank + by_difficulty) / 2;
  };

  TraitMemory memory;
  std::vector<std::size_t> picked;
  for (std::size_t next = 0; picked.size() < count;) {
    const auto run = static_cast<double>(picked.size());
    const auto cost = [&](std::size_t index) {
      return std::pair(memory.sameness(points[index]), std::abs(place(index) - run - 0.5));
    };
    // Every run has a level, and leaves one for each run after it.
    const std::size_t end = points.size() - (count - picked.size() - 1);
    std::size_t best = next++;
    for (; next < end && place(next) < run + 1; ++next) {
      if (cost(next) < cost(best)) best = next;
    }
    memory.add(points[best]);
    picked.push_back(best);
  }
  return picked;
}

}  // namespace dropforge::pack
