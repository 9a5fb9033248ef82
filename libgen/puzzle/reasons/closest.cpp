#include "libgen/puzzle/reasons/closest.hpp"

#include <unordered_set>

#include "libgen/puzzle/moves/play.hpp"
#include "libgen/puzzle/search/exact_game.hpp"
#include "libgen/puzzle/search/guesses.hpp"

namespace dropforge::puzzle {
namespace {

constexpr std::size_t kWidth = 40;
constexpr int kMostMoves = 150'000;
constexpr int kMostIdleThrows = 4;

/// A beam that, unlike the solver's, keeps boards that are dead.
template <class Board>
Solution search(const Board& start, const Setting& setting) {
  struct Entry {
    Board board;
    int untidiness;
    Solution moves;
  };
  std::vector<Entry> layer = {{start}};
  std::unordered_set<std::uint64_t> seen = {start.hash()};
  Entry best = layer[0];
  for (int idle = 0, tried = 0; idle < kMostIdleThrows && tried < kMostMoves; ++idle) {
    std::vector<Entry> next;
    for (const Entry& from : layer) {
      for_each_move(from.board, setting, [&](const Hand<Board>& hand, int col, const Thrown<Board>& thrown) {
        const int score = untidiness(thrown.board, 0);
        const auto place = std::ranges::upper_bound(next, score, {}, &Entry::untidiness);
        if (place - next.begin() < std::ptrdiff_t{kWidth} && seen.insert(thrown.board.hash()).second) {
          next.insert(place, {thrown.board, score, from.moves})
              ->moves.push_back(
                  move_of(without_needless_grab(hand, col, from.board, thrown.board, setting), col));
          if (next.size() > kWidth) next.pop_back();
        }
        return ++tried > kMostMoves;
      });
    }
    layer = std::move(next);
    for (const Entry& entry : layer) {
      if (entry.board.all().count() < best.board.all().count()) std::tie(best, idle) = std::pair(entry, -1);
    }
  }
  return best.moves;
}

}  // namespace

ClosestPlay closest_play(const Puzzle& puzzle) {
  Solution moves = columns::with_mixed_board(
      puzzle.board, puzzle.rows, [&](const auto& start) { return search(start, Setting::of(puzzle)); });
  columns::Board left = moves.empty() ? puzzle.board : play(puzzle, moves).moves.back().after;
  return {std::move(moves), std::move(left)};
}

}  // namespace dropforge::puzzle
