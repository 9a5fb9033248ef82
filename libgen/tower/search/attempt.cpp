#include "libgen/tower/search/attempt.hpp"

#include <algorithm>
#include <utility>

#include "libgen/tower/play/hint.hpp"
#include "libgen/tower/search/search.hpp"

namespace dropforge::tower {

Attempt::Attempt(const Course& course, Budget& budget, bool remembers_wins)
    : course_(course), budget_(budget) {
  if (remembers_wins) won_.emplace(course);
  marks_.reserve(64);
  runs_.reserve(128);
}

void Attempt::start(const Round& from) {
  marks_.assign(1, {from});
  go_back(0);
  deepest_ = from.layer;
}

bool Attempt::follow_hints() {
  const auto record = [&](const Run& run) { add_run(run); };
  const bool passed =
      hint_through_floor(course_, round_, record, [&](const Contact& contact) { watch(contact); });
  if (passed) mark();
  return passed;
}

void Attempt::play_from(std::size_t mark, const Replay& input) {
  go_back(mark);
  for (const Run& run : input) {
    for (Ticks left = run.steps; left > 0 && course_.live(round_);) {
      const Ticks played =
          course_.advance(round_, {left, run.input}, [&](const Contact& contact) { watch(contact); });
      add_run({played, run.input});
      left -= played;
      if (round_.layer != marks_.back().round.layer) this->mark();
    }
  }
}

std::size_t Attempt::mark_above(int layer) const {
  const auto below =
      std::ranges::upper_bound(marks_, layer, {}, [](const Mark& each) { return each.round.layer; });
  return static_cast<std::size_t>(std::max<std::ptrdiff_t>(below - marks_.begin() - 1, 0));
}

void Attempt::remember_win() {
  if (!won_) return;
  if (!fits(won_->size() + bounces_.size())) won_.emplace(course_);
  for (const Bounce& bounce : bounces_) won_->add(bounce.layer, bounce.tick, bounce.rotation);
}

Replay Attempt::replay() const {
  Replay replay;
  replay.reserve(runs_.size());
  for (const Run& run : runs_) append(replay, run);
  if (!joined_) return replay;
  truncate(replay, joined_->tick - marks_.front().round.ticks);
  for (const Run& run : joined_->steering) append(replay, run);
  return replay;
}

void Attempt::add_run(const Run& run) {
  budget_.spend(run.steps + 20);
  // A run from before the last mark stays as it is, for go_back().
  runs_.size() > marks_.back().runs ? append(runs_, run) : runs_.push_back(run);
}

void Attempt::mark() {
  marks_.push_back({round_, runs_.size(), bounces_.size()});
  deepest_ = std::max(deepest_, std::min(round_.layer, course_.floors() - 1));
}

void Attempt::go_back(std::size_t mark) {
  marks_.resize(mark + 1);
  last_contact_ = round_ = marks_.back().round;
  runs_.resize(marks_.back().runs);
  bounces_.resize(marks_.back().bounces);
  joined_.reset();
}

bool Attempt::has_won(const Round& round) const {
  return won_ && course_.live(round) && round.ball == course_.bounced(round.layer) &&
         won_->rotation(round.layer, round.ticks) == round.rotation;
}

void Attempt::watch(const Contact& contact) {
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

}  // namespace dropforge::tower
