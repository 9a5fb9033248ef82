// A copy of the timed game for drawing. Nothing in it affects play.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "libgen/columns/piece.hpp"

namespace dropforge::columns {

/// From 1, and never used twice in one game.
using PieceId = std::int64_t;

enum class DropStatus : std::uint8_t { ready, playing, clear, lost, complete };
inline constexpr std::array<std::string_view, 5> kDropStatuses = {"ready", "playing", "clear", "lost",
                                                                  "complete"};

enum class DropLoss : std::uint8_t { push, garbage, throw_, limit, time };
inline constexpr std::array<std::string_view, 5> kDropLosses = {"push", "garbage", "throw", "limit", "time"};

enum class DropPhase : std::uint8_t { rest, rise, throw_, push, clearing };
inline constexpr std::array<std::string_view, 5> kDropPhases = {"rest", "rise", "throw", "push", "clearing"};

struct DropPieceState {
  PieceId id = 0;
  Piece piece;
  int col = 0;
  int row = 0;
  double y = 0;  ///< The displayed row, which is `row` at rest.
  DropPhase phase = DropPhase::rest;
  double clear = 0;     ///< From 0 to 1 while clearing.
  int chain = 0;        ///< The link that cleared it.
  bool silent = false;  ///< A popping bubble, which scores nothing.

  bool operator==(const DropPieceState&) const = default;
};

struct DropHeldState {
  PieceId id = 0;
  Piece piece;
  double y = 0;  ///< The displayed row, which is `rows` once it has flown down to the clown.
  int from_col = 0;

  bool operator==(const DropHeldState&) const = default;
};

struct ClownState {
  int col = 0;
  std::int64_t jump = 0;  ///< Counts the moves that wrapped round an edge.

  bool operator==(const ClownState&) const = default;
};

/// The fields that can be -1 are so when they do not apply, as on the API page.
struct DropGameState {
  DropStatus status = DropStatus::ready;
  double status_time = 0;
  double status_remaining = 0;
  int cols = 0;
  int rows = 0;
  int level = 1;
  std::string stage;
  double score = 0;
  std::int64_t cleared = 0;
  std::int64_t level_cleared = 0;
  int quota_left = -1;
  int throws_left = -1;
  double time_left = -1;
  int chain = 0;
  int max_chain = 0;
  bool busy = false;
  ClownState clown;
  std::vector<DropHeldState> hand;     ///< The one nearest the ceiling first.
  std::vector<DropPieceState> pieces;  ///< Column by column, each from the ceiling down.
  std::vector<int> heights;
  int pending_garbage = 0;
  double push_in = -1;
  std::optional<DropLoss> lost_cause;

  bool operator==(const DropGameState&) const = default;
};

}  // namespace dropforge::columns
