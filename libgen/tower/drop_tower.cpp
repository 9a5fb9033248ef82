#include "libgen/tower/drop_tower.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "libgen/tower/play/hint.hpp"

namespace dropforge::tower {
namespace {

/// Keeps slices of a tick that sum to slightly less than a tick, by rounding, from losing it.
constexpr double kClockSlack = 1e-9;

/// By Outcome.
constexpr std::array<std::string_view, 5> kMessages = {"Power smash!", "Through the gap", "Smashed",
                                                       "Hit a hazard", "Bounced"};

void check_turn(double delta) { CheckRange{}(Field{"a turn", -kTurn, kTurn}, delta); }

Run* next_run(Plan& plan) {
  const auto run = std::ranges::find_if(plan.runs, [](const Run& r) { return r.steps > 0; });
  return run == plan.runs.end() ? nullptr : &*run;
}

}  // namespace

DropTower::DropTower(TowerConfig config, TowerControls controls)
    : config_(std::move(config)), controls_(controls) {
  validate(config_);
  if (!(controls.drag_turn > 0 && std::isfinite(controls.drag_turn))) {
    throw Error("dragTurn is {}, but must be finite and above 0", controls.drag_turn);
  }
  CheckRange{}(Field{"maxDragTurn", 0, kTurn}, controls.max_drag_turn);
  half_footprint_ = Course::half_footprint(config_.physics);
  reset();
}

TowerState DropTower::state() const {
  const Round& round = now_.round;
  return {.time = seconds(round.ticks),
          .rotation = round.rotation,
          .y = round.ball.y,
          .vy = round.ball.vy,
          .layer = round.layer,
          .streak = round.streak,
          .best_streak = round.best_streak,
          .score = round.score,
          .lost = round.lost,
          .holding = now_.holding,
          .broken = {broken_.data(), broken_.data() + now_.broken},
          .last = now_.last,
          .checkpoint = now_.checkpoint.layer};
}

TowerSector DropTower::sector(std::optional<int> layer, std::optional<double> time,
                              std::optional<double> rotation) const {
  const Course rules = course();
  const int index = layer.value_or(now_.round.layer);
  if (index < 0 || index >= rules.floors()) return TowerSector::gap;
  return rules.sector(index, rules.angle(index, time.value_or(seconds(now_.round.ticks)),
                                         rotation.value_or(now_.round.rotation)));
}

void DropTower::rotate(double delta) {
  check_turn(delta);
  if (!course().helix() || !course().live(now_.round)) return;
  course().turn(now_.round, delta);
  if (delta != 0) redo_.clear();
}

void DropTower::press() {
  if (controls_.undo_on_press) checkpoint();
  if (!course().helix()) hold(true);
}

void DropTower::drag(double dx) {
  CheckRange{}(Field{"a drag"}, dx);
  rotate(std::clamp(dx * controls_.drag_turn, -controls_.max_drag_turn, controls_.max_drag_turn));
}

void DropTower::release() {
  if (!course().helix()) hold(false);
}

void DropTower::step(double dt) {
  CheckRange{}(Field{"dt", 0, 0.1}, dt);
  if (!course().live(now_.round)) return;
  double time = std::exchange(now_.carried_time, 0) + dt;
  while (time >= kTick - kClockSlack && course().live(now_.round)) {
    tick();
    time -= kTick;
  }
  if (course().live(now_.round)) now_.carried_time = time;
}

void DropTower::play(std::span<const Run> replay, const std::function<void(const Contact&)>& on_contact) {
  checkpoint();
  const Course rules = course();
  for (const Run& run : replay) {
    if (run.steps <= 0 || !rules.live(now_.round)) continue;
    check_turn(run.input.rotate);
    hold(run.input.hold);
    rules.play(now_.round, run, [&](const Contact& contact) {
      record(contact);
      if (on_contact) on_contact(contact);
    });
  }
}

void DropTower::tick() {
  bool undoable = true;
  redo_.clear();
  const Round before = now_.round;
  course().advance(now_.round, {1, {0, now_.holding}}, [&](const Contact& contact) {
    if (std::exchange(undoable, false)) undo_.emplace_back(now_).round = before;
    record(contact);
  });
}

void DropTower::record(const Contact& contact) {
  now_.last = solved() ? "Tower cleared!" : kMessages[static_cast<std::size_t>(contact.outcome)];
  if (breaks(contact.outcome)) {
    broken_.resize(now_.broken++);
    broken_.push_back(contact.layer);
  }
  if (course().takes_checkpoint(contact)) {
    now_.checkpoint = now_.round;
    now_.broken_at_checkpoint = now_.broken;
  }
}

std::optional<Input> DropTower::hint() {
  const Course rules = course();
  if (!rules.live(now_.round)) return std::nullopt;
  // A plan is kept for as long as the player follows it, which makes a hint cost a tick and not a flight.
  if (guide_ && guide_->round != now_.round) {
    Run& run = *next_run(guide_->plan);
    const int floor = guide_->round.layer;
    rules.play(guide_->round, {1, run.input});
    --run.steps;
    const bool followed = guide_->round == now_.round && now_.round.layer == floor;
    if (!followed || next_run(guide_->plan) == nullptr) guide_.reset();
  }
  if (!guide_) guide_ = {plan_hint(rules, now_.round), now_.round};
  return next_run(guide_->plan)->input;
}

int DropTower::add_layers(std::span<const TowerLayer> layers) {
  validate_added_layers(config_, layers);
  config_.layers.append_range(layers);
  return course().floors();
}

void DropTower::checkpoint() {
  undo_.push_back(now_);
  redo_.clear();
}

bool DropTower::travel(std::vector<Moment>& from, std::vector<Moment>& to) {
  if (from.empty()) return false;
  to.push_back(std::exchange(now_, from.back()));
  from.pop_back();
  return true;
}

bool DropTower::undo() { return travel(undo_, redo_); }
bool DropTower::redo() { return travel(redo_, undo_); }

void DropTower::reset() {
  now_ = {};
  retry_checkpoint();
}

void DropTower::retry_from(const Round& checkpoint) {
  CheckRange{}(Field{"the checkpoint's layer", 0, course().floors() - 1.0}, checkpoint.layer);
  now_ = {.checkpoint = checkpoint};
  retry_checkpoint();
}

void DropTower::retry_checkpoint() {
  now_ = {.round = course().retry(now_.checkpoint),
          .broken = now_.broken_at_checkpoint,
          .checkpoint = now_.checkpoint,
          .broken_at_checkpoint = now_.broken_at_checkpoint,
          .last = now_.checkpoint.layer == 0 ? "Ready" : "Back at the checkpoint"};
  undo_.clear();
  redo_.clear();
  guide_.reset();
}

}  // namespace dropforge::tower
