// The last word on a solution: the timed game, driven through its public inputs by a player who lets each
// chain finish, under the stage's own throw and time limits. Moving and grabbing take that player no time.
#pragma once

#include <cstdint>

#include "libgen/columns/config.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::pack {

struct Ruling {
  enum class Outcome : std::uint8_t {
    cleared,
    out_of_throws,
    out_of_time,
    not_cleared,  ///< An input was refused, pieces are left, or a chain ran for over an hour.
  };

  Outcome outcome = Outcome::not_cleared;
  double seconds = 0;  ///< On the stage's clock when play stopped.
  int move = 0;        ///< The index of the move in which play stopped.
};

/// Plays `stage` in place of the config's own stages.
Ruling referee(columns::DropConfig config, const columns::DropStage& stage, const puzzle::Solution& solution);

/// The config of a game of that one stage, which is in play from its first step.
columns::DropConfig config_to_play(columns::DropConfig config, const columns::DropStage& stage);

}  // namespace dropforge::pack
