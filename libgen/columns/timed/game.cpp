// Levels, statuses and the passing of time.
#include "libgen/columns/game.hpp"

#include <algorithm>
#include <cmath>

#include "libgen/columns/records/fingerprint.hpp"
#include "libgen/columns/rules/hand.hpp"
#include "libgen/columns/validation.hpp"
#include "libgen/core/error.hpp"

namespace dropforge::columns {
namespace {

constexpr double kLongestAdvance = 24 * 60 * 60;
/// Slices of time that add up to a step, but for rounding, run that step.
constexpr double kStepSlack = 1e-6;

}  // namespace

DropGame::DropGame(DropConfig config) : config_(std::move(config)) {
  validate_drop_config(config_);
  game_.config_fingerprint = fingerprint(config_);
  if (config_.readings != DropReadings{}) {
    game_.config_fingerprint = fingerprint(config_.readings, game_.config_fingerprint);
  }
  game_.row_random = Random(config_.seed, 0);
  game_.garbage_random = Random(config_.seed, 1);
  reset();
}

const DropLevel& DropGame::level_row(int level) const {
  const auto& table = config_.levels.table;
  return table[std::clamp(level, 1, static_cast<int>(table.size())) - 1];
}

const DropStage* DropGame::stage(int level) const {
  const bool exists =
      config_.objective.kind == ObjectiveKind::clear && level >= 1 && level <= std::ssize(config_.stages);
  return exists ? &config_.stages[level - 1] : nullptr;
}

void DropGame::reset() {
  game_.score = 0;
  game_.cleared = 0;
  game_.max_chain = 0;
  game_.carry = 0;
  go_to_level(config_.levels.start);
}

void DropGame::go_to_level(int level) {
  if (level < 1 || level > last_level(config_)) {
    throw Error("there is no level {}: the levels are 1 to {}", level, last_level(config_));
  }
  game_.level = level;
  game_.clown.col = config_.clown.start;
  game_.round = {};
  update_agenda();
  deal_board();
  set_status(config_.timing.ready > 0 ? DropStatus::ready : DropStatus::playing);
  events_.emplace_back(event::LevelStart{level});
}

DropGameState DropGame::tick(double dt) {
  advance(dt);
  return state();
}

void DropGame::advance(double dt) {
  if (!(dt >= 0 && dt <= kLongestAdvance))
    throw Error("dt is {}, but must be from 0 to {}", dt, kLongestAdvance);
  game_.carry += dt * kTicksPerSecond;
  const auto steps = static_cast<Tick>(game_.carry + kStepSlack);
  game_.carry -= static_cast<double>(steps);
  for (Tick done = 0; done < steps; ++done) step();
}

DropGameState DropGame::settle(double max_seconds) {
  if (!(max_seconds >= 0)) throw Error("maxSeconds is {}, but must be 0 or more", max_seconds);
  for (Tick left = max_seconds > 0 ? ticks_of(max_seconds) : 0; left > 0 && !idle(); --left) step();
  return state();
}

void DropGame::restore(DropSnapshot snapshot) {
  if (snapshot.config_fingerprint != game_.config_fingerprint) {
    throw Error("the snapshot is from a game with another configuration");
  }
  validate_snapshot(snapshot, config_);
  game_ = std::move(snapshot);
  events_.clear();
  update_agenda();
}

void DropGame::step() {
  ++game_.now;
  if (playing()) return play_step();
  if (status_length() == 0 || game_.now - game_.status_since < status_length()) return;
  if (game_.status == DropStatus::ready) return set_status(DropStatus::playing);
  if (game_.level == last_level(config_)) return complete();
  go_to_level(game_.level + 1);
}

void DropGame::play_step() {
  ++game_.round.played;
  const bool was_busy = agenda_.busy;
  // The first step looks too, since a stage may have nothing on it.
  if (game_.now >= agenda_.next_due || game_.round.played == 1) {
    vanish_due();
    land_due();
    take_stock();
  }
  if (playing()) watch_clock();
  if (playing() && !was_busy && !agenda_.busy) feed_rows();
}

void DropGame::watch_clock() {
  Round& round = game_.round;
  if (round.played >= agenda_.game_length) return complete();
  if (round.played < agenda_.time_limit) return;
  if (!config_.has_natural_rows() || config_.limits.fast_push == 0) return lose(DropLoss::time);
  round.until_push = std::min(round.until_push, push_interval());
}

void DropGame::set_status(DropStatus status) {
  game_.status = status;
  game_.status_since = game_.now;
}

/// 0 for a status that does not end by itself.
Tick DropGame::status_length() const {
  if (game_.status == DropStatus::ready) return ticks_of(config_.timing.ready);
  return game_.status == DropStatus::clear ? ticks_of(config_.timing.clear) : 0;
}

void DropGame::lose(DropLoss cause) {
  end_chain();
  set_status(DropStatus::lost);
  game_.round.lost_cause = cause;
  events_.emplace_back(event::Lost{cause});
}

void DropGame::complete() {
  end_chain();
  set_status(DropStatus::complete);
  events_.emplace_back(event::Complete{game_.score});
}

void DropGame::update_agenda() {
  const DropLimits limits = stage() ? limits_of(config_, *stage()) : config_.limits;
  agenda_ = {.throw_limit = limits.throws};
  if (limits.seconds > 0) agenda_.time_limit = ticks_of(limits.seconds);
  if (config_.objective.kind == ObjectiveKind::time)
    agenda_.game_length = ticks_of(config_.objective.seconds);
  for (const CellColumn& column : game_.round.columns) {
    for (const Cell& cell : column.cells) {
      if (cell.state == CellState::resting) continue;
      agenda_.next_due = std::min(agenda_.next_due, cell.due);
      if (cell.state != CellState::flying) agenda_.busy = true;
    }
  }
}

/// Follows every change to the pieces during play: ends the chain, the level or the game if it is time to.
void DropGame::take_stock() {
  update_agenda();
  if (agenda_.busy) return;
  end_chain();
  if (objective_met()) {
    set_status(DropStatus::clear);
    events_.emplace_back(event::LevelClear{game_.level});
  } else if (idle() && out_of_throws() && !can_play_on_without_throws()) {
    lose(DropLoss::limit);
  }
}

bool DropGame::objective_met() const {
  const Round& round = game_.round;
  if (config_.objective.kind == ObjectiveKind::quota) return round.level_cleared >= config_.objective.count;
  return config_.objective.kind == ObjectiveKind::clear && round.hand.empty() &&
         std::ranges::all_of(round.columns, [](const CellColumn& column) { return column.cells.empty(); });
}

bool DropGame::out_of_throws() const {
  return agenda_.throw_limit > 0 && game_.round.throws >= agenda_.throw_limit;
}

/// Popping a bubble costs no throw, so a solution in par may end with pops after its last one.
bool DropGame::can_play_on_without_throws() const {
  return game_.round.hand.empty() && std::ranges::any_of(game_.round.columns, [&](const CellColumn& column) {
           return !column.cells.empty() && pops_on_grab(column.cells.back().piece, config_.rules);
         });
}

}  // namespace dropforge::columns
