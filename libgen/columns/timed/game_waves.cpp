// Waves over time: pieces land, clear, vanish and rise, and the chain is counted.
#include <algorithm>
#include <bit>

#include "libgen/columns/game.hpp"
#include "libgen/columns/rules/wave_report.hpp"
#include "libgen/columns/validation.hpp"

namespace dropforge::columns {
namespace {

/// Applies one wave's report to the cells, and tells of it in the order of the wave's steps.
class WaveTeller {
 public:
  WaveTeller(std::vector<CellColumn>& columns, std::vector<DropEvent>& events, int link, Tick vanish_at)
      : columns_(columns), events_(events), link_(link), vanish_at_(vanish_at) {}

  /// Gives the number of pieces that score.
  int tell(const WaveReport& wave) {
    for (const ColourClear& colour : wave.clears) clear(colour.matched, colour.colour, ClearCause::match);
    for (const ColourClear& colour : wave.clears) {
      if (!colour.wipes || colour.colour == kNoColour) continue;
      events_.emplace_back(event::Wipe{colour.colour, link_});
      clear(colour.wiped, colour.colour, ClearCause::wipe);
    }
    thaw(wave, wave.thawed_ice);
    thaw(wave, wave.thawed_colour_ice);
    pop_bubbles(wave.gone);
    tick_bombs(wave);
    clear(wave.rayed, kNoColour, ClearCause::arrow);
    clear(wave.blasted, kNoColour, ClearCause::bomb);
    return scored_;
  }

 private:
  void for_each_cell(const CellSet& set, const auto& act) {
    for (int col = 0; col < std::ssize(columns_); ++col) {
      for (std::uint32_t rows = set.rows_of[col]; rows != 0; rows &= rows - 1) {
        const int row = std::countr_zero(rows);
        act(columns_[col].cells[row], col, row);
      }
    }
  }

  void start_clearing(Cell& cell, event::Ids& ids) const {
    if (cell.state == CellState::clearing) return;  // A rainbow that an earlier colour took, or a bubble.
    cell.state = CellState::clearing;
    cell.due = vanish_at_;
    cell.link = link_;
    ids.push_back(cell.id);
  }

  void clear(const CellSet& set, int colour, ClearCause cause) {
    event::Ids ids;
    for_each_cell(set, [&](Cell& cell, int, int) { start_clearing(cell, ids); });
    const int count = static_cast<int>(ids.size());
    scored_ += count;
    if (count > 0) events_.emplace_back(event::Clear{std::move(ids), colour, link_, count, cause});
  }

  void pop_bubbles(const CellSet& gone) {
    event::Ids ids;
    for_each_cell(gone, [&](Cell& cell, int, int) {
      if (cell.piece.kind == DropKind::bubble) start_clearing(cell, ids);
    });
    if (!ids.empty()) events_.emplace_back(event::BubblePop{std::move(ids)});
  }

  /// One event for each piece that the cells become.
  void thaw(const WaveReport& wave, const CellSet& set) {
    std::vector<event::Thaw> thaws;
    for_each_cell(set, [&](Cell& cell, int col, int row) {
      cell.piece = piece_after(wave, cell.piece, col, row);
      auto same = std::ranges::find(thaws, cell.piece.colour, &event::Thaw::colour);
      if (same == thaws.end()) same = thaws.insert(same, {{}, cell.piece.colour, cell.piece.kind});
      same->ids.push_back(cell.id);
    });
    std::ranges::move(thaws, std::back_inserter(events_));
  }

  void tick_bombs(const WaveReport& wave) {
    for_each_cell(wave.ticked, [&](Cell& cell, int col, int row) {
      events_.emplace_back(event::BombTick{cell.id, cell.piece.count - 1});
      if (!wave.gone.has(col, row)) cell.piece = piece_after(wave, cell.piece, col, row);
    });
  }

