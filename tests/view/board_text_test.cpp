#include "libgen/view/text/board_text.hpp"

#include "tests/support/catch.hpp"

using namespace dropforge;
using columns::DropKind;
using columns::Piece;

TEST_CASE("a solution is listed, and the board is shown after each throw") {
  const puzzle::Puzzle stage{columns::parse_board({.cols = 5}, {"rrb.y", ".rb.y", "..r.y", "..b.."})};
  CHECK(view::solution_text(stage, {{{0}, 1}, {{4}, 3}}) ==
        "  1. grab 0; throw 1: clears 7 in a chain of 2\n"
        "  2. grab 4; throw 3: clears 3\n"
        "\n"
        "  start        after 1      after 2\n"
        "  0 1 2 3 4    0 1 2 3 4    0 1 2 3 4\n"
        "  r r b . y    . . . . y    . . . . .\n"
        "  . r b . y    . . . . y    . . . . .\n"
        "  . . r . y    . . . . y    . . . . .\n"
        "  . . b . .    . . . . .    . . . . .\n");
}

TEST_CASE("colour is added only on request") {
  const columns::Board board = columns::parse_board({.cols = 8}, {"rR*#ho^?"});
  CHECK(view::board_text(board) == "  0 1 2 3 4 5 6 7\n  r R * # h o ^ ?\n");
  CHECK_THAT(view::board_text(board, {.colour = true}), ContainsSubstring("\x1b[38;5;16;48;5;203mr \x1b[0m"));
}

TEST_CASE("a stage's own characters are shown, and stay text") {
  columns::Legend legend = columns::drop_legend();
  legend["é"] = Piece::of(DropKind::normal, 0);
  legend["\x1b"] = Piece::of(DropKind::ice);
  const columns::Board board = {
      {Piece::of(DropKind::normal, 0)}, {Piece::bomb(12)}, {Piece::of(DropKind::ice)}};
  const std::string text = view::board_text(board, {.legend = &legend});
  CHECK_THAT(text, ContainsSubstring("é + "));
  CHECK(!text.contains('\x1b'));
}
