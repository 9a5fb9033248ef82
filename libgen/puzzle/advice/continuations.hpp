// Every board that one move can leave when it goes on from a hand, in order of the fewest grabs that leave
// it. The grabs are tried breadth first and in every order, with no shortcut.
#pragma once

#include <climits>
#include <optional>
#include <ranges>
#include <vector>

#include "libgen/puzzle/moves/moves.hpp"
#include "libgen/puzzle/search/board_set.hpp"
#include "libgen/puzzle/search/budget.hpp"

namespace dropforge::puzzle {

/// For a hand that validate_hand() accepts, of at most 32 pieces.
template <class Board>
Hand<Board> holding(const Board& board, const columns::Column& pieces) {
  Hand<Board> hand{.rest = board};
  for (const columns::Piece piece : std::views::reverse(pieces)) {
    hand.grip.take(piece);
    for (int p = 0; p < Board::kPlanes; ++p)
      hand.stack[p] = hand.stack[p] << 1 | ((Board::code_of(piece) >> p) & 1U);
  }
  return hand;
}

template <class Board>
class Continuations {
 public:
  Continuations(const Hand<Board>& start, const Setting& setting, const Deadline& deadline,
                std::size_t memory_bytes, int most_grabs = INT_MAX)
      : hands_(memory_bytes / 4), boards_(memory_bytes / 2) {
    is_whole_ = reach(start, {});
    for (std::size_t index = 0; is_whole_ && index < hands_.size(); ++index) {
      is_whole_ = !deadline.passed() && go_on(index, setting, most_grabs);
    }
  }

  /// Otherwise time or memory ran out, and the moves with the most grabs are missing.
  bool is_whole() const { return is_whole_; }
  std::size_t size() const { return boards_.size(); }
  const Board& board(std::size_t index) const { return boards_[index]; }
  int grabs(std::size_t index) const { return grabs_[throws_[index].hand].grabs; }
  bool leaves(const Board& wanted) { return boards_.contains(wanted); }
  Move move(std::size_t index) const { return {grabs_to(throws_[index].hand), throws_[index].col}; }
  /// The move whose grabs alone finish the board, if there is one.
  const std::optional<Move>& finish() const { return finish_; }

 private:
  struct Held {
    Board rest;
    decltype(Hand<Board>::stack) stack;

    bool operator==(const Held&) const = default;
    std::uint64_t hash() const {
      std::uint64_t sum = rest.hash();
      for (const unsigned lane : stack) sum = (sum + lane) * 0x9e3779b97f4a7c15;
      return sum;
    }
  };
  /// A grab or a throw, and the hand before it.
  struct Step {
    std::size_t hand = 0;
    int col = 0;
    int grabs = 0;
    columns::Grip grip = {};
  };

  bool reach(const Hand<Board>& hand, Step step) {
    step.grip = hand.grip;
    if (!hands_.add({hand.rest, hand.stack})) return false;
    if (hands_.size() > grabs_.size()) grabs_.push_back(step);
    return true;
  }

  bool go_on(std::size_t index, const Setting& setting, int most_grabs) {
    const Step step = grabs_[index];
    const Hand<Board> hand{hands_[index].rest, hands_[index].stack, step.grip};
    if (hand.finishes() && hand.rest.empty()) finish_ = {grabs_to(index)};
    for (int col = 0; col < setting.cols; ++col) {
      if (may_throw_at(hand, col, setting)) {
        if (!boards_.add(throw_hand(hand, col, setting).board)) return false;
        if (boards_.size() > throws_.size()) throws_.push_back({index, col});
      }
      Hand<Board> next = hand;
      if (step.grabs < most_grabs && try_grab(next, col, setting) &&
          !reach(next, {index, col, step.grabs + 1}))
        return false;
    }
    return true;
  }

  std::vector<int> grabs_to(std::size_t hand) const {
    std::vector<int> cols;
    for (; hand != 0; hand = grabs_[hand].hand) cols.insert(cols.begin(), grabs_[hand].col);
    return cols;
  }

  BoardSet<Held> hands_;
  BoardSet<Board> boards_;
  std::vector<Step> grabs_;   ///< For each hand, the last grab.
  std::vector<Step> throws_;  ///< For each board.
  std::optional<Move> finish_;
  bool is_whole_ = true;
};

}  // namespace dropforge::puzzle
