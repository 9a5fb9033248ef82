#include "libgen/tower/proof/frames.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

namespace dropforge::tower {
namespace {

/// A multiple of m splits each arc into m, so this bounds the cost.
constexpr int kMaxMultiple = 64;

/// The largest fraction of `rate` that `speed` is a multiple of, to within the rounding of a double.
std::optional<double> common_rate(double rate, double speed, double fastest) {
  if (rate == 0 || speed == 0) return rate + speed;
  for (int parts = 1; fastest * parts <= rate * kMaxMultiple; ++parts) {
    const double part = rate / parts;
    if (std::abs(std::floor(speed / part + 0.5) * part - speed) <= speed * 1e-15) return part;
  }
  return std::nullopt;
}

/// Few flights are longer.
constexpr int kMostFloorsInPeriod = 24;

/// period_from(), among platforms whose spins are multiples of `unit` to within the rounding of a double.
std::optional<Period> period_in(double unit, const Course& course, int first, int end, int most_laps) {
  std::optional<Period> period;
  std::int64_t above = 0;
  std::int64_t common = 0;
  std::int64_t largest = 0;
  int changes = 0;
  for (int layer = first; layer < std::min(end, first + kMostFloorsInPeriod); ++layer) {
    const double spin = course.layer(layer).spin;
    const double units = std::floor(spin / unit + 0.5);
    if (!(std::abs(units) < 1e9 && std::abs(units * unit - spin) <= 2e-15)) break;
    const std::int64_t change =
        std::abs(static_cast<std::int64_t>(units) - std::exchange(above, static_cast<std::int64_t>(units)));
    if (layer > first && change != 0) {
      common = std::gcd(common, change);
      largest = std::max(largest, change);
      if (largest / common > most_laps) break;
      ++changes;
    }
    if (changes > 1) period = {kTurn * kTicksPerSecond / (unit * static_cast<double>(common)), layer + 1};
  }
  return period;
}

}  // namespace

std::optional<Period> period_from(const Course& course, int first, int end, int most_laps) {
  // Spins are mostly short decimals, or else simple fractions of each other.
  const double spin =
      std::max(std::abs(course.layer(first).spin), std::abs(course.layer(std::min(first + 1, end - 1)).spin));
  const std::optional<Period> decimal = period_in(0.001, course, first, end, most_laps);
  const std::optional<Period> fraction =
      spin > 0.001 ? period_in(spin / 60, course, first, end, most_laps) : std::nullopt;
  return fraction && (!decimal || fraction->end > decimal->end) ? fraction : decimal;
}

Arcs Frame::angles_of(Arcs turns) const {
  if (multiple == 1 || turns.is_whole()) return turns;
  if (multiple == 0) return (turns & Arcs(-1e-12, 1e-12)).empty() ? Arcs() : Arcs::whole();
  Arcs angles;
  for (int lap = 0; lap < std::abs(multiple); ++lap) {
    for (const Arc& arc : turns) {
      const double a = (arc.low + lap * kTurn) / multiple;
      const double b = (arc.high + lap * kTurn) / multiple;
      angles.add(std::min(a, b) - 1e-12, std::max(a, b) + 1e-12);
    }
  }
  return angles;
}

std::vector<Frame> frames_of(const Course& course, int first, int end) {
  std::vector<Frame> frames;
  while (first < end) {
    if (course.helix()) {
      frames.push_back({course.layer(first++).spin, 1});
      continue;
    }
    double rate = 0;
    double fastest = 0;
    int last = first;
    for (; last < end; ++last) {
      const double speed = std::abs(course.layer(last).spin);
      fastest = std::max(fastest, speed);
      const std::optional<double> shared = common_rate(rate, speed, fastest);
      if (!shared) break;
      rate = *shared;
    }
    for (; first < last; ++first) {
      const double multiple = rate == 0 ? 0 : std::floor(course.layer(first).spin / rate + 0.5);
      frames.push_back({rate, static_cast<int>(multiple)});
    }
  }
  return frames;
}

}  // namespace dropforge::tower
