// The game as it is shown.
#include <algorithm>

#include "libgen/columns/game.hpp"

namespace dropforge::columns {

DropPieceState DropGame::describe(int col, int row) const {
  const Tick now = game_.now;
  const CellColumn& column = game_.round.columns[col];
  const Cell& cell = column.cells[row];
  DropPieceState shown{cell.id, cell.piece, col, row,
                       row + cell.glide.rows_at(now) - column.slide.rows_at(now)};
  if (cell.state == CellState::clearing) {
    const double left =
        static_cast<double>(cell.due - now) / static_cast<double>(ticks_of(config_.timing.pop));
    shown.phase = DropPhase::clearing;
    shown.clear = std::clamp(1 - left, 0.0, 1.0);
    shown.chain = cell.link;
    shown.silent = cell.piece.kind == DropKind::bubble;
  } else if (cell.glide.until > now) {
    shown.phase = cell.state == CellState::flying ? DropPhase::throw_ : DropPhase::rise;
  } else if (column.slide.until > now) {
    shown.phase = DropPhase::push;
  }
  return shown;
}

std::optional<DropPieceState> DropGame::piece_at(int col, int row) const {
  if (col < 0 || col >= config_.cols || row < 0 || row >= std::ssize(game_.round.columns[col].cells))
    return {};
  return describe(col, row);
}

DropGameState DropGame::state() const {
  const Round& round = game_.round;
  const Tick in_status = game_.now - game_.status_since;
  DropGameState shown{.status = game_.status,
                      .status_time = seconds_of(in_status),
                      .status_remaining = seconds_of(std::max<Tick>(0, status_length() - in_status)),
                      .cols = config_.cols,
                      .rows = config_.rows,
                      .level = game_.level,
                      .score = game_.score,
                      .cleared = game_.cleared,
                      .level_cleared = round.level_cleared,
                      .chain = round.chain,
                      .max_chain = game_.max_chain,
                      .busy = busy(),
                      .clown = game_.clown,
                      .pending_garbage = static_cast<int>(round.garbage.size()),
                      .lost_cause = round.lost_cause};

  const auto left_of = [](std::int64_t limit, std::int64_t used) {
    return std::max<std::int64_t>(0, limit - used);
  };
  if (const DropStage* current = stage()) shown.stage = current->name;
  if (config_.objective.kind == ObjectiveKind::quota) {
    shown.quota_left = static_cast<int>(left_of(config_.objective.count, round.level_cleared));
  }
  if (agenda_.throw_limit > 0)
    shown.throws_left = static_cast<int>(left_of(agenda_.throw_limit, round.throws));
  if (const Tick end = std::min(agenda_.time_limit, agenda_.game_length); end != kNothingDue) {
    shown.time_left = seconds_of(left_of(end, round.played));
  }
  if (config_.has_natural_rows()) shown.push_in = seconds_of(round.until_push);

  shown.hand.reserve(round.hand.size());
  for (const HeldPiece& held : round.hand) {
    shown.hand.push_back({held.id, held.piece, config_.rows - held.glide.rows_at(game_.now), held.from_col});
  }
  std::size_t pieces = 0;
  shown.heights.reserve(config_.cols);
  for (const CellColumn& column : round.columns) {
    shown.heights.push_back(static_cast<int>(column.cells.size()));
    pieces += column.cells.size();
  }
  shown.pieces.reserve(pieces);
  for (int col = 0; col < config_.cols; ++col) {
    for (int row = 0; row < shown.heights[col]; ++row) shown.pieces.push_back(describe(col, row));
  }
  return shown;
}

}  // namespace dropforge::columns
