// Seeded random configs and inputs for the timed game's property tests.
#pragma once

#include <string_view>

#include "tests/columns/game_support.hpp"
#include "tests/support/readings.hpp"

namespace dropforge::columns::test {

inline DropTiming random_timing(Random& random) {
  const auto seconds = [&](double most) { return random.chance(0.2) ? 0 : random.uniform(0, most); };
  // A braced list is evaluated from left to right.
  return {seconds(0.7),
          seconds(0.3),
          seconds(0.2),
          random.uniform(10, 400),
          random.uniform(10, 400),
          seconds(0.3),
          seconds(0.3),
          seconds(0.1),
          seconds(0.1)};
}

inline DropRules random_rules(Random& random) {
  const auto mode = [&] { return static_cast<SpecialMode>(random.below(2)); };
  return {random.between(2, 4),
          mode(),
          mode(),
          random.chance(0.5),
          random.chance(0.5),
          static_cast<ThrowOverflow>(random.below(2)),
          random.chance(0.5),
          random.chance(0.3) ? random.between(1, 3) : 0};
}

inline Texts random_columns(Random& random, int cols, int most_rows) {
  constexpr std::string_view kPieces = "rrrrrrrrbbbbbbbbyyyRB**##hjooo^v<>12";
  Texts columns(cols);
  for (std::string& column : columns) {
    for (int left = random.between(0, most_rows); left > 0; --left) column += random.pick(kPieces);
  }
  return columns;
}

inline DropConfig random_config(Random& random) {
  DropConfig config =
      magical_drop_preset({.level = random.between(1, 20), .seed = random.below(1000), .colours = 3});
  config.cols = random.between(4, 10);
  config.rules = random_rules(random);
  config.timing = random_timing(random);
  if (random.chance(0.5)) config.readings = random_readings<DropReadings>(random);
  config.levels.every = 10;
  config.objective = {static_cast<ObjectiveKind>(random.below(4)), 12, 8};
  if (random.chance(0.3))
    config.limits = {random.below(30), random.uniform(0, 9), random.chance(0.5) ? 0.5 : 0};
  if (random.chance(0.3)) {
    config.generator = {GeneratorKind::strip, 0, board_from_columns(Texts(config.cols, "r?b$o"))};
  }
  if (config.objective.kind == ObjectiveKind::clear) config.levels.start = 1;
  if (config.objective.kind == ObjectiveKind::clear || random.chance(0.5)) {
    config.board = board_from_columns(random_columns(random, config.cols, 7));
  }
  return config;
}

/// One input of any kind, mostly grabs and throws. A game that has ended is started again.
inline void random_input(DropGame& game, Random& random) {
  if (game.status() == DropStatus::lost || game.status() == DropStatus::complete) game.retry();
  const int col = random.below(game.config().cols);
  const int roll = random.below(100);
  if (roll < 55) {
    grab_at(game, col);
  } else if (roll < 90) {
    throw_at(game, col);
  } else if (roll < 95) {
    game.move(col % 2 == 0 ? -1 : 1);
  } else if (roll < 97) {
    game.push_row();
  } else if (roll < 99) {
    game.receive_garbage(col % 3);
  } else {
    game.offset_garbage(1);
  }
}

}  // namespace dropforge::columns::test
