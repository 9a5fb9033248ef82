// Seeded random stages, for the tests against the unpruned search and for the benchmarks.
#pragma once

#include <cstdlib>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "libgen/columns/legend.hpp"
#include "libgen/core/random.hpp"
#include "libgen/puzzle/puzzle.hpp"
#include "libgen/puzzle/readings/choices.hpp"
#include "tests/support/readings.hpp"

namespace dropforge::puzzle::testing {

using columns::DropKind;

inline const std::vector<DropKind> kOtherKinds = {DropKind::special,    DropKind::rainbow, DropKind::ice,
                                                  DropKind::colour_ice, DropKind::bubble,  DropKind::arrow,
                                                  DropKind::bomb};

inline columns::Piece deal_piece(Random& random, DropKind kind, int colours) {
  if (kind == DropKind::arrow) return columns::Piece::arrow(static_cast<columns::ArrowDir>(random.below(4)));
  if (kind == DropKind::bomb) return columns::Piece::bomb(random.between(1, 3));
  return columns::Piece::of(kind, has_colour(kind) ? random.below(colours) : columns::kNoColour);
}

/// `others` pieces drawn from `kinds`, and normals for the rest, with a line's worth of every colour.
inline columns::Column deal_pieces(Random& random, int pieces, int colours, int match_length,
                                   const std::vector<DropKind>& kinds, int others) {
  columns::Column dealt;
  for (int i = 0; i < others; ++i) dealt.push_back(deal_piece(random, random.pick(kinds), colours));
  for (int i = 0; i + others < pieces; ++i) {
    const bool spare = i >= colours * match_length;
    dealt.push_back(columns::Piece::of(DropKind::normal, spare ? random.below(colours) : i / match_length));
  }
  random.shuffle(dealt);
  return dealt;
}

/// Fills whole rows from the ceiling down, in five colours.
inline Puzzle deal_full_rows(Random& random, int cols, int rows, int pieces,
                             const std::vector<DropKind>& kinds = {}, int others = 0) {
  Puzzle puzzle{columns::Board(cols), rows};
  const columns::Column dealt = deal_pieces(random, pieces, 5, 3, kinds, others);
  for (int i = 0; i < pieces; ++i) puzzle.board[i % cols].push_back(dealt[i]);
  return puzzle;
}

/// Hangs each piece under a random column that has room.
inline Puzzle hang_at_random(Random& random, int cols, int rows, const columns::Column& pieces) {
  Puzzle puzzle{columns::Board(cols), rows};
  for (const columns::Piece piece : pieces) {
    columns::Column& column = puzzle.board[random.below(cols)];
    if (std::ssize(column) < rows) column.push_back(piece);
  }
  return puzzle;
}

/// A stage small enough for the unpruned search. The seed picks the kinds and the rule variants.
inline Puzzle deal_small(std::uint64_t seed) {
  Random random(seed);
  columns::DropRules rules;
  if (random.chance(0.15)) rules.match_length = random.chance(0.6) ? 2 : 4;
  if (random.chance(0.15)) rules.special_match = columns::SpecialMode::separate;
  if (random.chance(0.15)) rules.special_grab = columns::SpecialMode::separate;
  if (random.chance(0.15)) rules.hand_limit = random.between(1, 3);
  rules.bubble_pop_on_grab = random.chance(0.2);
  rules.thaw_keeps_kind = random.chance(0.7);

  std::vector<DropKind> kinds = kOtherKinds;
  random.shuffle(kinds);
  kinds.resize(random.between(1, 3));
  const int others = random.chance(0.15) ? 0 : random.between(1, 4);
  const int colours = random.between(1, rules.match_length == 4 ? 2 : 3);
  const int pieces = colours * rules.match_length + others + random.between(-1, 3);
  const int cols = random.between(2, pieces > 11 ? 3 : 4);
  const int rows = (pieces + cols - 1) / cols + random.between(1, 3);
  Puzzle puzzle = hang_at_random(random, cols, rows,
                                 deal_pieces(random, pieces, colours, rules.match_length, kinds, others));
  puzzle.rules = rules;
  return puzzle;
}

/// Any readings, and now and then a timing of its own, in which ticks often coincide.
inline void deal_readings(Puzzle& puzzle, std::uint64_t seed) {
  Random random(seed, 7);
  puzzle.readings = random_readings<columns::DropReadings>(random);
  if (!random.chance(0.3)) return;
  puzzle.timing.pop = random.between(1, 6) / 20.0;
  puzzle.timing.rise_base = random.between(0, 3) / 20.0;
  puzzle.timing.rise_per_row = random.between(0, 3) / 20.0;
}

/// The number of cases for a seeded test: `usual`, unless DROPFORGE_TEST_SCALE multiplies it for a long run.
inline std::uint64_t cases(std::uint64_t usual) {
  const char* scale = std::getenv("DROPFORGE_TEST_SCALE");
  return usual * (scale == nullptr ? 1 : std::stoull(scale));
}

inline std::string describe(const Puzzle& puzzle) {
  const columns::DropRules& rules = puzzle.rules;
  return fmt::format(
      "{} on {} rows, match {}, separate {}/{}, pop {}, keeps {}, hand {}, readings {}, timing {}",
      fmt::join(columns::format_board(puzzle.board), "/"), puzzle.rows, rules.match_length,
      rules.special_match == columns::SpecialMode::separate,
      rules.special_grab == columns::SpecialMode::separate, rules.bubble_pop_on_grab, rules.thaw_keeps_kind,
      rules.hand_limit, choice_of(puzzle.readings),
      std::array{puzzle.timing.pop, puzzle.timing.rise_base, puzzle.timing.rise_per_row});
}

}  // namespace dropforge::puzzle::testing
