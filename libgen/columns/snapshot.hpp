// Everything that changes in a timed game, as a plain value. DropGame keeps its state in one of these, so a
// snapshot is a copy and cannot leave anything out. pack/drop_snapshot.hpp encodes it as JSON.
//
// Columns are always closed up: a piece has its final row from the moment that it is thrown or that the
// pieces above it vanish, and only its Glide says that it is still on the way. Each piece carries the steps
// at which things happen to it, so any number of clears, rises and throws can overlap with no list of them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "libgen/columns/clock.hpp"
#include "libgen/columns/config.hpp"
#include "libgen/columns/game_state.hpp"
#include "libgen/core/random.hpp"

namespace dropforge::columns {

/// A distance in rows that shrinks evenly to nothing between two steps.
struct Glide {
  double rows = 0;
  Tick from = 0;
  Tick until = 0;

  double rows_at(Tick now) const {
    return now >= until ? 0 : rows * static_cast<double>(until - now) / static_cast<double>(until - from);
  }
  bool operator==(const Glide&) const = default;
};

enum class CellState : std::uint8_t { resting, flying, rising, clearing };

struct Cell {
  PieceId id = 0;
  Piece piece;
  CellState state = CellState::resting;
  /// When a flying or rising piece is checked for lines, or a clearing one vanishes. A rising piece may
  /// arrive earlier, and then waits for the rest of what rose with it.
  Tick due = 0;
  int link = 0;  ///< Of the chain that cleared it.
  Glide glide;   ///< How far below its row it is shown.

  bool operator==(const Cell&) const = default;
};

struct CellColumn {
  std::vector<Cell> cells;  ///< From the ceiling down.
  Glide slide;              ///< How far above their rows a push leaves them shown.

  bool operator==(const CellColumn&) const = default;
};

struct HeldPiece {
  PieceId id = 0;
  Piece piece;
  int from_col = 0;
  Glide glide;  ///< How far above the clown it is shown.

  bool operator==(const HeldPiece&) const = default;
};

/// A piece for each column, or nothing where the column is not pushed.
using GarbageLine = std::vector<std::optional<Piece>>;

struct LateWipes {
  Tick due = 0;
  Wipes wipes;

  bool operator==(const LateWipes&) const = default;
};

/// What a fresh board starts anew.
struct Round {
  std::vector<CellColumn> columns;
  std::vector<HeldPiece> hand;  ///< The one nearest the ceiling first.
  std::vector<GarbageLine> garbage;
  Tick played = 0;
  Tick until_push = 0;
  Tick garbage_waited = 0;
  int strip_row = 0;  ///< The row of the strip that entered last.
  std::int64_t throws = 0;
  std::int64_t level_cleared = 0;
  int chain = 0;
  int chain_cleared = 0;
  std::optional<DropLoss> lost_cause;
  std::vector<LateWipes> late_wipes;  ///< The earliest first.

  bool operator==(const Round&) const = default;
};

struct DropSnapshot {
  std::uint64_t config_fingerprint = 0;
  Tick now = 0;
  double carry = 0;  ///< The part of a step that tick() has been given and has not run.
  DropStatus status = DropStatus::ready;
  Tick status_since = 0;
  int level = 1;
  double score = 0;
  std::int64_t cleared = 0;
  int max_chain = 0;
  ClownState clown;
  PieceId last_id = 0;
  Random row_random;
  Random garbage_random;  ///< Apart from the rows', so that garbage draws nothing from their sequence.
  Round round;

  bool operator==(const DropSnapshot&) const = default;
};

/// Throws unless a game of this config can go on from the snapshot. It does not compare fingerprints.
void validate_snapshot(const DropSnapshot& snapshot, const DropConfig& config);

}  // namespace dropforge::columns
