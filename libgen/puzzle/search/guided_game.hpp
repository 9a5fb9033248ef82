// The real game with the floating game as its guard. Each real board is searched with a floating position
// that stands for it, and only if that position can be cleared. Real boards that differ only in where their
// pieces were parked have the same guard, so one floating search rules on them all.
//
// Both kinds of position share one search and one table, told apart by `exact`.
#pragma once

#include "libgen/puzzle/relaxed/floating_game.hpp"
#include "libgen/puzzle/relaxed/stands_for.hpp"
#include "libgen/puzzle/search/guesses.hpp"

namespace dropforge::puzzle {

template <class Board>
class GuidedGame {
 public:
  using Position = Floating<Board>;

  GuidedGame(const Setting& setting, bool guarded) : exact_(setting), floating_(setting), guarded_(guarded) {}

  static Position real(const Board& board) { return {.board = board, .exact = true}; }
  static bool is_cleared(const Position& position) { return FloatingGame<Board>::is_cleared(position); }
  static bool is_exact(const Position& position) { return position.exact; }

  /// A real last throw among plain pieces is quicker to try again than to look up.
  static bool is_worth_recording(const Position& position, int throws) {
    return throws > (Board::kPlain && is_exact(position) ? 1 : 0);
  }
  int bound(const Board& board) const { return exact_.bound(board); }

  /// A fresh guard with nothing floating, where the position has none or its own has grown too vague.
  std::optional<Position> fresh_guard(const Position& position, const Position* guard, int left) const {
    if (!guarded_ || !is_exact(position) || left < kFewestGuardedThrows) return std::nullopt;
    if (guard != nullptr && (position.board.all() & ~guard->board.all()).count() < kVaguePieces)
      return std::nullopt;
    return floating_.covers(position.board) ? std::optional(Position{position.board}) : std::nullopt;
  }

  /// Calls `visit(next, untidiness, its guard or null)`, as ExactGame::expand does.
  template <class Visit, class ShouldStop>
  bool expand(const Position& position, const Position* guard, int left, Visit&& visit,
              ShouldStop&& should_stop) const {
    if constexpr (Board::Bits::kCols <= 16) {
      const auto add = [&](const Position& next, int bound) {
        return visit(next, untidiness(next.board, bound) + 2 * next.pieces_in(next.present), nullptr);
      };
      if (!is_exact(position)) return floating_.expand(position, left, add, should_stop);
    }
    const std::optional<std::vector<Position>> guards = guards_after(guard, left, should_stop);
    const auto visit_real = [&](const Board& board, int bound) {
      const Position* const its_guard = guards ? tightest_for(board, *guards) : nullptr;
      // A move with no floating counterpart is one that the floating game's bound has ruled out.
      return (!guards || its_guard != nullptr) && visit(real(board), untidiness(board, bound), its_guard);
    };
    return exact_.expand(position.board, left, visit_real, should_stop);
  }

 private:
  /// What each move makes of a guard. Nothing if the list would rule nothing out.
  template <class ShouldStop>
  std::optional<std::vector<Position>> guards_after(const Position* guard, int left,
                                                    ShouldStop&& should_stop) const {
    if constexpr (Board::Bits::kCols <= 16) {
      std::vector<Position> guards;
      const auto add = [&](const Position& next, int /*bound*/) {
        guards.push_back(next);
        return guards.size() > kMostGuards || is_cleared(next);
      };
      if (guard != nullptr && left > kFewestGuardedThrows &&
          !floating_.expand(*guard, left, add, should_stop))
        return guards;
    }
    return std::nullopt;
  }

  /// Of the guards that stand for the board, the one with the fewest pieces floating.
  const Position* tightest_for(const Board& board, const std::vector<Position>& guards) const {
    const Position* best = nullptr;
    for (const Position& guard : guards) {
      if (!stands_for(guard, board, exact_.setting().rules)) continue;
      if (best == nullptr || guard.board.all().count() > best->board.all().count()) best = &guard;
    }
    return best;
  }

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
