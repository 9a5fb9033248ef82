// Lists every position that play can reach, but for those that the bound shows dead. A whole list without the
// empty one proves a stage unsolvable. Iterative deepening cannot, since moves can be undone and so never run
// out.
#pragma once

#include "libgen/puzzle/relaxed/floating_game.hpp"
#include "libgen/puzzle/search/board_set.hpp"
#include "libgen/puzzle/search/budget.hpp"

namespace dropforge::puzzle {

enum class Listing : std::uint8_t { open, unsolvable, solvable, out_of_memory };

template <class Game, class Position>
class Exhaustion {
 public:
  Exhaustion(const Setting& setting, const Position& start, NodeBudget& budget, std::size_t memory_bytes)
      : game_(setting), cols_(setting.cols), budget_(budget), reached_(memory_bytes) {
    if (!reached_.add(start)) state_ = Listing::out_of_memory;
  }

  /// Goes on until `expansions` positions in all have been expanded.
  Listing advance(std::uint64_t expansions) {
    const auto visit = [&](Position position, int /*bound*/) {
      if constexpr (requires { position.stacks; }) {
        // With throws to spare, a parked stack can be moved to any column.
        for (const int i : columns::SetBits(position.present)) position.stacks[i].word |= low_bits(cols_);
        position.normalise();
      }
      if (!reached_.add(position)) state_ = Listing::out_of_memory;
      if (position == Position{}) state_ = Listing::solvable;
      return state_ != Listing::open;
    };
    bool is_spent = false;
    const auto should_stop = [&] {
      return is_spent = is_spent || (++steps_ % 1024 == 0 && budget_.spend(0));
    };
    while (state_ == Listing::open && expanded_ < expansions) {
      const Position position = reached_[expanded_];  // The set may move.
      if (game_.expand(position, kNever, visit, should_stop) || is_spent) break;
      if (++expanded_ == reached_.size()) state_ = Listing::unsolvable;
    }
    if (state_ == Listing::out_of_memory || state_ == Listing::solvable) reached_ = BoardSet<Position>(0);
    return state_;
  }

  std::size_t positions() const { return reached_.size(); }

 private:
  Game game_;
  int cols_;
  NodeBudget& budget_;
  BoardSet<Position> reached_;
  std::uint64_t expanded_ = 0;
  unsigned steps_ = 0;
  Listing state_ = Listing::open;
};

}  // namespace dropforge::puzzle
