#include "libgen/puzzle/measure/hints.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_set>

#include "libgen/core/error.hpp"
#include "libgen/puzzle/advice.hpp"
#include "libgen/puzzle/advice/continuations.hpp"
#include "libgen/puzzle/measure/move_walk.hpp"
#include "libgen/puzzle/measure/stage_search.hpp"
#include "libgen/puzzle/moves/play.hpp"

namespace dropforge::puzzle {
namespace {

/// Listing the moves to known boards is quick, so it gets this long even when time is up.
constexpr double kLeastListingSeconds = 0.02;
constexpr std::size_t kBytesPerMove = 128;

/// Tries the grabs in every order, with no shortcut. Hands that lead to no wanted board are remembered, so
/// the work follows the number of different hands and of moves listed, and not that of all the orders.
template <class Board>
class MoveLister {
 public:
  MoveLister(const Setting& setting, const Deadline& deadline, std::size_t memory_bytes, Hints& hints)
      : setting_(setting), deadline_(deadline), memory_bytes_(memory_bytes), moves_(hints.all_moves) {
    for (const columns::Board& board : hints.boards) wanted_.insert(Board::from(board));
  }

  /// Lists the moves that go on from the hand. False if there were too many, or a limit was met.
  bool list(const Hand<Board>& hand) {
    Key key{{}, hand.stack};
    for (int p = 0; p < Board::kPlanes; ++p) key.first[p] = hand.rest.planes[p].words();
    if (useless_.contains(key)) return true;
    const std::size_t before = moves_.size();
    if (before >= kMostListedMoves || deadline_.passed()) return false;
    if (before * kBytesPerMove + useless_.size() * (sizeof key + 64) > memory_bytes_) return false;

    if (hand.finishes() && hand.rest.empty() && !grabs_.empty()) moves_.push_back({grabs_});
    for (const int col :
         columns::SetBits(hand.finishes() ? 0 : columns_with_room(hand.rest, hand.grip.count, setting_))) {
      if (may_throw && wanted_.contains(throw_hand(hand, col, setting_).board))
        moves_.push_back({grabs_, col});
    }
    for (const int col : columns::SetBits(hand.rest.all().columns())) {
      Hand<Board> next = hand;
      if (!grab(next, col, setting_)) continue;
      grabs_.push_back(col);
      if (!list(next)) return false;
      grabs_.pop_back();
    }
    if (moves_.size() == before) useless_.insert(key);
    return true;
  }

  bool may_throw = true;  ///< Not at par 0.

 private:
  using Key =
      std::pair<std::array<decltype(Board().all().words()), Board::kPlanes>, decltype(Hand<Board>::stack)>;

  const Setting& setting_;
  const Deadline& deadline_;
  std::size_t memory_bytes_;
  std::vector<Move>& moves_;
  std::unordered_set<Board, BoardHash<Board>> wanted_;
  std::set<Key> useless_;
  std::vector<int> grabs_;
};

void sort_by_columns(std::vector<Move>& moves) {
  std::ranges::sort(moves, {}, [](const Move& move) { return std::tie(move.grabs, move.throw_col); });
  moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
}

}  // namespace

Hints find_hints(const Puzzle& puzzle, const Solution& best, const SolveLimits& limits,
                 const columns::Column& hand) {
  const int par = throws_in(best);
  validate_solved(puzzle, par);
  if (!play(puzzle, best, hand).cleared) throw Error("the solution does not clear the stage");
  if (best.empty()) return {};
  NodeBudget budget{limits.deadline()};
  Hints hints;
  if (hand.empty()) {
    const SolutionGraph graph =
        explore(puzzle, par, budget,
                {.memory_bytes = limits.memory_bytes, .parallel = limits.parallel, .first_moves_only = true});
    if (!graph.nodes[0].expanded) hints.stopped_by = budget.limit_met();
    for (const SolutionGraph::Edge& edge : graph.edges_of(0)) hints.moves.push_back(graph.move_of(edge));
  } else {
    BestMoves found = best_moves(puzzle, hand, par, limits);
    hints.moves = std::move(found.moves);
    hints.stopped_by = found.stopped_by;
  }
  const auto board_after = [&](const Move& move) { return play(puzzle, {move}, hand).moves.at(0).after; };
  if (!std::ranges::contains(hints.moves, board_after(best[0]), board_after)) hints.moves.push_back(best[0]);
  sort_by_columns(hints.moves);
  for (const Move& move : hints.moves) hints.boards.push_back(board_after(move));

  const Deadline deadline(std::max(budget.deadline.seconds_left(), kLeastListingSeconds), limits.cancel);
  const Setting setting = Setting::of(puzzle);
  const bool listed = columns::with_mixed_board(
      puzzle.board, puzzle.rows,
      [&]<class Board>(const Board& start) {
        MoveLister<Board> lister(setting, deadline, limits.memory_bytes / 2, hints);
        lister.may_throw = par > 0;
        return lister.list(holding(start, hand));
      },
      hand);
  hints.has_all_moves = listed && hints.stopped_by == Limit::none;
  hints.all_moves.append_range(hints.moves);
  hints.all_moves.push_back(best[0]);
  sort_by_columns(hints.all_moves);
  return hints;
}

}  // namespace dropforge::puzzle
