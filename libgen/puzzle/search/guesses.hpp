// Guesses at how far a board is from empty. They order moves and choose a beam's boards, so no verdict rests
// on them. Lower is nearer.
#pragma once

#include "libgen/puzzle/bounds/colour_bound.hpp"
#include "libgen/puzzle/moves/hands.hpp"

namespace dropforge::puzzle {

/// The touches that bombs still need.
template <class Board>
DROPFORGE_INLINE int fuses_on(const Board& board) {
  int fuses = 0;
  if constexpr (!Board::kPlain) {
    const auto bombs = board.of_kind(DropKind::bomb);
    for (int p = 0; p < 4; ++p) fuses += (board.planes[1 + p] & bombs).count() << p;
  }
  return fuses;
}

/// Quick enough for every move of a proof.
template <class Board>
DROPFORGE_INLINE int untidiness(const Board& board, int bound) {
  const auto joined = board.same_value_below() & board.all().up();
  // Colour ice and arrows wait for a clear beside them, and a bomb for several.
  const int touches = (board.of_kind(DropKind::colour_ice) | board.of_kind(DropKind::arrow)).count() +
                      board.of_kind(DropKind::ice).any() + fuses_on(board);
  return 2 * board.all().count() - joined.count() + 2 * bound + 3 * touches;
}

/// For beams. The weights are those with which narrow beams gave the shortest solutions of random boards,
/// plain and with other kinds, as an evolution strategy found them.
template <class Board>
int distance_guess(const Board& board, int bound, int length) {
  using enum DropKind;
  int score = 49 * bound;
  int lines = 0;
  int largest_hand = 0;
  auto open = bodies_of(board);
  for (int colour = 0; open.any(); ++colour) {
    const auto body = board.with_value(open, colour);
    open ^= body;
    const int pieces = body.count();
    if (pieces == 0) continue;
    const int in_reach = hands::bottom_runs(board.all(), body & board.coloured()).count();
    const int pairs = std::popcount(columns_holding(body, 2));
    score += (pieces < length ? 120 : 56) + 37 * pieces + 18 * pairs - 11 * in_reach;
    score -= 20 * (body & body.up()).count() + 16 * (body & body.left()).count();
    lines += pieces / length;
    largest_hand = std::max(largest_hand, in_reach);
  }
  const int fuses = fuses_on(board);
  if (fuses > 0) score += 40 * fuses + 19 * std::max(fuses + 1 - lines, 0);
  const auto count = [&](DropKind kind) { return board.of_kind(kind).count(); };
  return score - 15 * largest_hand + 52 * count(arrow) + 38 * count(bubble) +
         20 * (count(colour_ice) + std::min(count(ice), 1)) - 14 * (count(special) + count(rainbow));
}

}  // namespace dropforge::puzzle
