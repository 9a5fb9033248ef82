// Holds one board against a request, and tells how far it falls short. Cheap tests come first.
#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "libgen/core/deadline.hpp"
#include "libgen/puzzle/generate/stage_request.hpp"
#include "libgen/puzzle/measure/solution_graph.hpp"

namespace dropforge::puzzle {

/// The first test that a board fails, and by how much. Less is nearer to the request.
struct Shortfall {
  enum class Test : std::uint8_t {
    none,
    unsteady,      ///< Its solution clears under some settings of the timing readings only.
    not_unique,    ///< By the other solutions.
    short_chain,   ///< By the waves that are missing.
    too_loose,     ///< Its optimal solutions pass through too many boards.
    greedy,        ///< Greedy play makes par, where a trap is wanted.
    too_simple,    ///< By the throws that are missing from par, and the kinds that do not matter.
    par_too_high,  ///< Or there is no par.
    out_of_budget,
  };

  Test test = Test::none;
  int by = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 in an ordering for a pointer.
  auto operator<=>(const Shortfall&) const = default;
};

/// How much more than the request a board must meet.
enum class Standard : std::uint8_t {
  asked,
  tight,  ///< Its optimal solutions pass through few boards.
  trap,   ///< And greedy play does not make par.
};

/// What went wrong, if this was the nearest that any board came.
std::string explain(Shortfall nearest, const StageRequest& request);

class Judge {
 public:
  /// Both must outlive it.
  Judge(const StageRequest& request, const Deadline& deadline);

  /// It may stop at any shortfall worse than `to_beat`. A board that `is_planted` is known to clear within
  /// the par.
  Shortfall judge(const Puzzle& puzzle, Standard standard, bool is_planted, Shortfall to_beat);

  /// Of the last board with no shortfall.
  const SolutionGraph& graph() const { return graph_; }
  const Solution& solution() const { return solution_; }
  bool greedy_clears() const { return greedy_clears_; }

  std::uint64_t nodes() const { return nodes_; }

 private:
  std::optional<int> par_of(const Puzzle& puzzle, int most);
  Shortfall judge_solutions(const Puzzle& puzzle, Standard standard);

  const StageRequest& request_;
  const Deadline& deadline_;
  std::vector<columns::DropKind> kinds_;  ///< The request's, in the order that they are tested.
  SolutionGraph graph_;
  Solution solution_;
  bool greedy_clears_ = false;
  std::uint64_t nodes_ = 0;
};

}  // namespace dropforge::puzzle
