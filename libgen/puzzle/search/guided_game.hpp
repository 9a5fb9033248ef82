// The real game with the floating game as its guard. Each real board is searched with a floating position
// that stands for it, and only if that position can be cleared. Real boards that differ only in where their
// pieces were parked have the same guard, so one floating search rules on them all.
//
// Both kinds of position share one search and one table, told apart by `exact`.
#pragma once

#include "libgen/puzzle/relaxed/floating_game.hpp"
#include "libgen/puzzle/relaxed/stands_for.hpp"

namespace dropforge::puzzle {

template <class Board>
class GuidedGame {
 public:
  using Position = Floating<Board>;

  GuidedGame(const Setting& setting, bool guarded) : exact_(setting), floating_(setting), guarded_(guarded) {}

  static Position real(const Board& board) { return {.board = board, .exact = 1}; }
  static bool is_cleared(const Position& position) { return FloatingGame<Board>::is_cleared(position); }
  static bool is_exact(const Position& position) { return position.exact != 0; }
  int bound(const Board& board) const { return exact_.bound(board); }

  /// A fresh guard with nothing floating, where the position has none or its own has grown too vague.
  std::optional<Position> fresh_guard(const Position& position, const Position* guard, int left) const {
    if (!guarded_ || !is_exact(position) || left < kFewestGuardedThrows) return std::nullopt;
    if (guard != nullptr && (position.board.all() & ~guard->board.all()).count() < kVaguePieces)
      return std::nullopt;
    return floating_.covers(position.board) ? std::optional(Position{position.board}) : std::nullopt;
  }

  /// Calls `visit(next, untidiness, its guard or null)`, as ExactGame::expand does.
  template <class Visit, class Tired>
  bool expand(const Position& position, const Position* guard, int left, Visit&& visit, Tired&& tired) const {
    std::vector<Position> guards;
    if constexpr (Board::Bits::kCols <= 16) {
      const bool exact = is_exact(position);
      bool gave_up = false;
      const auto add = [&](const Position& next, int untidiness) {
        if (!exact) return visit(next, untidiness, nullptr);
        guards.push_back(next);
        return gave_up = guards.size() > kMostGuards || is_cleared(next);
      };
      if (left <= kFewestGuardedThrows) guard = nullptr;
      if (!exact) guard = &position;
      if (guard != nullptr && floating_.expand(*guard, left, add, tired)) {
        if (!gave_up) return true;
        guard = nullptr;
      }
      if (!exact) return false;
    }

    const auto visit_real = [&](const Board& board, int untidiness) {
      const Position* best = nullptr;
      for (const Position& next : guards) {
        if (stands_for(next, board) &&
            (best == nullptr || next.board.all().count() > best->board.all().count()))
          best = &next;
      }
      // A move with no floating counterpart is one that the floating game's bound has ruled out.
      if (guard != nullptr && best == nullptr) return false;
      return visit(real(board), untidiness, guard == nullptr ? nullptr : best);
    };
    return exact_.expand(position.board, left, visit_real, tired);
  }

 private:
  /// With fewer throws left, the real search is as quick as its guard.
  static constexpr int kFewestGuardedThrows = 3;
  /// This many floating pieces stand for so many real boards that a search from each real one is cheaper.
  static constexpr int kVaguePieces = 4;
  /// Past this many, matching real moves to guards costs more than fresh guards do.
  static constexpr std::size_t kMostGuards = 2000;

  ExactGame<Board> exact_;
  FloatingGame<Board> floating_;
  bool guarded_;
};

}  // namespace dropforge::puzzle
