// Small games for tests, with boards written as columns: "rrb" hangs from the ceiling with b at the bottom.
#pragma once

#include <string>
#include <vector>

#include "libgen/columns/game.hpp"
#include "libgen/columns/presets.hpp"

namespace dropforge::columns::test {

using Texts = std::vector<std::string>;

/// Endless play on the given board, with no READY and no natural rows.
inline DropConfig still_config(const Texts& columns) {
  DropConfig config;
  config.cols = static_cast<int>(columns.size());
  config.board = board_from_columns(columns);
  config.timing.ready = 0;
  return config;
}

inline DropConfig puzzle_config(const Texts& columns) {
  DropConfig config = still_config(columns);
  config.objective.kind = ObjectiveKind::clear;
  return config;
}

inline Texts columns_of(const DropGame& game) {
  Texts columns(game.config().cols);
  for (const DropPieceState& shown : game.state().pieces) columns[shown.col] += character_of(shown.piece);
  return columns;
}

inline void run_ticks(DropGame& game, int ticks) { game.advance(ticks * kDropStep); }
inline bool grab_at(DropGame& game, int col) { return game.move_to(col) && game.grab(); }
inline bool throw_at(DropGame& game, int col) { return game.move_to(col) && game.throw_hand(); }
inline bool carry(DropGame& game, int from, int to) { return grab_at(game, from) && throw_at(game, to); }

template <class Event>
std::vector<Event> only(const std::vector<DropEvent>& events) {
  std::vector<Event> found;
  for (const DropEvent& happened : events) {
    if (const auto* wanted = std::get_if<Event>(&happened)) found.push_back(*wanted);
  }
  return found;
}

inline std::string kinds_of(const std::vector<DropEvent>& events) {
  std::string kinds;
  for (const DropEvent& happened : events) kinds.append(kinds.empty() ? "" : " ").append(kind_of(happened));
  return kinds;
}

}  // namespace dropforge::columns::test
