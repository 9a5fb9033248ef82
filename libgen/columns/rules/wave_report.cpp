#include "libgen/columns/rules/wave_report.hpp"

#include <algorithm>

#include "libgen/columns/rules/settle.hpp"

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

template <class BitBoardType, class Bits>
WaveReport report_wave(BitBoardType board, Bits inert, const Cause<Bits>& cause, const Ruleset& rules) {
  board.erase(inert);
  WaveReport report;
  const auto list_clear = [&](int colour, Bits matched, bool wipes, Bits cleared) {
    report.clears.push_back({colour, to_cells(matched), wipes, to_cells(cleared & ~matched)});
  };
  const Wave<Bits> wave = find_wave(board, cause, rules, list_clear);

  const Bits staying = ~wave.gone();
  const Bits unclaimed = wave.destroyed & ~(wave.cleared | wave.popped);
  report.popped = to_cells(wave.popped);
  const Bits rayed = wave.rayed & unclaimed & ~cause.away;
  report.rayed = to_cells(rayed);
  report.blasted = to_cells(unclaimed & ~rayed);
  report.gone = to_cells(wave.gone());
  if (wave.ice_becomes) {
    report.thawed_ice = to_cells(board.of_kind(DropKind::ice) & staying);
    report.ice_becomes = *wave.ice_becomes;
  }
  report.thawed_colour_ice = to_cells(board.of_kind(DropKind::colour_ice) & wave.touched & staying);
  report.ticked = to_cells(board.of_kind(DropKind::bomb) & wave.touched);
  report.wipes_later = wave.wipes_later;
  return report;
}

auto with_bits(const Board& board, auto&& use) {
  int rows = 0;
  for (const Column& column : board) rows = std::max(rows, static_cast<int>(column.size()));
  return with_mixed_board(board, rows, use);
}

}  // namespace

WaveReport read_wave(const Board& board, const Ruleset& rules, const WaveCause& cause) {
  return with_bits(board, [&]<class BitBoardType>(const BitBoardType& bits) {
    using Bits = typename BitBoardType::Bits;
    const auto in_bits = to_bits<Bits>;
    const Cause<Bits> its_cause{in_bits(cause.landed), in_bits(cause.struck), in_bits(cause.thrown),
                                in_bits(cause.away), cause.wipes_due};
    return report_wave(bits, in_bits(cause.inert), its_cause, rules);
  });
}

std::vector<PlayedWave> play_waves(Board& board, const Ruleset& rules, const WaveCause& cause) {
  return with_bits(board, [&]<class BitBoardType>(BitBoardType bits) {
    using Bits = typename BitBoardType::Bits;
    std::vector<PlayedWave> waves;
    Timeline timeline(bits, to_bits<Bits>(cause.thrown), to_bits<Bits>(cause.struck), rules);
    do {
      if (timeline.vanished().any()) {
        if (!waves.back().vanished.empty()) waves.emplace_back();
        waves.back().vanished = to_cells(timeline.vanished());
      }
      WaveReport report = report_wave(bits, timeline.clocks(), timeline.cause(), rules);
      if (!report.changes_nothing()) waves.push_back({std::move(report)});
      timeline.play_wave();
    } while (timeline.advance());

    for (int col = 0; col < std::ssize(board) && !waves.empty(); ++col) {
      board[col].resize(bits.height(col));
      for (int row = 0; row < bits.height(col); ++row) board[col][row] = bits.piece_at(col, row);
    }
    return waves;
  });
}

Piece piece_after(const WaveReport& wave, Piece piece, int col, int row) {
  if (wave.thawed_ice.has(col, row)) return wave.ice_becomes;
  if (wave.thawed_colour_ice.has(col, row)) return Piece::of(DropKind::normal, piece.colour);
  return wave.ticked.has(col, row) ? Piece::bomb(piece.count - 1) : piece;
}

}  // namespace dropforge::columns
