#include "libgen/tower/search/pilot.hpp"

#include <algorithm>
#include <utility>

#include "libgen/tower/play/hint.hpp"
#include "libgen/tower/proof/proof.hpp"

namespace dropforge::tower {
namespace {

/// In a taller tower than this, retries bounce on purpose at each multiple of it, so that they meet.
constexpr int kMeetingInterval = 64;
/// More than the longest streak, so that a search can retime a power smash.
constexpr int kLookBack = 12;
constexpr int kMaxEffort = 15;
constexpr int kMaxPrecision = 4096;

}  // namespace

Pilot::Pilot(const Course& course, Budget& budget) : course_(course), budget_(budget) {
  if (course.floors() > kMeetingInterval) won_.emplace(course);
  marks_.reserve(kMeetingInterval);
  runs_.reserve(std::size_t{2} * kMeetingInterval);
}

std::optional<int> Pilot::fly(const Round& from) {
  marks_.assign(1, {from});
  go_back(0);
  hint_failure_.reset();
  deepest_ = from.layer;
  bool only_hints = true;
  const auto after = [](int layer) { return (layer / kMeetingInterval + 1) * kMeetingInterval; };
  int meeting = from.layer > 0 ? after(from.layer) : course_.floors();
  const auto record = [&](const Run& run) { add_run(run); };
  while (!joined_ && !course_.solved(round_)) {
    if (round_.layer >= meeting) {
      meeting = after(round_.layer);
      const Sectors& sectors = course_.layer(round_.layer).sectors;
      const bool can_bounce = (sectors.gaps | (course_.helix() ? sectors.hazards : 0)) != sectors.all();
      if (can_bounce && try_leg(marks_.size() - 1, round_.layer, 0)) only_hints = false;
    } else if (hint_through_floor(course_, round_, record, [&](const Contact& contact) { watch(contact); })) {
      mark();
    } else if (!joined_) {
      if (std::exchange(only_hints, false)) hint_failure_ = round_.layer;
      if (const std::optional<int> blocked = get_past(round_.layer, from)) return blocked;
    }
  }
  return std::nullopt;
}

void Pilot::remember_win() {
  if (!won_) return;
  if (!fits(won_->size() + bounces_.size())) won_.emplace(course_);
  for (const Bounce& bounce : bounces_) won_->add(bounce.layer, bounce.tick, bounce.rotation);
}

Replay Pilot::replay() const {
  Replay replay;
  replay.reserve(runs_.size());
  for (const Run& run : runs_) append(replay, run);
  if (!joined_) return replay;
  truncate(replay, joined_->tick - marks_.front().round.ticks);
  for (const Run& run : joined_->steering) append(replay, run);
  return replay;
}

void Pilot::add_run(const Run& run) {
  budget_.spend(run.steps + 20);
  // A run from before the last mark stays as it is, for go_back().
  runs_.size() > marks_.back().runs ? append(runs_, run) : runs_.push_back(run);
}

void Pilot::mark() {
  marks_.push_back({round_, runs_.size(), bounces_.size()});
  deepest_ = std::max(deepest_, std::min(round_.layer, course_.floors() - 1));
}

void Pilot::go_back(std::size_t mark) {
  marks_.resize(mark + 1);
  last_contact_ = round_ = marks_.back().round;
  runs_.resize(marks_.back().runs);
  bounces_.resize(marks_.back().bounces);
  joined_.reset();
}

bool Pilot::has_won(const Round& round) const {
  return won_ && course_.live(round) && round.ball == course_.bounced(round.layer) &&
         won_->rotation(round.layer, round.ticks) == round.rotation;
}

void Pilot::watch(const Contact& contact) {
  if (!won_ || joined_) return;
  Round before = std::exchange(last_contact_, round_);
  if (contact.outcome != Outcome::bounce) return;
  const std::optional<double> rotation = won_->rotation(round_.layer, round_.ticks);
  if (rotation == round_.rotation) joined_ = {round_.ticks};
  if (rotation && !joined_ && before.ticks < round_.ticks) {
    // Steering the last fall differently may make the rotation agree.
    Junction junction{before.ticks};
    steer(course_, before, *rotation, round_.ticks - before.ticks, junction.steering);
    if (has_won(before)) joined_ = std::move(junction);
  }
  if (!joined_ && fits(bounces_.size())) bounces_.push_back({round_.layer, round_.ticks, round_.rotation});
}

bool Pilot::try_leg(std::size_t mark, int goal, int effort) {
  const int floors = course_.floors();
  const Leg leg{marks_[mark].round, std::min(goal, floors), std::min(goal + kLookBack, floors), effort,
                won_ ? &*won_ : nullptr};
  const std::optional<Replay> found = (course_.helix() ? search_helix : search_smash)(course_, leg, budget_);
  if (!found) return false;
  Round trial = leg.from;
  for (const Run& run : *found) course_.play(trial, run);
  if (trial.lost || (trial.layer < leg.goal && !has_won(trial))) return false;

  go_back(mark);
  for (const Run& run : *found) {
    for (Ticks left = run.steps; left > 0 && course_.live(round_);) {
      const Ticks played =
          course_.advance(round_, {left, run.input}, [&](const Contact& contact) { watch(contact); });
      add_run({played, run.input});
      left -= played;
      if (round_.layer != marks_.back().round.layer) this->mark();
    }
  }
  return true;
}

std::optional<int> Pilot::get_past(int floor, const Round& from) {
  budget_.spend_on_fall(round_.ticks >= kMaxReplaySteps ? round_.ticks : 0);
  const int goal = floor + 4;
  const auto mark_above = [&](int distance) {
    const auto below = std::ranges::upper_bound(marks_, floor - distance, {},
                                                [](const Mark& each) { return each.round.layer; });
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(below - marks_.begin() - 1, 0));
  };
  const std::size_t near = mark_above(kLookBack);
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
    const std::size_t far = mark_above(kLookBack << effort);
    if (far != near && try_leg(far, goal, effort * 2 / 3)) return std::nullopt;
    if (floor - from.layer <= std::int64_t{kMeetingInterval} << 2 * effort) blocked = prove();
  }
  if (blocked) return blocked;
  if (budget_.memory_was_full()) throw LimitReached(kMemoryReached);
  throw LimitReached{"the search found no way past, and could not prove that there is none"};
}

}  // namespace dropforge::tower
