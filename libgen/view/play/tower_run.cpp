#include "libgen/view/play/tower_run.hpp"

#include <array>

#include "libgen/tower/play/hint.hpp"

namespace dropforge::view {
namespace {

using namespace tower;

constexpr Ticks kTicksPerFrame = 4;
constexpr Ticks kMaxTimedFrames = 10'000;
constexpr std::size_t kMaxBounces = 10'000;

/// A replay may go on long after its round has ended.
Ticks ticks_played(const Course& course, const Replay& replay) {
  Round round = course.start();
  for (const Run& run : replay) course.play(round, run);
  return round.ticks;
}

class Recorder {
 public:
  Recorder(const Course& course, Ticks ticks)
      : course_(course), interval_(std::max(kTicksPerFrame, ticks / kMaxTimedFrames)), now_{course.start()} {
    run_.offsets.push_back(-angle_on(0));
    run_.frames.push_back(now_);
  }

  void play(const Run& run) {
    now_.diving = !course_.helix() && run.input.hold;
    for (Ticks left = run.steps; left > 0 && course_.live(now_.round);) {
      const int floor = now_.round.layer;
      const std::size_t contacts = run_.contacts.size();
      const Ticks limit = std::min(left, interval_ - now_.round.ticks % interval_);
      const Ticks steps = course_.advance(now_.round, {limit, run.input}, [&](const Contact& contact) {
        if (contact.outcome != Outcome::bounce || ++bounces_ <= kMaxBounces)
          run_.contacts.push_back({contact, run_.frames.size()});
      });
      left -= steps;
      if (course_.helix()) now_.turned += run.input.rotate * static_cast<double>(steps);
      now_.travelled = angle_on(floor) + run_.offsets[floor];
      reach(now_.round.layer);
      if (run_.contacts.size() > contacts || now_.round.ticks % interval_ == 0) run_.frames.push_back(now_);
    }
  }

  TowerRun finish() {
    if (run_.frames.back().round.ticks != now_.round.ticks) run_.frames.push_back(now_);
    reach(course_.floors());
    return std::move(run_);
  }

 private:
  double angle_on(int floor) const { return course_.angle(floor, seconds(now_.round.ticks), now_.turned); }

  /// Lines up the floors down to this one with the ball, as they stand now.
  void reach(int floor) {
    for (int next = std::ssize(run_.offsets); next <= floor && next < course_.floors(); ++next) {
      run_.offsets.push_back(now_.travelled - angle_on(next));
    }
  }

  const Course& course_;
  Ticks interval_;
  TowerFrame now_;
  std::size_t bounces_ = 0;
  TowerRun run_;
};

}  // namespace

TowerRun run_tower(const Course& course, const Replay& replay) {
  Recorder recorder(course, ticks_played(course, replay));
  for (const Run& run : replay) recorder.play(run);
  return recorder.finish();
}

Replay hinted_attempt(const Course& course) {
  // A hint that is stuck may bounce for minutes before it gives up, and a few seconds show that.
  constexpr Ticks kPatience = 4 * kTicksPerSecond;
  Replay replay;
  Round round = course.start();
  for (bool passed = true; passed && course.live(round);) {
    Replay on_floor;
    passed = hint_through_floor(
        course, round, [&](const Run& run) { append(on_floor, run); }, [](const Contact&) {});
    Ticks allowed = passed || round.lost ? kMaxReplaySteps : kPatience;
    for (const Run& run : on_floor) {
      const Ticks steps = std::min(run.steps, allowed);
      append(replay, {steps, run.input});
      allowed -= steps;
    }
  }
  return replay;
}

std::string_view outcome_name(Outcome outcome) {
  constexpr std::array<std::string_view, 5> kNames = {"power-smash", "pass", "break", "lose", "bounce"};
  return kNames.at(static_cast<std::size_t>(outcome));
}

}  // namespace dropforge::view
