// Plays given moves by the settled rules, and records every wave.
#pragma once

#include <string>
#include <vector>

#include "libgen/columns/rules/wave_report.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle {

using columns::PlayedWave;

/// One grab or one throw.
struct PlayedInput {
  bool is_throw = false;
  int col = 0;
  columns::Column hand;  ///< What is held after a grab, or what was thrown.
  std::vector<PlayedWave> waves;
  columns::Board after;
};

struct PlayedMove {
  std::vector<PlayedInput> inputs;
  columns::Board after;
};

struct Playback {
  std::vector<PlayedMove> moves;  ///< The legal moves, up to the first that is not.
  std::string fault;              ///< Why the next move is illegal, or empty if all are legal.
  bool cleared = false;           ///< All are legal, and the board and the hand end empty.
};

/// The first move adds its grabs to `hand`.
Playback play(const Puzzle& puzzle, const Solution& solution, const columns::Column& hand = {});

struct Position {
  columns::Board board;
  columns::Column hand;
};

/// Where the moves lead. One with no throw keeps its hand. Throws for a move that is illegal.
Position position_after(const Puzzle& puzzle, const Solution& moves);

/// `play().cleared` for a valid puzzle, with no record and many times as fast.
bool clears(const Puzzle& puzzle, const Solution& solution);

}  // namespace dropforge::puzzle
