// What a generated tower and its replay meet beyond being won: a margin at every contact, a safe start, and a
// win in a game that reads its input once a frame.
#pragma once

#include <optional>
#include <span>

#include "libgen/tower/play/hint.hpp"

namespace dropforge::tower {

/// At 60 frames a second. Frames start at the even ticks.
inline constexpr Ticks kTicksPerFrame = 2;

/// Whether a contact's outcome holds for every angle within kMargin. It may say no too often for a ball wider
/// than a sector.
bool keeps_margin(const Course& course, const Contact& contact);

/// Whether a player who does nothing sees the ball bounce before the round ends.
bool bounces_without_input(const Course& course);

/// Whether the replay wins with both ticks' turn made at the start of each frame, and the first tick's hold
/// kept.
bool wins_frame_by_frame(const Course& course, std::span<const Run> replay);

/// hint_through_floor() for a smash tower, by a player who changes the hold only between frames.
template <class OnRun, class OnContact>
bool hint_frames_through_floor(const Course& course, Round& round, OnRun&& on_run, OnContact&& on_contact) {
  const int floor = round.layer;
  for (int plans = 0; plans < kMaxPlansPerFloor && round.ticks < kMaxReplaySteps; ++plans) {
    const Plan plan = plan_hint(course, round);
    if (plan.hopeless && round.ball.vy > 0) return false;
    Run run = plan.runs[0];
    for (run.steps += run.steps % kTicksPerFrame; run.steps > 0 && course.live(round);) {
      const Ticks played = course.advance(round, run, on_contact);
      on_run(Run{played, run.input});
      run.steps = round.layer == floor ? run.steps - played : round.ticks % kTicksPerFrame;
    }
    if (round.lost || round.layer != floor) return !round.lost;
  }
  return false;
}

/// The ticks of the play that the generator records: the hint's, frame by frame in smash. Nothing if it
/// loses.
std::optional<Ticks> recorded_play_ticks(const Course& course);

}  // namespace dropforge::tower
