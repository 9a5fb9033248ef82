#include "libgen/tower/search/pilot.hpp"

#include <algorithm>
#include <utility>

#include "libgen/tower/proof/proof.hpp"
#include "libgen/tower/search/search.hpp"

namespace dropforge::tower {
namespace {

/// In a taller tower than this, retries bounce on purpose at each multiple of it, so that they meet.
constexpr int kMeetingInterval = 64;
/// More than the longest streak, so that a search can retime a power smash.
constexpr int kLookBack = 12;
constexpr int kMaxEffort = 15;
constexpr int kMaxPrecision = 16384;

int next_meeting(int layer) { return (layer / kMeetingInterval + 1) * kMeetingInterval; }

bool can_bounce_on(const Course& course, int layer) {
  const Sectors& sectors = course.layer(layer).sectors;
  return sectors_where(bounces, course.config().preset, false, false).in(sectors) != 0;
}

}  // namespace

Pilot::Pilot(const Course& course, Budget& budget)
    : course_(course), budget_(budget), attempt_(course, budget, course.floors() > kMeetingInterval) {}

std::optional<int> Pilot::fly(const Round& from) {
  attempt_.start(from);
  hint_failure_.reset();
  bool only_hints = true;
  int meeting = from.layer > 0 ? next_meeting(from.layer) : course_.floors();
  while (!attempt_.is_won()) {
    if (const int layer = attempt_.round().layer; layer >= meeting) {
      meeting = next_meeting(layer);
      if (can_bounce_on(course_, layer) && try_leg(attempt_.mark_above(layer), layer, 0)) only_hints = false;
    } else if (!attempt_.follow_hints() && !attempt_.is_won()) {
      const int stuck_at = attempt_.round().layer;
      if (std::exchange(only_hints, false)) hint_failure_ = stuck_at;
      if (const std::optional<int> blocked = get_past(stuck_at, from)) return blocked;
    }
  }
  return std::nullopt;
}

/// Searches from a mark to the goal, and takes the way that it finds into the attempt.
bool Pilot::try_leg(std::size_t mark, int goal, int effort) {
  const int floors = course_.floors();
  const Leg leg{attempt_.round_at(mark), std::min(goal, floors), std::min(goal + kLookBack, floors), effort,
                attempt_.won_bounces()};
  std::optional<Replay> found = (course_.helix() ? search_helix : search_smash)(course_, leg, budget_);
  if (!found && !course_.helix() && effort > 0) found = search_by_chance(course_, leg, budget_);
  if (!found) return false;
  Round trial = leg.from;
  for (const Run& run : *found) course_.play(trial, run);
  if (trial.lost || (trial.layer < leg.goal && !attempt_.has_won(trial))) return false;

  attempt_.play_from(mark, *found);
  return true;
}

/// Gives nothing once the attempt is past the floor, or else a platform that no play passes.
std::optional<int> Pilot::get_past(int floor, const Round& from) {
  const Ticks ticks = attempt_.round().ticks;
  budget_.spend_on_fall(ticks >= kMaxReplaySteps ? ticks : 0);  // Throws if hints ran out of steps.
  const int goal = floor + 4;
  const std::size_t near = attempt_.mark_above(floor - kLookBack);
  int precision = 0;
  const auto prove = [&]() -> std::optional<int> {
    if (precision > kMaxPrecision) return std::nullopt;
    const int end = std::min(goal + kLookBack, course_.floors());
    return find_blocked_floor(course_, {from, end, std::exchange(precision, std::max(4, 4 * precision))},
                              budget_);
  };
  // A proof starts from the top. Near the top it costs less than a search, and far down it waits until the
  // searches have cost as much.
  std::optional<int> blocked = floor <= kMeetingInterval ? prove() : std::nullopt;
  for (int effort = 0; !blocked && effort <= kMaxEffort; ++effort) {
    if (try_leg(near, goal, effort)) return std::nullopt;
    const std::size_t far = attempt_.mark_above(floor - (kLookBack << effort));
    if (far != near && try_leg(far, goal, effort * 2 / 3)) return std::nullopt;
    if (floor - from.layer <= std::int64_t{kMeetingInterval} << 2 * effort) blocked = prove();
  }
  if (blocked) return blocked;
  if (budget_.memory_was_full()) throw LimitReached(kMemoryReached);
  throw LimitReached{"the search found no way past, and could not prove that there is none"};
}

}  // namespace dropforge::tower
