// The search behind advise(). It adds no pruning of its own but one: every board that follows from an
// unsolvable board is unsolvable, which needs no premise.
//
// With a held hand, the boards that the move can leave are asked in turn whether they clear in 0, 1, 2...
// throws, so the first yes is the best move with the fewest grabs. That never ends on a lost position, so
// once it has run for a while, solve() is asked for any one board that clears at all.
#pragma once

#include <algorithm>
#include <functional>

#include "libgen/puzzle/advice.hpp"
#include "libgen/puzzle/advice/continuations.hpp"
#include "libgen/puzzle/bounds/bound.hpp"
#include "libgen/puzzle/search/guesses.hpp"
#include "libgen/puzzle/search/prover.hpp"

namespace dropforge::puzzle {

inline constexpr std::string_view kNoRoom = "no column has room for the hand";

template <class Board>
class Advisor {
 public:
  /// Gives solve() of the board that a first move leaves.
  using SolveAfter = std::function<SolveResult(const Move&, const SolveLimits&)>;

  Advisor(const Hand<Board>& hand, const Setting& setting, const SolveLimits& limits,
          int most_grabs = INT_MAX)
      : setting_(setting),
        limits_(limits),
        budget_{limits.deadline()},
        moves_(hand, setting, budget_.deadline, limits.memory_bytes / 8, most_grabs),
        prover_(setting, budget_, {limits.memory_bytes / 8 * 3, limits.parallel}) {
    for (std::size_t index = 0; index < moves_.size(); ++index) {
      const Board& board = moves_.board(index);
      const int bound = lower_bound(board, setting).throws;
      if (bound >= kNever || (hand.finishes() && board == hand.rest)) continue;
      open_.push_back({moves_.grabs(index), distance_guess(board, bound, setting.rules.match_length), index});
    }
    std::ranges::sort(open_);
  }

  /// For a solved position whose first move has more grabs than this advisor lists.
  SolveResult with_fewer_grabs(SolveResult solved) {
    result_ = std::move(solved);
    if (moves_.finish()) {
      result_.solution = {*moves_.finish()};
    } else if (const Answer answer = result_.lower_bound > 0 ? try_bound() : Answer::no;
               answer == Answer::unknown || (answer == Answer::no && !moves_.is_whole())) {
      result_.stopped_by = budget_.limit_met();
    }
    return std::move(result_);
  }

  SolveResult with_held_hand(const SolveAfter& solve_after) {
    result_.lower_bound = 1;
    if (!moves_.is_whole()) return stopped();
    budget_.most_nodes = kEasyNodes;
    if (deepen_to(kEasyThrows) == Answer::yes) return solved();
    budget_.most_nodes = UINT64_MAX;

    const std::optional<int> winning_grabs = find_any_win(solve_after);
    if (!winning_grabs) return result_.status == SolveStatus::unsolvable ? std::move(result_) : stopped();
    const Answer sooner = deepen_to(throws_in(result_.solution.value()) - 1);
    if (sooner == Answer::unknown) return stopped();
    if (sooner == Answer::no && try_bound(*winning_grabs - 1) == Answer::unknown)
      result_.stopped_by = budget_.limit_met();
    return solved();
  }

  BestMoves all_within(int throws) {
    BestMoves best;
    bool is_whole = moves_.is_whole();
    for (const Candidate& candidate : open_) {
      const Board& board = moves_.board(candidate.index);
      const Answer answer = board.empty() ? Answer::yes : prover_.clears(board, throws - 1);
      if (answer == Answer::yes) best.moves.push_back(moves_.move(candidate.index));
      is_whole = is_whole && answer != Answer::unknown;
      if (answer == Answer::unknown) break;
    }
    if (!is_whole) best.stopped_by = budget_.limit_met();
    return best;
  }

 private:
  static constexpr std::uint64_t kEasyNodes = 5'000;
  static constexpr int kEasyThrows = 8;

  /// A move that the bound does not rule out.
  struct Candidate {
    int grabs = 0;
    int guess = 0;
    std::size_t index = 0;

    auto operator<=>(const Candidate&) const = default;
  };

  /// Whether a move wins in as many throws as the lower bound. The first that does becomes the solution.
  Answer try_bound(int most_grabs = INT_MAX) {
    for (const auto& [grabs, guess, index] : open_) {
      if (grabs > most_grabs) break;
      const Board& board = moves_.board(index);
      const Answer answer = board.empty() ? Answer::yes : prover_.clears(board, result_.lower_bound - 1);
      if (answer == Answer::yes) {
        accept(index, board.empty() ? Solution() : moves_along(board, prover_.path(), setting_));
      }
      if (answer != Answer::no) return answer;
      if (index % 64 == 63 && budget_.spend(1)) return Answer::unknown;
    }
    return Answer::no;
  }

  Answer deepen_to(int most_throws) {
    for (; result_.lower_bound <= most_throws; ++result_.lower_bound) {
      if (const Answer answer = try_bound(); answer != Answer::no) return answer;
    }
    return Answer::no;
  }

  /// Gives the grabs of the first move of the solution that it finds.
  std::optional<int> find_any_win(const SolveAfter& solve_after) {
    std::vector<Candidate> open = open_;
    std::ranges::stable_sort(open, std::greater(), &Candidate::guess);
    while (!open.empty()) {
      const std::size_t index = open.back().index;
      open.pop_back();
      SolveLimits left = limits_;
      left.seconds = std::max(0.0, budget_.deadline.seconds_left());
      left.memory_bytes = limits_.memory_bytes / 8 * 3;
      SolveResult after = solve_after(moves_.move(index), left);
      if (after.is_internal_fault) throw Contradiction("the search of a later board contradicted itself");
      if (after.solution) {
        accept(index, std::move(*after.solution));
        return moves_.grabs(index);
      }
      if (after.status != SolveStatus::unsolvable) return std::nullopt;
      Continuations<Board> lost({.rest = moves_.board(index)}, setting_, budget_.deadline,
                                limits_.memory_bytes / 8);
      std::erase_if(open, [&](const Candidate& other) { return lost.leaves(moves_.board(other.index)); });
    }
    result_ = {.status = SolveStatus::unsolvable,
               .reason = std::string(moves_.size() == 0
                                         ? kNoRoom
                                         : "wherever the hand is thrown, no play clears what is left")};
    return std::nullopt;
  }

  void accept(std::size_t index, Solution rest) {
    rest.insert(rest.begin(), moves_.move(index));
    if (throws_in(rest) < result_.lower_bound)
      throw Contradiction("a solution is shorter than the proved bound");
    result_.solution = std::move(rest);
  }

  SolveResult solved() {
    result_.status = SolveStatus::solved;
    return std::move(result_);
  }

  SolveResult stopped() {
    result_.stopped_by = budget_.limit_met();
    result_.reason = fmt::format("{} stopped the search", limit_name(result_.stopped_by));
    return std::move(result_);
  }

  Setting setting_;
  SolveLimits limits_;
  NodeBudget budget_;
  Continuations<Board> moves_;
  std::vector<Candidate> open_;  ///< By the fewest grabs, and then the most hopeful.
  Prover<Board> prover_;
  SolveResult result_;
};

}  // namespace dropforge::puzzle