  std::vector<CellColumn>& columns_;
  std::vector<DropEvent>& events_;
  int link_;
  Tick vanish_at_;
  int scored_ = 0;
};

}  // namespace

/// Sets a piece flying to its row. It cannot overtake the piece above it.
void DropGame::launch(int col, int row, double distance) {
  std::vector<Cell>& cells = cells_of(col);
  const Glide above = row > 0 ? cells[row - 1].glide : Glide{};
  Cell& cell = cells[row];
  cell.state = CellState::flying;
  cell.due = std::max(above.until, game_.now + ticks_of(distance / config_.timing.throw_speed));
  cell.glide = {std::max(distance, above.rows_at(game_.now)), game_.now, cell.due};
}

void DropGame::vanish_due() {
  const Tick now = game_.now;
  event::Vanish vanished;
  std::vector<Cell*> risers;
  Tick last_arrival = 0;
  const bool overlaps = config_.readings.waves_overlap();
  for (int col = 0; col < config_.cols; ++col) {
    std::vector<Cell>& cells = cells_of(col);
    std::uint64_t gone = 0;
    for (int row = 0; row < std::ssize(cells); ++row) {
      if (cells[row].state != CellState::clearing || cells[row].due > now) continue;
      vanished.ids.push_back(cells[row].id);
      gone |= std::uint64_t{1} << row;
    }
    if (gone == 0) continue;
    close_up(cells, gone, [&](Cell& cell, int from, int to) {
      if (to == from) return;
      const double distance = cell.glide.rows_at(now) + (from - to);
      if (cell.state == CellState::flying) return launch(col, to, distance);
      // Where waves overlap, a rise that is under way delays no other piece, so only the new rows count.
      cell.glide = {distance, now, now + config_.timing.rise_ticks(overlaps ? from - to : distance)};
      if (cell.state == CellState::clearing) return;
      risers.push_back(&cell);
      last_arrival = std::max(last_arrival, cell.glide.until);
    });
  }
  // Checking them together is what makes the outcome the same under any timing.
  for (Cell* cell : risers) {
    const Tick arrival = config_.readings.risers == Risers::together ? last_arrival : cell->glide.until;
    cell->state = CellState::rising;
    cell->due = overlaps ? std::max(cell->due, arrival) : arrival;
    if (overlaps) cell->glide.until = cell->due;
  }
  if (!vanished.ids.empty()) events_.emplace_back(std::move(vanished));
}

void DropGame::land_due() {
  WaveCause cause;
  for (int col = 0; col < config_.cols; ++col) {
    std::vector<Cell>& cells = cells_of(col);
    event::Land stack{col};
    for (int row = 0; row < std::ssize(cells); ++row) {
      Cell& cell = cells[row];
      if (cell.state == CellState::resting || cell.due > game_.now) continue;
      if (cell.state == CellState::flying) {
        stack.ids.empty() ? cause.add_thrown(col, row, 1) : cause.thrown.add(col, row);
        stack.ids.push_back(cell.id);
      }
      cause.landed.add(col, row);
      cell = {cell.id, cell.piece};
    }
    if (!stack.ids.empty()) events_.emplace_back(std::move(stack));
  }
  if (std::vector<LateWipes>& late = game_.round.late_wipes; !late.empty() && late[0].due <= game_.now) {
    cause.wipes_due = late[0].wipes;
    late.erase(late.begin());
  }
  if (!cause.landed.empty() || cause.wipes_due.colours != 0) play_wave(cause);
}

void DropGame::play_wave(WaveCause cause) {
  plain_board_.resize(config_.cols);
  for (int col = 0; col < config_.cols; ++col) {
    const std::vector<Cell>& cells = cells_of(col);
    plain_board_[col].resize(cells.size());
    for (int row = 0; row < std::ssize(cells); ++row) {
      const Cell& cell = cells[row];
      plain_board_[col][row] = cell.piece;
      if (cell.state != CellState::clearing && cell.glide.until <= game_.now) continue;
      const bool is_away = cell.state == CellState::rising && config_.readings.waves_overlap();
      (is_away ? cause.away : cause.inert).add(col, row);
    }
  }
  const WaveReport wave = read_wave(plain_board_, Ruleset::of(config_), cause);
  if (wave.changes_nothing()) return;

  Round& round = game_.round;
  if (wave.has_match()) {  // Whatever else clears keeps a chain going, but is no link of it.
    game_.max_chain = std::max(game_.max_chain, ++round.chain);
    if (round.chain > 1) events_.emplace_back(event::Chain{round.chain});
  }
  const Tick vanish_at = game_.now + ticks_of(config_.timing.pop);
  if (wave.wipes_later.colours != 0) round.late_wipes.push_back({vanish_at, wave.wipes_later});
  count_cleared(WaveTeller(round.columns, events_, round.chain, vanish_at).tell(wave));
}

void DropGame::count_cleared(int pieces) {
  Round& round = game_.round;
  game_.cleared += pieces;
  round.level_cleared += pieces;
  round.chain_cleared += pieces;
  const int every = config_.objective.kind == ObjectiveKind::endless ? config_.levels.every : 0;
  while (every > 0 && round.level_cleared >= every) {
    round.level_cleared -= every;
    if (game_.level < last_level(config_)) events_.emplace_back(event::LevelUp{++game_.level});
  }
}

void DropGame::end_chain() {
  const int cleared = std::exchange(game_.round.chain_cleared, 0);
  // Under some readings an arrow or a bomb goes off with no match, and scores as a single clear.
  const int links = std::max(std::exchange(game_.round.chain, 0), cleared > 0 ? 1 : 0);
  if (links == 0) return;
  const double points = chain_score(cleared, links, config_.scoring);
  const int level = attack_level(cleared, links);
  const int lines = links >= config_.attack.min_chain ? attack_lines(level, config_.attack.table) : 0;
  game_.score += points;
  events_.emplace_back(event::ChainEnd{links, cleared, points, lines});
  events_.emplace_back(event::Score{points, game_.score});
  if (lines > 0) events_.emplace_back(event::Attack{links, cleared, level, lines});
}

}  // namespace dropforge::columns
