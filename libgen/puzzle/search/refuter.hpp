// Tries to prove a stage unsolvable, by exhausting three games in turn: the pool game, the floating game and
// the real one. Each is larger and stricter than the last, and starts once that has been cleared or outgrown.
#pragma once

#include <optional>
#include <string>

#include "libgen/core/text.hpp"
#include "libgen/puzzle/reasons/reasons.hpp"
#include "libgen/puzzle/relaxed/pool_game.hpp"
#include "libgen/puzzle/search/exhaustion.hpp"

namespace dropforge::puzzle {

template <class Board>
class Refuter {
 public:
  Refuter(const Board& start, const Setting& setting, NodeBudget& budget, std::size_t memory_bytes)
      : start_(start), setting_(setting), budget_(budget), memory_bytes_(memory_bytes) {
    pool_.emplace(start, setting_);
  }

  /// Works on, in step with the `nodes` that the search for a solution has spent.
  Listing advance(std::uint64_t nodes) {
    if (pool_ && is_refuted_by_counts(nodes)) return Listing::unsolvable;
    if constexpr (Board::Bits::kCols <= 16) {
      if (!real_ && FloatingGame<Board>(setting_).covers(start_)) {
        if (!floating_) floating_.emplace(setting_, Floating<Board>{start_}, budget_, memory_bytes_ / 4 * 3);
        const Listing state = floating_->advance(nodes / 8 + kFirstListed / 4);
        if (state == Listing::unsolvable) reason_ = why_exhausted(floating_->positions());
        if (state == Listing::unsolvable || state == Listing::open) return state;
      }
    }
    if (!real_) real_.emplace(setting_, start_, budget_, memory_bytes_ / 4 * 3);
    const Listing state = real_->advance(nodes / 16 + kFirstListed);
    if (state == Listing::unsolvable) reason_ = why_exhausted(real_->positions());
    return state;
  }

  const std::string& reason() const { return reason_; }

 private:
  static constexpr std::uint64_t kFirstListed = 3000;
  static constexpr std::uint64_t kFirstPoolSteps = 50'000;
  static constexpr std::uint64_t kPoolStepsANode = 20;

  bool is_refuted_by_counts(std::uint64_t nodes) {
    const Answer answer =
        pool_->may_clear(kFirstPoolSteps + kPoolStepsANode * nodes, memory_bytes_ / 4, budget_.deadline);
    if (answer == Answer::no) reason_ = why_outlasted(pool_->survivors());
    if (answer == Answer::yes) pool_.reset();
    return answer == Answer::no;
  }

  Board start_;
  Setting setting_;
  NodeBudget& budget_;
  std::size_t memory_bytes_;
  std::optional<PoolGame<Board>> pool_;
  std::optional<Exhaustion<FloatingGame<Board>, Floating<Board>>> floating_;
  std::optional<Exhaustion<ExactGame<Board>, Board>> real_;
  std::string reason_;
};

}  // namespace dropforge::puzzle
