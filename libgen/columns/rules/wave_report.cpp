#include "libgen/columns/rules/wave_report.hpp"

#include <algorithm>

#include "libgen/columns/rules/wave.hpp"

namespace dropforge::columns {
namespace {

template <class Bits>
Bits to_bits(const CellSet& cells) {
  Bits bits;
  for (int col = 0; col < Bits::kCols; ++col) bits |= Bits::in_column(col, cells.rows_of[col]);
  return bits;
}

template <class Bits>
CellSet to_cells(Bits bits) {
  CellSet cells;
  for (int col = 0; col < Bits::kCols; ++col) cells.rows_of[col] = bits.column(col);
  return cells;
}

template <class BitBoardType>
WaveReport report_wave(BitBoardType board, const DropRules& rules, const WaveCause& cause) {
  using Bits = typename BitBoardType::Bits;
  board.erase(to_bits<Bits>(cause.inert));

  WaveReport report;
  const auto list_clear = [&](int colour, Bits matched, bool wipes, Bits of_colour) {
    report.clears.push_back(
        {colour, to_cells(matched), wipes, to_cells(wipes ? of_colour & ~matched : Bits{})});
  };
  const Wave<Bits> wave =
      find_wave(board, to_bits<Bits>(cause.landed), to_bits<Bits>(cause.struck), rules, list_clear);

  const Bits staying = ~wave.gone();
  const Bits unclaimed = wave.destroyed & ~(wave.cleared | wave.popped);
  report.popped = to_cells(wave.popped);
  report.rayed = to_cells(wave.rayed & unclaimed);
  report.blasted = to_cells(wave.blasted & unclaimed & ~wave.rayed);
  report.gone = to_cells(wave.gone());
  if (wave.ice_becomes) {
    report.thawed_ice = to_cells(board.of_kind(DropKind::ice) & staying);
    report.ice_becomes = *wave.ice_becomes;
  }
  report.thawed_colour_ice = to_cells(board.of_kind(DropKind::colour_ice) & wave.touched & staying);
  report.ticked = to_cells(board.of_kind(DropKind::bomb) & wave.touched);
  return report;
}

}  // namespace

WaveReport read_wave(const Board& board, const DropRules& rules, const WaveCause& cause) {
  int rows = 0;
  for (const Column& column : board) rows = std::max(rows, static_cast<int>(column.size()));
  return with_mixed_board(board, rows, [&](const auto& bits) { return report_wave(bits, rules, cause); });
}

Piece piece_after(const WaveReport& wave, Piece piece, int col, int row) {
  if (wave.thawed_ice.has(col, row)) return wave.ice_becomes;
  if (wave.thawed_colour_ice.has(col, row)) return Piece::of(DropKind::normal, piece.colour);
  return wave.ticked.has(col, row) ? Piece::bomb(piece.count - 1) : piece;
}

}  // namespace dropforge::columns
