#include "libgen/puzzle/measure/stage_search.hpp"

#include "libgen/columns/board.hpp"
#include "libgen/puzzle/measure/explorer.hpp"
#include "libgen/puzzle/measure/greedy.hpp"

namespace dropforge::puzzle {

void validate_solved(const Puzzle& puzzle, int par) {
  validate(puzzle);
  if (has_random_colour(puzzle.board)) throw Error("a stage with a random colour has no one par");
  if (par < 0 || par >= kNever) throw Error("{} is no par", par);
}

std::optional<int> par_up_to(const Puzzle& puzzle, int most, NodeBudget& budget, std::size_t memory_bytes) {
  return columns::with_bit_board(puzzle.board, puzzle.rows, [&]<class Board>(const Board& start) {
    int throws = std::min(lower_bound(start, Setting::of(puzzle)).throws, most + 1);
    if (throws > most) return std::optional(throws);
    Prover<Board> prover(Setting::of(puzzle), budget, {memory_bytes});
    Answer answer = Answer::no;
    while (throws <= most && (answer = prover.clears(start, throws)) == Answer::no) ++throws;
    prover.flush();
    return answer == Answer::unknown ? std::nullopt : std::optional(throws);
  });
}

std::optional<bool> clears_greedily(const Puzzle& puzzle, int throws, NodeBudget& budget,
                                    std::size_t memory_bytes) {
  return columns::with_bit_board(puzzle.board, puzzle.rows, [&](const auto& start) {
    return play_greedily(start, Setting::of(puzzle), throws, budget, memory_bytes);
  });
}

SolutionGraph explore(const Puzzle& puzzle, int par, NodeBudget& budget, const ExploreLimits& limits) {
  return columns::with_bit_board(puzzle.board, puzzle.rows, [&]<class Board>(const Board& start) {
    return Explorer<Board>(start, Setting::of(puzzle), budget, limits).run(par);
  });
}

}  // namespace dropforge::puzzle
