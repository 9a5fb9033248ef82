#include "libgen/tower/hint.hpp"

#include <bit>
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

Plan plan_helix(const Course& course, const Round& round) {
  Ball ball = round.ball;
  const Ticks flight = course.fall(ball, round.layer, false, kHorizon);
  if (flight == kHorizon) return single_run(kHorizon / 2, false);
  const Sectors& sectors = course.layer(round.layer).sectors;
  if (sectors.gaps == sectors.all()) return single_run(flight, false);

  const double landing = course.angle(round.layer, seconds(round.ticks + flight), round.rotation);
  const double width = sectors.width();
  double to_edge = kTurn;  // Until the whole ball is over the nearest gap; negative if it already is.
  double to_aim = 0;
  double way = 0;
  sectors.for_each_block(sectors.gaps, [&](int first, int length) {
    const double room = length * width / 2 - course.half_footprint();
    const double offset = shorter_way((first + length / 2.0) * width - landing);
    if (room <= 0 || std::abs(offset) - room >= to_edge) return;
    to_edge = std::abs(offset) - room;
    to_aim = std::max(0.0, to_edge + std::min(room, kAimInset));
    way = -std::copysign(1.0, offset);  // Turning the tower moves the ball backwards through the pattern.
  });
  if (way == 0) return single_run(flight, false, true);

  // A turn that would end on the gap's very edge stops short, if the next bounce can finish it.
  const TowerPhysics& physics = course.physics();
  const double reach = static_cast<double>(flight) * course.turn_per_tick();
  if (std::abs(reach - to_edge) < kClearance && !course.charged(round.streak) &&
      physics.turn_speed * physics.bounce > 2 * kClearance * physics.gravity) {
    to_aim = std::max(0.0, to_edge - kClearance);
  }
  return plan_turn(course, way * to_aim, flight);
}

Plan plan_smash(const Course& course, const Round& round) {
  const TowerLayer& layer = course.layer(round.layer);
  const Sectors& sectors = layer.sectors;
  const Plan dive = single_run(kHorizon, true);
  if (sectors.hazards == 0) return dive;

  // The landing is estimated, so the clearance includes one tick of spin.
  const double speed = std::abs(layer.spin) * kTick;
  const double half = course.half_footprint() + kClearance + speed;
  const double drop = std::max(0.0, round.ball.y - course.rest(round.layer));
  const double travel = speed * (drop / (course.physics().dive_speed * kTick) + 1);
  const double now = course.angle(round.layer, seconds(round.ticks), 0);
  const double low = now - half - (layer.spin > 0 ? travel : 0);
  const double high = now + half + (layer.spin > 0 ? 0 : travel);
  if (travel < kTurn && (sectors.touched(low, high) & sectors.hazards) == 0) return dive;

  // Wait for the next stretch without hazards to come wholly under the ball.
  const double width = sectors.width();
  double nearest = 2 * kTurn;
  sectors.for_each_block(sectors.all() & ~sectors.hazards, [&](int first, int length) {
    if (length * width <= 2 * half + speed) return;
    const double ahead = layer.spin > 0 ? now + half - (first + length) * width : first * width + half - now;
    nearest = std::min(nearest, wrap(ahead));
  });
  if (speed == 0 || nearest > kTurn) return single_run(kTicksPerSecond, false, true);
  const double wait = nearest / speed + 1;
  return wait < kHorizon ? single_run(static_cast<Ticks>(wait), false)
                         : single_run(kTicksPerSecond, false, true);
}

}  // namespace

Plan plan_turn(const Course& course, double turn, Ticks ticks) {
  const double most = course.turn_per_tick();
  const double way = std::copysign(1.0, turn);
  const Ticks full = std::min(ticks, static_cast<Ticks>(std::abs(turn) / most));
  const double rest = std::min(most, round_to_thousandth(std::abs(turn) - static_cast<double>(full) * most));
  const Ticks partial = full < ticks && rest > 0 ? 1 : 0;
  return {{Run{full, {way * most}}, Run{partial, {way * rest}}, Run{ticks - full - partial, {}}}};
}

Plan plan_hint(const Course& course, const Round& round) {
  return course.helix() ? plan_helix(course, round) : plan_smash(course, round);
}

}  // namespace dropforge::tower
