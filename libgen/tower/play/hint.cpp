#include "libgen/tower/play/hint.hpp"

#include <cmath>

namespace dropforge::tower {
namespace {

/// How far ahead a landing is looked for. A longer fall is planned in parts.
constexpr Ticks kHorizon = Ticks{600} * kTicksPerSecond;
/// The margin, and room for the rounding of turns.
constexpr double kClearance = kMargin + 0.002;
/// How far inside a gap the ball's edge is aimed.
constexpr double kAimInset = 0.06;

Plan single_run(Ticks steps, bool hold, bool hopeless = false) { return {{Run{steps, {0, hold}}}, hopeless}; }

/// Turns by `turn`, or as much of it as fits, at full speed, and then waits out the `ticks`.
Plan plan_turn(const Course& course, double turn, Ticks ticks, const Ball& landing) {
  const double most = course.turn_per_tick();
  const double way = std::copysign(1.0, turn);
  const Ticks full = std::min(ticks, static_cast<Ticks>(std::abs(turn) / most));
  const double rest = std::min(most, round_to_thousandth(std::abs(turn) - static_cast<double>(full) * most));
  const Ticks partial = full < ticks && rest > 0 ? 1 : 0;
  return {
      {Run{full, {way * most}}, Run{partial, {way * rest}}, Run{ticks - full - partial, {}}}, false, landing};
}

Plan plan_helix(const Course& course, const Round& round) {
  Ball ball = round.ball;
  const Ticks flight = course.fall(ball, round.layer, false, kHorizon);
  if (flight == kHorizon) return single_run(kHorizon / 2, false);
  const double landing = course.angle(round.layer, seconds(round.ticks + flight), round.rotation);
  const std::optional<Opening> gap = nearest_gap(course, round.layer, landing);
  if (!gap) return single_run(flight, false, true);

  // A turn that would end on the gap's very edge stops short, if the next bounce can finish it.
  const TowerPhysics& physics = course.physics();
  const double reach = static_cast<double>(flight) * course.turn_per_tick();
  const bool stops_short = std::abs(reach - gap->distance) < kClearance &&
                           !course.power_smashes(TowerSector::gap, round.streak) &&
                           physics.turn_speed * physics.bounce > kClearance * physics.gravity;
  const double move = gap->distance + (stops_short ? -kClearance : std::min(gap->room, kAimInset));
  return plan_turn(course, course.through_pattern(gap->way * std::max(0.0, move)), flight, ball);
}

Plan plan_smash(const Course& course, const Round& round) {
  // The landing is estimated, so the clearance includes one tick of spin.
  const double clearance = kClearance + std::abs(course.layer(round.layer).spin) * kTick;
  const std::optional<Ticks> wait = wait_before_dive(course, round, seconds(round.ticks), clearance);
  if (!wait) return single_run(kTicksPerSecond, false, true);
  return *wait == 0 ? single_run(kHorizon, true) : single_run(*wait, false);
}

}  // namespace

std::optional<Opening> nearest_gap(const Course& course, int layer, double angle) {
  std::optional<Opening> nearest;
  for_each_gap(course, layer, [&](const auto& opening_from) {
    const Opening gap = opening_from(angle);
    if (!nearest || gap.distance < nearest->distance) nearest = gap;
  });
  return nearest;
}

std::optional<Ticks> wait_before_dive(const Course& course, const Round& round, double time,
                                      double clearance) {
  const TowerLayer& layer = course.layer(round.layer);
  const Sectors& sectors = layer.sectors;
  if (sectors.hazards == 0) return 0;
  const double speed = std::abs(layer.spin) * kTick;
  const double half = course.half_footprint() + clearance;
  const double drop = std::clamp(round.ball.y - course.rest(round.layer), 0.0, 1e9);
  const double travel = speed * (drop / (course.physics().dive_speed * kTick) + 1);
  const double now = course.angle(round.layer, time, 0);
  const bool falls = course.through_pattern(layer.spin) < 0;
  const double low = now - half - (falls ? travel : 0);
  const double high = now + half + (falls ? 0 : travel);
  if (travel < kTurn && (sectors.touched(low, high) & sectors.hazards) == 0) return 0;

  // Wait for the next stretch without hazards to come wholly under the ball.
  const double width = sectors.width();
  double nearest = 2 * kTurn;
  sectors.for_each_block(sectors.all() & ~sectors.hazards, [&](int first, int length) {
    if (length * width <= 2 * half + speed) return;
    const double ahead = falls ? now + half - (first + length) * width : first * width + half - now;
    nearest = std::min(nearest, wrap(ahead));
  });
  if (nearest > kTurn || nearest >= speed * kHorizon) return std::nullopt;
  return static_cast<Ticks>(nearest / speed) + 1;
}

Plan plan_hint(const Course& course, const Round& round) {
  return course.helix() ? plan_helix(course, round) : plan_smash(course, round);
}

Round play_hints(const Course& course, Round round) {
  const auto ignore = [](const auto&) {};
  while (course.live(round) && hint_through_floor(course, round, ignore, ignore)) {
  }
  return round;
}

}  // namespace dropforge::tower
