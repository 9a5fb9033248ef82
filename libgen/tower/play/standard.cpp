#include "libgen/tower/play/standard.hpp"

namespace dropforge::tower {

bool keeps_margin(const Course& course, const Contact& contact) {
  const Sectors& sectors = course.layer(contact.layer).sectors;
  const bool is_power = contact.outcome == Outcome::power_smash;
  const bool minds_hazards = !is_power && (course.helix() || contact.outcome != Outcome::bounce);
  if ((is_power && !course.keeps_charge()) || (!minds_hazards && sectors.gaps == 0)) return true;
  const auto around = [&](double offset, double half) {
    const double reach = half + kMargin + 1e-6;
    return sectors.touched(contact.angle + offset - reach, contact.angle + offset + reach);
  };
  const double half = course.half_footprint();
  const SectorMask under = around(0, half);
  if (contact.outcome == Outcome::pass) return (under & ~sectors.gaps) == 0;
  if (minds_hazards && (under & sectors.hazards) != 0) return false;
  return (under & sectors.gaps) == 0 || (around(-half, 0) & sectors.gaps) == 0 ||
         (around(half, 0) & sectors.gaps) == 0;
}

bool bounces_without_input(const Course& course) {
  Round round = course.start();
  while (course.live(round) && round.ball.vy <= 0 && round.ticks < kMaxReplaySteps) {
    course.advance(round, {kMaxReplaySteps, {}}, [](const Contact&) {});
  }
  return round.ball.vy > 0;
}

bool wins_frame_by_frame(const Course& course, std::span<const Run> replay) {
  Round round = course.start();
  bool hold = false;
  const auto within_frame = [&] { return round.ticks % kTicksPerFrame != 0; };
  for (std::size_t i = 0; i < replay.size(); ++i) {
    const Input input = replay[i].input;
    for (Ticks left = replay[i].steps; left > 0 && course.live(round);) {
      if (!within_frame()) hold = input.hold;
      const bool diving = hold && !course.helix();
      const Ticks steps = course.fall(round.ball, round.layer, diving, hold == input.hold ? left : 1);
      course.turn(round, input.rotate, steps);
      left -= steps;
      round.ticks += steps;
      // Only a contact can tell that the second tick's turn has been made already.
      const double rotation = round.rotation;
      const std::size_t next = left > 0 ? i : i + 1;
      if (within_frame() && next < replay.size()) course.turn(round, replay[next].input.rotate);
      course.end_fall(round, 0, diving, [](const Contact&) {});
      round.rotation = rotation;
    }
  }
  if (within_frame()) course.play(round, {1, {0, hold}});
  return course.solved(round);
}

std::optional<Ticks> recorded_play_ticks(const Course& course) {
  Round round = course.start();
  const auto ignore = [](const auto&) {};
  if (course.helix()) round = play_hints(course, round);
  while (!course.helix() && course.live(round) && hint_frames_through_floor(course, round, ignore, ignore)) {
  }
  return course.solved(round) ? std::optional(round.ticks) : std::nullopt;
}

}  // namespace dropforge::tower
