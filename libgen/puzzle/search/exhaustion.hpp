// Proves a stage unsolvable by listing every board that play can reach, but for those that the bound shows
// dead. Iterative deepening cannot do that, since moves can be undone and so never run out.
#pragma once

#include <deque>
#include <unordered_set>

#include "libgen/puzzle/search/budget.hpp"
#include "libgen/puzzle/search/exact_game.hpp"

namespace dropforge::puzzle {

template <class Board>
class Exhaustion {
 public:
  enum class State : std::uint8_t { open, unsolvable, solvable, out_of_memory };

  Exhaustion(const ExactGame<Board>& game, const Board& start, Budget& budget, std::size_t memory_bytes)
      : game_(game), budget_(budget), most_boards_(memory_bytes / kBytesPerBoard) {
    open_.push_back(&*seen_.insert(start).first);
  }

  /// Goes on until `expansions` boards in all have been expanded.
  State advance(std::uint64_t expansions) {
    const auto visit = [&](const Board& board, int /*untidiness*/) {
      const auto [entry, is_new] = seen_.insert(board);
      if (is_new) open_.push_back(&*entry);
      if (seen_.size() > most_boards_) state_ = State::out_of_memory;
      if (board.empty()) state_ = State::solvable;
      return state_ != State::open;
    };
    const auto tired = [&] { return ++steps_ % 1024 == 0 && budget_.spend(0); };
    for (; state_ == State::open && expanded_ < expansions; ++expanded_) {
      if (game_.expand(*open_.front(), kNever, visit, tired)) break;
      open_.pop_front();
      if (open_.empty()) state_ = State::unsolvable;
    }
    if (state_ == State::out_of_memory || state_ == State::solvable) {
      open_ = decltype(open_)();
      seen_ = decltype(seen_)();
    }
    return state_;
  }

  std::size_t boards() const { return seen_.size(); }

 private:
  static constexpr std::size_t kBytesPerBoard = sizeof(Board) + 80;

  struct Hash {
    std::size_t operator()(const Board& board) const { return board.hash(); }
  };

  const ExactGame<Board>& game_;
  Budget& budget_;
  std::size_t most_boards_;
  std::unordered_set<Board, Hash> seen_;
  std::deque<const Board*> open_;
  std::uint64_t expanded_ = 0;
  unsigned steps_ = 0;
  State state_ = State::open;
};

}  // namespace dropforge::puzzle
