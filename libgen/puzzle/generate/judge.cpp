#include "libgen/puzzle/generate/judge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "libgen/puzzle/generate/without_kind.hpp"
#include "libgen/puzzle/measure/solution_count.hpp"
#include "libgen/puzzle/measure/stage_search.hpp"
#include "libgen/puzzle/readings/dependence.hpp"

namespace dropforge::puzzle {
namespace {

using Test = Shortfall::Test;

constexpr std::size_t kMemoryBytes = std::size_t{128} << 20;
/// For one question. A board that needs more would hold up every CI run that verifies it.
constexpr std::uint64_t kMostNodes = 4'000'000;
/// In throws that are missing from par.
constexpr int kIdleKindCost = 2;

/// Each throw that is parked multiplies the boards that optimal solutions pass through.
std::size_t most_boards_for(int par, Standard standard) {
  const std::size_t square = static_cast<std::size_t>(par) * par;
  return square * (10 + square / 2) * (standard == Standard::asked ? 20 : 1);
}

}  // namespace

std::string explain(Shortfall nearest, const StageRequest& request) {
  switch (nearest.test) {
    case Test::unsteady:
      return fmt::format("the solution of every board of par {} depended on timing", request.par);
    case Test::not_unique:
      return fmt::format("every board of par {} had {} optimal solutions or more", request.par,
                         nearest.by + 1);
    case Test::short_chain:
      return fmt::format("the longest chain at par {} was {}", request.par, request.min_chain - nearest.by);
    case Test::too_loose:
      return fmt::format("every board of par {} had too many optimal solutions to measure", request.par);
    case Test::too_simple:
      if (!request.with.empty()) {
        return fmt::format("no board of {} pieces had par {} with every kind in --with mattering",
                           request.pieces, request.par);
      }
      return fmt::format("the highest par from {} pieces was {}, not {}", request.pieces,
                         request.par - nearest.by, request.par);
    case Test::par_too_high:
      return fmt::format("no board of {} pieces could be cleared at par {}", request.pieces, request.par);
    default:
      return fmt::format(
          "no board of {} pieces could be painted and proved at par {} within the work allowed",
          request.pieces, request.par);
  }
}

Judge::Judge(const StageRequest& request, const Deadline& deadline) : request_(request), deadline_(deadline) {
  // Those most often idle come first: to show that a kind matters takes a whole search, but not that it is
  // idle.
  using enum columns::DropKind;
  for (const columns::DropKind kind : {colour_ice, special, bubble, ice, bomb, arrow, rainbow}) {
    if (std::ranges::contains(request.with, kind)) kinds_.push_back(kind);
  }
}

std::optional<int> Judge::par_of(const Puzzle& puzzle, int most) {
  NodeBudget budget{deadline_, kMostNodes};
  const std::optional<int> par = par_up_to(puzzle, most, budget, kMemoryBytes);
  nodes_ += budget.nodes;
  return par;
}

Shortfall Judge::judge(const Puzzle& puzzle, Standard standard, bool is_planted, Shortfall to_beat) {
  Shortfall simple{Test::too_simple, 0};
  // With a solution in hand, only the search one throw shallower is left, which is the cheapest test.
  if (is_planted) {
    const std::optional<int> par = par_of(puzzle, request_.par - 1);
    if (!par) return {Test::out_of_budget};
    const int kinds = static_cast<int>(request_.with.size());
    if (*par < request_.par) return {Test::too_simple, request_.par - *par + kIdleKindCost * kinds};
  }
  // The first kind that is idle ends the test, and those after it count as idle too.
  for (std::size_t i = 0; i < kinds_.size() && simple.by == 0; ++i) {
    const std::optional<int> without = par_of(without_kind(puzzle, kinds_[i]), request_.par);
    if (!without) return {Test::out_of_budget};
    if (*without == request_.par) simple.by = kIdleKindCost * static_cast<int>(kinds_.size() - i);
  }
  if (simple > to_beat && simple.by > 0) return {Test::par_too_high};  // For all that is known.
  if (!is_planted) {
    const std::optional<int> par = par_of(puzzle, request_.par);
    if (!par) return {Test::out_of_budget};
    if (*par > request_.par) return {Test::par_too_high};
    simple.by += request_.par - *par;
  }
  return simple.by > 0 ? simple : judge_solutions(puzzle, standard);
}

Shortfall Judge::judge_solutions(const Puzzle& puzzle, Standard standard) {
  NodeBudget budget{deadline_, kMostNodes};
  const std::optional<bool> greedy = clears_greedily(puzzle, request_.par, budget, kMemoryBytes);
  if (!greedy) return {Test::out_of_budget};
  if (*greedy && standard == Standard::trap) return {Test::greedy};
  greedy_clears_ = *greedy;

  const std::size_t most_boards = most_boards_for(request_.par, standard);
  graph_ = explore(puzzle, request_.par, budget, {.memory_bytes = kMemoryBytes, .most_boards = most_boards});
  nodes_ += budget.nodes;
  if (!graph_.complete) return {graph_.nodes.size() > most_boards ? Test::too_loose : Test::out_of_budget};

  ChosenSolution chosen = choose_solution(graph_);
  if (chosen.longest_chain < request_.min_chain)
    return {Test::short_chain, request_.min_chain - chosen.longest_chain};
  if (request_.unique) {
    if (const int others = count_solutions(graph_, kSolutionCap) - 1; others > 0)
      return {Test::not_unique, others};
  }
  solution_ = std::move(chosen.moves);
  return {is_steady(puzzle, solution_) ? Test::none : Test::unsteady};
}

}  // namespace dropforge::puzzle
