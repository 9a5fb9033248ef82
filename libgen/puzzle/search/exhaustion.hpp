// Proves a stage unsolvable by listing every board that play can reach, but for those that the bound shows
// dead. Iterative deepening cannot do that, since moves can be undone and so never run out.
#pragma once

#include "libgen/puzzle/search/board_set.hpp"
#include "libgen/puzzle/search/budget.hpp"
#include "libgen/puzzle/search/exact_game.hpp"

namespace dropforge::puzzle {

template <class Board>
class Exhaustion {
 public:
  enum class State : std::uint8_t { open, unsolvable, solvable, out_of_memory };

  Exhaustion(const ExactGame<Board>& game, const Board& start, NodeBudget& budget, std::size_t memory_bytes)
      : game_(game), budget_(budget), reached_(memory_bytes) {
    if (!reached_.add(start)) state_ = State::out_of_memory;
  }

  /// Goes on until `expansions` boards in all have been expanded.
  State advance(std::uint64_t expansions) {
    const auto visit = [&](const Board& board, int /*untidiness*/) {
      if (!reached_.add(board)) state_ = State::out_of_memory;
      if (board.empty()) state_ = State::solvable;
      return state_ != State::open;
    };
    const auto should_stop = [&] { return ++steps_ % 1024 == 0 && budget_.spend(0); };
    while (state_ == State::open && expanded_ < expansions) {
      const Board board = reached_[expanded_];  // The set may move.
      if (game_.expand(board, kNever, visit, should_stop)) break;
      if (++expanded_ == reached_.size()) state_ = State::unsolvable;
    }
    if (state_ == State::out_of_memory || state_ == State::solvable) reached_ = BoardSet<Board>(0);
    return state_;
  }

  std::size_t boards() const { return reached_.size(); }

 private:
  const ExactGame<Board>& game_;
  NodeBudget& budget_;
  BoardSet<Board> reached_;
  std::uint64_t expanded_ = 0;
  unsigned steps_ = 0;
  State state_ = State::open;
};

}  // namespace dropforge::puzzle
