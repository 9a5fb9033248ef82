// Closes in on par from both sides: proofs raise the lower bound a throw at a time, and beams lower the upper
// one. The beams' widths depend on the stage alone, so the solution does not depend on threads or the clock.
#pragma once

#include <fmt/core.h>

#include "libgen/core/text.hpp"
#include "libgen/puzzle/search/beam.hpp"
#include "libgen/puzzle/search/prover.hpp"
#include "libgen/puzzle/search/refuter.hpp"
#include "libgen/puzzle/search/solve_board.hpp"
#include "libgen/puzzle/solver.hpp"

namespace dropforge::puzzle {

template <class Board>
class ParSearch {
 public:
  ParSearch(const Board& start, const Setting& setting, const SolveLimits& limits)
      : start_(start),
        game_(setting),
        table_bytes_(limits.memory_bytes - std::min(limits.memory_bytes / 2, kBeamBytes)),
        budget_{limits.deadline(), limits.nodes},
        prover_(setting, budget_, {table_bytes_ / 2, limits.parallel}) {}

  SolveResult run(const std::optional<Solution>& known) {
    result_.lower_bound = game_.bound(start_);
    if (known) accept(*known);
    if (start_.empty()) accept({});
    if (!result_.solution) improve(2);
    for (int round = 0; !decided() && result_.lower_bound <= kMostThrows; ++round) {
      // Until then the search has run on one thread, so this count is the same on every run.
      if (effort_ > 0 || budget_.nodes > kEasyNodes) ++effort_;
      if (effort_ > 0 && !known) improve(width_at(effort_));
      if (decided() || (!result_.solution && (effort_ > 0 || round > kEasyRounds) && exhausted())) break;
      if (!prove_bound_too_low()) break;
      ++result_.lower_bound;
    }
    if (decided()) result_.status = SolveStatus::solved;
    if (result_.status == SolveStatus::undecided) explain_stop();
    result_.nodes = budget_.nodes;
    return result_;
  }

 private:
  /// Each throw of depth holds a batch of positions, so this bounds the memory outside the tables.
  static constexpr int kMostThrows = 2000;
  static constexpr std::uint64_t kEasyNodes = kNodesAlone / 2;
  static constexpr int kEasyRounds = 4;

  static constexpr int kWidestEffort = 5;
  static constexpr std::size_t kBeamBytes = std::size_t{16} << 20;

  /// Keeps a beam's cost in step with that of the proofs, which grows with each round.
  static std::size_t width_at(int effort) { return std::size_t{8} << (2 * std::min(effort, kWidestEffort)); }

  bool decided() const { return result_.solution && throws_in(*result_.solution) == result_.lower_bound; }

  void accept(Solution solution) {
    if (throws_in(solution) < result_.lower_bound) {
      throw Contradiction("a solution of {} is shorter than the proved bound of {}",
                          counted(throws_in(solution), "throw"), result_.lower_bound);
    }
    result_.solution = std::move(solution);
    refuter_.reset();
    prover_.limit_memory(table_bytes_);
  }

  void try_beam(std::size_t width, int throws) {
    width = std::clamp<std::size_t>(kBeamBytes / (sizeof(Board) + 48) / (throws + 3), 1, width);
    if (const auto path = Beam<Board>(game_, budget_, width).find(start_, throws)) {
      accept(moves_along(start_, *path, game_.setting()));
    }
  }

  void improve(std::size_t width) {
    if (width > std::exchange(widest_, width)) {
      try_beam(width, result_.solution ? throws_in(*result_.solution) - 1 : start_.all().count() + 8);
    }
  }

  bool prove_bound_too_low() {
    const int throws = result_.lower_bound;
    Answer answer = prover_.may_clear(start_, throws);
    // A solution is now likely, and a beam finds one sooner than the exact search does.
    for (int more = 1; answer == Answer::yes && effort_ > 0 && more <= 2 && effort_ + more <= kWidestEffort;
         ++more) {
      try_beam(width_at(effort_ + more), throws);
      if (decided()) break;
    }
    if (answer == Answer::yes && !decided()) {
      answer = prover_.clears(start_, throws);
      if (answer == Answer::yes) accept(moves_along(start_, prover_.path(), game_.setting()));
    }
    prover_.flush();
    return answer == Answer::no;
  }

  bool exhausted() {
    if (!refuter_) refuter_.emplace(start_, game_.setting(), budget_, table_bytes_ / 2);
    const Listing state = refuter_->advance(budget_.nodes);
    listing_outgrew_memory_ = state == Listing::out_of_memory;
    // The pool game may still have its share.
    if (state == Listing::solvable || listing_outgrew_memory_) prover_.limit_memory(table_bytes_ / 8 * 7);
    if (state != Listing::unsolvable) return false;
    result_.status = SolveStatus::unsolvable;
    result_.reason = refuter_->reason();
    return true;
  }

  void explain_stop() {
    const bool was_short_of_memory =
        (listing_outgrew_memory_ && !result_.solution) || prover_.has_forgotten();
    result_.stopped_by = budget_.deadline.limit();
    if (result_.stopped_by == Limit::cancelled) {
      result_.reason = "the search was cancelled";
    } else if (result_.stopped_by == Limit::time) {
      result_.reason = fmt::format("the time limit of {} s was reached{}", budget_.deadline.seconds(),
                                   was_short_of_memory ? ", and the memory limit before it" : "");
    } else if (budget_.nodes > budget_.most_nodes) {
      result_.reason =
          fmt::format("the search reached its limit of {}", counted(budget_.most_nodes, "position"));
    } else if (was_short_of_memory) {
      result_.stopped_by = Limit::memory;
      result_.reason = "the memory limit was reached before every line of play could be tried";
    } else {
      result_.reason = fmt::format("the search reached its limit of {}", counted(kMostThrows, "throw"));
    }
  }

  Board start_;
  ExactGame<Board> game_;
  std::size_t table_bytes_;
  NodeBudget budget_;
  Prover<Board> prover_;
  std::optional<Refuter<Board>> refuter_;
  SolveResult result_;
  int effort_ = 0;  ///< The rounds since the stage stopped being easy.
  std::size_t widest_ = 0;
  bool listing_outgrew_memory_ = false;
};

template <class Board>
SolveResult solve_board(const Board& start, const Setting& setting, const SolveLimits& limits,
                        const std::optional<Solution>& known) {
  return ParSearch<Board>(start, setting, limits).run(known);
}

}  // namespace dropforge::puzzle
