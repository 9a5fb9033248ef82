// Closes in on par from both sides: proofs raise the lower bound a throw at a time, and beams lower the upper
// one. The beams' widths depend on the stage alone, so the solution does not depend on threads or the clock.
#pragma once

#include <fmt/core.h>

#include "libgen/puzzle/beam.hpp"
#include "libgen/puzzle/exhaustion.hpp"
#include "libgen/puzzle/prover.hpp"
#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

template <class Board>
class ParSearch {
 public:
  ParSearch(const Board& start, const Setting& setting, const SolveLimits& limits)
      : start_(start),
        game_(setting),
        limits_(limits),
        budget_{Deadline(limits.seconds)},
        prover_(game_, budget_, limits.memory_bytes / 2) {}

  SolveResult run() {
    if (start_.empty()) result_.solution.emplace();
    const int first = game_.bound(start_);
    for (result_.lower_bound = first; !decided(); ++result_.lower_bound) {
      const int slack = result_.lower_bound - first;
      if (slack > 0 && slack <= kWidestBeamAt) try_beam(std::size_t{2} << (2 * slack));
      if (decided() || (!result_.solution && slack > 0 && exhausted())) break;
      if (result_.lower_bound > kMostThrows || !prove_bound_too_low()) break;
    }
    if (decided()) result_.status = SolveStatus::solved;
    prover_.flush();
    result_.nodes = budget_.nodes;
    return result_;
  }

 private:
  static constexpr int kWidestBeamAt = 5;

  bool decided() const { return result_.solution && throws_in(*result_.solution) == result_.lower_bound; }

  void accept(const std::vector<Board>& path) {
    result_.solution = moves_along(start_, path, game_.setting());
    prover_.limit_memory(limits_.memory_bytes);
  }

  void try_beam(std::size_t width) {
    const int throws = result_.solution ? throws_in(*result_.solution) - 1 : start_.all().count() + 8;
    if (const auto path = Beam<Board>(game_, budget_, width).find(start_, throws)) accept(*path);
  }

  bool prove_bound_too_low() {
    const Answer answer = limits_.parallel ? prover_.clears_in_parallel(start_, result_.lower_bound)
                                           : prover_.clears(start_, result_.lower_bound);
    if (answer == Answer::yes) accept(prover_.path());
    return answer == Answer::no;
  }

  bool exhausted() {
    using State = typename Exhaustion<Board>::State;
    if (!exhaustion_) exhaustion_.emplace(game_, start_, budget_, limits_.memory_bytes / 2);
    if (exhaustion_->advance(budget_.nodes + 100) != State::unsolvable) return false;
    result_.status = SolveStatus::unsolvable;
    result_.reason = fmt::format("no play empties the board: all {} boards that it can reach were tried",
                                 exhaustion_->boards());
    return true;
  }

  Board start_;
  ExactGame<Board> game_;
  SolveLimits limits_;
  Budget budget_;
  Prover<ExactGame<Board>> prover_;
  std::optional<Exhaustion<Board>> exhaustion_;
  SolveResult result_;
};

}  // namespace dropforge::puzzle
