// Looks for a short solution by keeping only the most promising boards after each throw. It proves nothing:
// what it finds is an upper bound on par. Its memory is the width times the solution's length, in boards.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "libgen/puzzle/search/budget.hpp"
#include "libgen/puzzle/search/exact_game.hpp"
#include "libgen/puzzle/search/guesses.hpp"

namespace dropforge::puzzle {

template <class Board>
class Beam {
 public:
  Beam(const ExactGame<Board>& game, NodeBudget& budget, std::size_t width)
      : game_(game), budget_(budget), width_(width), seen_(std::bit_ceil(width * 64)) {}

  /// The board after each move of a solution of `throws` or fewer, if it finds one.
  std::optional<std::vector<Board>> find(const Board& start, int throws) {
    layers_ = {{{start, 0, 0}}};
    for (int left = throws; left >= 0 && !layers_.back().empty(); --left) {
      std::vector<Entry> next;
      worst_ = std::numeric_limits<int>::max();
      for (std::uint32_t parent = 0; parent < layers_.back().size(); ++parent) {
        const auto visit = [&](const Board& board, int bound) {
          if (board.empty()) return true;
          if (!is_new(board)) return false;
          const int score = distance_guess(board, bound, game_.setting().rules.match_length);
          if (score < worst_) next.push_back({board, score, parent});
          if (next.size() == 2 * width_) keep_best(next);
          return false;
        };
        if (game_.expand(layers_.back()[parent].board, left, visit, [&] { return should_stop(); })) {
          return spent_ ? std::nullopt : std::optional(path_through(parent));
        }
      }
      keep_best(next);
      next.shrink_to_fit();
      layers_.push_back(std::move(next));
    }
    return std::nullopt;
  }

 private:
  struct Entry {
    Board board;
    int score;
    std::uint32_t parent;
  };

  bool should_stop() { return spent_ = ++steps_ % 1024 == 0 && budget_.spend(0); }

  /// By hash alone: a collision only loses a candidate.
  bool is_new(const Board& board) {
    const std::uint64_t hash = board.hash();
    return std::exchange(seen_[(hash >> 32) & (seen_.size() - 1)], static_cast<std::uint32_t>(hash)) !=
           static_cast<std::uint32_t>(hash);
  }

  /// Stable, so that the result does not depend on the standard library.
  void keep_best(std::vector<Entry>& entries) {
    if (entries.size() <= width_) return;
    std::vector<int> scores(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) scores[i] = entries[i].score;
    std::nth_element(scores.begin(), scores.begin() + width_ - 1, scores.end());
    worst_ = scores[width_ - 1];
    auto ties = std::count(scores.begin(), scores.begin() + width_, worst_);
    std::erase_if(entries,
                  [&](const Entry& e) { return e.score > worst_ || (e.score == worst_ && ties-- <= 0); });
  }

  std::vector<Board> path_through(std::uint32_t last) const {
    std::vector<Board> path(layers_.size());
    for (std::size_t depth = layers_.size() - 1; depth > 0; --depth) {
      path[depth - 1] = layers_[depth][last].board;
      last = layers_[depth][last].parent;
    }
    return path;
  }

  const ExactGame<Board>& game_;
  NodeBudget& budget_;
  std::size_t width_;
  std::vector<std::uint32_t> seen_;
  std::vector<std::vector<Entry>> layers_;
  int worst_ = 0;
  unsigned steps_ = 0;
  bool spent_ = false;
};

}  // namespace dropforge::puzzle
