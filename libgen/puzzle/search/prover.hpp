// Answers "can this board be cleared within so many throws?", on one thread or on many, and remembers
// failures from one question to the next. layout.cpp compiles the search behind it.
#pragma once

#include <memory>
#include <vector>

#include "libgen/puzzle/moves/moves.hpp"
#include "libgen/puzzle/search/budget.hpp"

namespace dropforge::puzzle {

/// A question that takes fewer nodes than this is not worth waking other threads for.
inline constexpr std::uint64_t kNodesAlone = 1000;

struct ProverOptions {
  std::size_t memory_bytes = std::size_t{1} << 30;
  /// Takes the help of the arena's idle threads once a question proves hard. Answers and paths stay the same.
  bool parallel = false;
  /// Off, the search does without the floating game. For tests and benchmarks of it.
  bool guarded = true;
};

template <class Board>
class Prover {
 public:
  Prover(const Setting& setting, NodeBudget& budget, const ProverOptions& options);
  ~Prover();

  /// `unknown` means that the budget ran out. After `yes`, path() holds the board after each move.
  Answer clears(const Board& board, int throws);
  /// The same question, put to the floating game alone where it applies: only `no` is a proof.
  Answer may_clear(const Board& board, int throws);

  std::vector<Board> path() const;
  void limit_memory(std::size_t bytes);
  /// Whether the table has met its memory limit.
  bool has_forgotten() const;
  /// Brings the budget's count of nodes up to date.
  void flush();

 private:
  class Searches;
  std::unique_ptr<Searches> searches_;
};

}  // namespace dropforge::puzzle
