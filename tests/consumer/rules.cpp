// Prints what main.cpp does, by playing where that solves.
#include <fmt/core.h>

#include "libgen/columns/drop_puzzles.hpp"
#include "libgen/columns/game.hpp"
#include "libgen/columns/presets.hpp"
#include "libgen/tower/generator.hpp"

int main() {
  using namespace dropforge;
  const tower::TowerLevel level = tower::generate_drop_tower({.seed = 7, .floors = 12});
  columns::DropGame game(columns::drop_puzzle_preset());
  game.advance(game.config().timing.ready);
  int throws = 0;
  for (const columns::Move& move : columns::drop_puzzles().front().solution) {
    for (const int col : move.grabs) game.move_to(col) && game.grab();
    throws += static_cast<int>(game.move_to(move.throw_col.value_or(0)) && game.throw_hand());
  }
  fmt::print("{} floors; par {}; first built-in par {}\n", level.config.layers.size(), throws,
             columns::drop_puzzles().front().par);
}
