#include "libgen/tower/proof/frames.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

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

}  // namespace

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
