#include "libgen/tower/pilot.hpp"

#include <algorithm>
#include <utility>

#include "libgen/tower/hint.hpp"
#include "libgen/tower/proof.hpp"

namespace dropforge::tower {
namespace {

/// In a taller tower than this, retries bounce on purpose at each multiple of it, so that they meet.
constexpr int kMeetingInterval = 64;
/// More than the longest streak, so that a search can retime a power smash.
constexpr int kLookBack = 12;
constexpr int kMaxEffort = 15;
constexpr int kMaxPrecision = 4096;
constexpr std::size_t kBytesPerRememberedBounce = 64;

}  // namespace

Pilot::Pilot(const Course& course, Budget& budget)
    : course_(course),
      budget_(budget),
      remembers_(course.floors() > kMeetingInterval),
      still_from_(course.floors()) {
  while (remembers_ && still_from_ > 0 && course.layer(still_from_ - 1).spin == 0) --still_from_;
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
  const auto record = [&](const Run& run) {
    runs_.push_back(run);
    budget_.spend(run.steps + 20);
  };
  while (!joined_ && !course_.solved(round_)) {
    if (round_.layer >= meeting) {
      only_hints = false;
      meeting = after(round_.layer);
      try_leg(marks_.size() - 1, round_.layer, 0);
    } else if (hint_through_floor(course_, round_, record, [&](const Contact& contact) { watch(contact); })) {
      mark();
    } else if (!joined_) {
      if (std::exchange(only_hints, false)) hint_failure_ = round_.layer;
      if (const std::optional<int> blocked = get_past(round_.layer, from)) return blocked;
    }
  }
  if (winning_rotations_.size() * kBytesPerRememberedBounce > budget_.memory()) winning_rotations_.clear();
  for (const Bounce& bounce : bounces_) winning_rotations_[bounce.key] = bounce.rotation;
  return std::nullopt;
}

Replay Pilot::replay() const {
  Replay replay;
  for (const Run& run : runs_) append(replay, run);
  return replay;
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
  joined_ = false;
}

void Pilot::watch(const Contact& contact) {
  if (!remembers_ || joined_) return;
  Round before = std::exchange(last_contact_, round_);
  if (contact.outcome != Outcome::kBounce) return;
  const Ticks tick = contact.layer < still_from_ ? round_.ticks : 0;
  const auto key = static_cast<std::uint64_t>(tick * kMaxLayers + contact.layer);
  if (const auto known = winning_rotations_.find(key); known != winning_rotations_.end()) {
    // The rotation can be made to agree by steering the last fall differently.
    Round other = round_;
    if (course_.helix() && before.ticks < round_.ticks) {
      Replay unused;
      steer(course_, before, known->second, round_.ticks - before.ticks, unused);
      other = before;
    }
    joined_ = other.rotation == known->second && other.layer == round_.layer && other.ball == round_.ball;
  }
  if (!joined_) bounces_.push_back({key, round_.rotation});
}

bool Pilot::try_leg(std::size_t mark, int goal, int effort) {
  const int floors = course_.floors();
  const Leg leg{marks_[mark].round, std::min(goal, floors), std::min(goal + kLookBack, floors), effort};
  const std::optional<Replay> found = (course_.helix() ? search_helix : search_smash)(course_, leg, budget_);
  if (!found) return false;
  Round trial = leg.from;
  for (const Run& run : *found) course_.play(trial, run);
  if (trial.lost || trial.layer < leg.goal) return false;

  go_back(mark);
  for (const Run& run : *found) {
    for (Ticks left = run.steps; left > 0 && course_.live(round_);) {
      const Ticks played =
          course_.advance(round_, {left, run.input}, [&](const Contact& contact) { watch(contact); });
      runs_.push_back({played, run.input});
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
  for (int effort = 0; effort <= kMaxEffort; ++effort) {
    if (try_leg(near, goal, effort)) return std::nullopt;
    const std::size_t far = mark_above(kLookBack << effort);
    if (far != near && try_leg(far, goal, effort * 2 / 3)) return std::nullopt;

    // A proof starts from the top, so far down a tower it waits until the searches have cost as much.
    if (floor - from.layer > std::int64_t{kMeetingInterval} << 2 * effort || precision > kMaxPrecision)
      continue;
    const ProofRequest request{from, std::min(goal + kLookBack, course_.floors()), precision};
    if (const std::optional<int> blocked = find_blocked_floor(course_, request, budget_)) return blocked;
    precision = std::max(4, 4 * precision);
  }
  throw LimitReached{"the search found no way past, and could not prove that there is none"};
}

}  // namespace dropforge::tower
