#include "libgen/puzzle/advice/suggest.hpp"

#include <unordered_set>

#include "libgen/core/batch.hpp"
#include "libgen/puzzle/measure/canonical.hpp"
#include "libgen/puzzle/measure/inventory.hpp"
#include "libgen/puzzle/measure/metrics.hpp"

namespace dropforge::puzzle {
namespace {

using columns::Board;
using columns::Piece;
using Edits = std::vector<CellEdit>;

/// Every edit gets a short search before any gets a long one, so that a hard board holds up no easy answer.
constexpr std::uint64_t kFirstNodes = 20'000;
constexpr std::uint64_t kGrowth = 16;
/// Boards are judged this many at a time, whatever the threads, and the first to succeed are kept.
constexpr std::size_t kBoardsAtOnce = 16;
constexpr std::size_t kMostWaiting = 100'000;

/// Nothing if a piece would hang from nothing or pass the last row, or the edit changes no cell.
std::optional<Board> edited(const Puzzle& puzzle, const Edits& edits) {
  Board board = puzzle.board;
  for (const auto& [col, row, piece] : edits) {
    columns::Column& column = board[col];
    const auto height = static_cast<int>(column.size());
    if (!piece) {
      if (row + 1 != height) return std::nullopt;
      column.pop_back();
    } else if (row < height && column[row] != *piece) {
      column[row] = *piece;
    } else if (row == height && row < puzzle.rows) {
      column.push_back(*piece);
    } else {
      return std::nullopt;
    }
  }
  const int length = puzzle.rules.match_length;
  for (const CellEdit& edit : edits) {
    if (has_resting_line(board[edit.col], length) && !has_resting_line(puzzle.board[edit.col], length))
      return std::nullopt;
  }
  return piece_count(board) > 0 ? std::optional(std::move(board)) : std::nullopt;
}

/// With those that need another first: a second piece added to a column, or a second taken from it.
Edits cell_edits(const Board& board) {
  const Inventory inventory(board);
  Edits edits;
  for (int col = 0; col < std::ssize(board); ++col) {
    const auto height = static_cast<int>(board[col].size());
    for (int row = 0; row < height + 2; ++row) {
      for (int colour = 0; colour < columns::kMaxColours; ++colour) {
        if (inventory.of_colour[colour] > 0)
          edits.push_back({col, row, Piece::of(columns::DropKind::normal, colour)});
      }
    }
    for (int row = height - 1; row >= std::max(0, height - 2); --row)
      edits.push_back({col, row, std::nullopt});
  }
  return edits;
}

class Suggester {
 public:
  Suggester(const Puzzle& puzzle, const SuggestRequest& request)
      : puzzle_(puzzle),
        request_(request),
        deadline_(request.limits.deadline()),
        seen_{fingerprint(puzzle.board)} {}

  Suggestions run() && {
    const Edits singles = cell_edits(puzzle_.board);
    for (const CellEdit& edit : singles) offer({edit});
    judge_batch();
    offer_swaps();
    for (auto first = singles.begin(); first != singles.end() && !is_done(); ++first) {
      for (auto second = first + 1; second != singles.end(); ++second) {
        if (first->col != second->col || first->row != second->row) offer({*first, *second});
      }
    }
    judge_batch();
    while (!waiting_.empty() && !is_done()) {
      nodes_ = std::min(nodes_, UINT64_MAX / kGrowth) * kGrowth;
      for (Edits& edits : std::exchange(waiting_, {})) add_to_batch(std::move(edits));
      judge_batch();
    }
    result_.is_complete = has_enough() || (result_.is_complete && !deadline_.passed());
    return std::move(result_);
  }

 private:
  struct Judgement {
    std::optional<Solution> solution;  ///< If the board meets the goal.
    bool needs_nodes = false;
    bool is_decided = true;
  };

  bool has_enough() const { return result_.found.size() >= request_.most; }
  bool is_done() const { return has_enough() || deadline_.passed(); }

  void offer_swaps() {
    Edits pieces;
    for (int col = 0; col < std::ssize(puzzle_.board); ++col) {
      for (int row = 0; row < std::ssize(puzzle_.board[col]); ++row) {
        const Piece piece = puzzle_.board[col][row];
        for (const CellEdit& other : pieces) offer({{other.col, other.row, piece}, {col, row, other.piece}});
        pieces.push_back({col, row, piece});
      }
    }
  }

  void offer(Edits edits) {
    if (is_done()) return;
    const std::optional<Board> board = edited(puzzle_, edits);
    if (board && seen_.insert(fingerprint(*board)).second) add_to_batch(std::move(edits));
  }

  void add_to_batch(Edits edits) {
    batch_.push_back(std::move(edits));
    if (batch_.size() == kBoardsAtOnce) judge_batch();
  }

  void judge_batch() {
    const std::vector<Edits> batch = std::exchange(batch_, {});
    if (is_done()) return;
    auto edits = batch.begin();
    run_batch(
        batch.size(), [&](std::size_t index) { return judge(batch[index]); },
        [&](Judgement&& judgement) { take(*edits++, std::move(judgement)); });
  }

  Judgement judge(const Edits& edits) const {
    Puzzle puzzle = puzzle_;
    puzzle.board = edited(puzzle_, edits).value();
    SolveLimits limits = request_.limits;
    limits.seconds = std::max(0.0, deadline_.seconds_left());
    limits.memory_bytes /= thread_count();
    limits.parallel = false;
    limits.nodes = nodes_;
    SolveResult result = solve(puzzle, limits);
    const int least_par =
        request_.goal == Goal::solvable ? 0 : request_.par + (request_.goal == Goal::harder ? 1 : 0);
    if (result.solution && throws_in(*result.solution) < least_par) return {};
    if (result.status == SolveStatus::undecided)
      return {.needs_nodes = result.nodes >= nodes_, .is_decided = false};
    if (result.status == SolveStatus::unsolvable || request_.goal != Goal::unique)
      return {std::move(result.solution)};

    const StageMetrics metrics = measure(puzzle, result.lower_bound, limits);
    if (metrics.optimal_solutions.value > 1) return {};
    if (!metrics.optimal_solutions.exact) return {.is_decided = false};
    return {std::move(result.solution)};
  }

  void take(const Edits& edits, Judgement judgement) {
    if (judgement.solution) {
      Suggestion suggestion{edits, edited(puzzle_, edits).value(), std::move(*judgement.solution)};
      if (!has_enough() && request_.accepts(suggestion)) result_.found.push_back(std::move(suggestion));
    } else if (judgement.needs_nodes && waiting_.size() < kMostWaiting) {
      waiting_.push_back(edits);
    } else if (!judgement.is_decided) {
      result_.is_complete = false;
    }
  }

  const Puzzle& puzzle_;
  const SuggestRequest& request_;
  const Deadline deadline_;
  std::unordered_set<std::uint64_t> seen_;
  std::vector<Edits> batch_;
  std::vector<Edits> waiting_;
  std::uint64_t nodes_ = kFirstNodes;
  Suggestions result_;
};

}  // namespace

Suggestions suggest(const Puzzle& puzzle, const SuggestRequest& request) {
  return Suggester(puzzle, request).run();
}

}  // namespace dropforge::puzzle
