#include "libgen/puzzle/measure/assumptions.hpp"

#include <algorithm>

#include "libgen/puzzle/measure/inventory.hpp"

namespace dropforge::puzzle {
namespace {

using columns::DropKind;

/// Whether one hand, gathered from the other columns, could take a column past the last row.
bool can_overflow(const Puzzle& puzzle, const Inventory& all) {
  const int hand_limit = puzzle.rules.hand_limit == 0 ? all.pieces : puzzle.rules.hand_limit;
  return std::ranges::any_of(puzzle.board, [&](const columns::Column& column) {
    Inventory others = all;
    for (const columns::Piece piece : column) others.add(piece, -1);
    const int one_colour =
        std::ranges::max(others.of_colour) + others[DropKind::rainbow] + others[DropKind::ice];
    const int hand = std::min(std::max(one_colour, others[DropKind::arrow]), hand_limit);
    return std::ssize(column) + hand > puzzle.rows;
  });
}

}  // namespace

std::vector<std::string_view> assumed_rules(const Puzzle& puzzle) {
  const Inventory on_board(puzzle.board);
  const columns::DropRules& rules = puzzle.rules;
  const columns::DropRules usual;
  const bool specials = on_board[DropKind::special] > 0;
  const bool rainbows = on_board[DropKind::rainbow] > 0;
  const bool ice = on_board[DropKind::ice] > 0;
  const bool frozen = ice || on_board[DropKind::colour_ice] > 0;
  const bool bubbles = on_board[DropKind::bubble] > 0;
  const bool arrows = on_board[DropKind::arrow] > 0;
  const bool bombs = on_board[DropKind::bomb] > 0;
  const bool resting_line = std::ranges::any_of(puzzle.board, [&](const columns::Column& column) {
    return has_resting_line(column, rules.match_length);
  });
  const bool uses_default = (specials && (rules.special_match == usual.special_match ||
                                          rules.special_grab == usual.special_grab)) ||
                            (bubbles && rules.bubble_pop_on_grab == usual.bubble_pop_on_grab) ||
                            (ice && (specials || rainbows) && rules.thaw_keeps_kind == usual.thaw_keeps_kind);

  // The names are those of scripts/engine/probes.json.
  const std::pair<std::string_view, bool> in_play[] = {
      {"puzzle-defaults", uses_default},
      {"par-empties-all", frozen || bubbles || bombs},
      {"rainbow-grab", rainbows},
      {"arrow-grab", arrows},
      {"never-grabbed", frozen || bombs},
      {"hand-order", rainbows || (specials && rules.special_grab == columns::SpecialMode::with_normals)},
      {"pop-on-grab", bubbles && rules.bubble_pop_on_grab},
      {"overflow-before-clear", can_overflow(puzzle, on_board)},
      // A line that play makes clears at once. One can rest only from the start, or after a thaw.
      {"risen-pieces-land", resting_line || frozen},
      {"rainbow-match", rainbows},
      {"ice-ties", ice && (on_board.colours() > 1 || rainbows)},
      {"colour-ice-alone", on_board[DropKind::colour_ice] > 1},
      {"bubble-spread", on_board[DropKind::bubble] > 1},
      {"arrow-and-bomb-touch", arrows || bombs},
      {"rays-and-blasts", arrows || bombs},
  };
  std::vector<std::string_view> assumed;
  for (const auto& [name, applies] : in_play) {
    if (applies) assumed.push_back(name);
  }
  return assumed;
}

}  // namespace dropforge::puzzle
