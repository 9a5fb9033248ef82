// The moves from a bit board: each hand thrown at each column, and the board that the waves leave.
#pragma once

#include "libgen/puzzle/moves/hands.hpp"

namespace dropforge::puzzle {

template <class Board>
struct Thrown {
  Board board;
  int chain = 0;  ///< The waves that cleared a line.
};

/// Throws the hand at a column that has room, and lets every wave finish.
template <class Board>
DROPFORGE_INLINE Thrown<Board> throw_hand(const Hand<Board>& hand, int col, const Setting& setting) {
  using Bits = typename Board::Bits;
  const int height = hand.rest.height(col);
  const Bits column = Bits::whole_columns(ColumnMask{1} << col);
  Thrown<Board> thrown{hand.rest};
  for (int p = 0; p < Board::kPlanes; ++p)
    thrown.board.planes[p] |= Bits::repeated(hand.stack[p] << height) & column;
  if (Board::kPlain && hand.uniform && hand.grip.count < setting.rules.match_length) return thrown;
  const Bits landed = thrown.board.all() & ~hand.rest.all();
  thrown.chain = columns::settle(thrown.board, landed, hand.rest.bottoms() & column, setting.rules);
  return thrown;
}

/// As grab(), at any column.
template <class Board>
bool try_grab(Hand<Board>& hand, int col, const Setting& setting) {
  return col >= 0 && col < setting.cols && hand.rest.height(col) > 0 && grab(hand, col, setting);
}

template <class Board>
bool may_throw_at(const Hand<Board>& hand, int col, const Setting& setting) {
  return !hand.finishes() && col >= 0 && col < setting.cols &&
         hand.rest.height(col) + hand.grip.count <= setting.rows;
}

/// False if the move is illegal.
template <class Board>
bool make_move(Board& board, const Move& move, const Setting& setting) {
  Hand<Board> hand{.rest = board};
  for (const int col : move.grabs) {
    if (!try_grab(hand, col, setting)) return false;
  }
  if (move.throw_col ? !may_throw_at(hand, *move.throw_col, setting)
                     : move.grabs.empty() || !hand.finishes() || !hand.rest.empty())
    return false;
  board = move.throw_col ? throw_hand(hand, *move.throw_col, setting).board : hand.rest;
  return true;
}

/// Calls `visit(hand, col, thrown)` for every move until it returns true. `col` is -1 where grabs alone
/// finish the board. Every board that one move can reach is among them, some more than once.
template <class Board, class Visit>
bool for_each_move(const Board& board, const Setting& setting, Visit&& visit) {
  return for_each_hand(board, setting, kAnyHand, [&](const Hand<Board>& hand) {
    if (hand.finishes()) return visit(hand, -1, Thrown<Board>{hand.rest});
    for (ColumnMask targets = hand.targets; targets != 0; targets &= targets - 1) {
      const int col = std::countr_zero(targets);
      if (visit(hand, col, throw_hand(hand, col, setting))) return true;
    }
    return false;
  });
}

template <class Board>
Move move_of(const Hand<Board>& hand, int col) {
  return {hand.grabs(), col < 0 ? std::nullopt : std::optional(col)};
}

/// Move generation grabs a run at the target too, which a player would just throw under.
template <class Board>
Hand<Board> without_needless_grab(const Hand<Board>& hand, int col, const Board& board, const Board& result,
                                  const Setting& setting) {
  const ColumnMask target = hand.uniform ? hand.sources & (ColumnMask{1} << col) : 0;
  if (target == 0 || target == hand.sources) return hand;
  const auto taken = board.all() & ~hand.rest.all() & ~Board::Bits::whole_columns(target);
  Hand<Board> fewer = uniform_hand(board, hand.grip.lead.colour, taken.count());
  fewer.rest.erase(taken);
  fewer.sources = hand.sources ^ target;
  fewer.uniform = false;  // It lands under its own colour, which no uniform hand does.
  return throw_hand(fewer, col, setting).board == result ? fewer : hand;
}

/// The moves that lead from `board` through each board of `path`.
template <class Board>
Solution moves_along(Board board, const std::vector<Board>& path, const Setting& setting) {
  Solution solution;
  for (const Board& next : path) {
    std::optional<Move> chosen;
    for_each_move(board, setting, [&](const Hand<Board>& hand, int col, const Thrown<Board>& thrown) {
      if (!(thrown.board == next)) return false;
      if (!chosen || col < 0) chosen = move_of(without_needless_grab(hand, col, board, next, setting), col);
      // Grabs that finish the board save a throw, so look on for them.
      return col < 0 || !next.empty() || !setting.rules.bubble_pop_on_grab;
    });
    solution.push_back(std::move(chosen.value()));
    board = next;
  }
  return solution;
}

}  // namespace dropforge::puzzle
