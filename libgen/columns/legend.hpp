// Boards as text: one character a piece, rows from the ceiling down.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "libgen/columns/board.hpp"

namespace dropforge::columns {

/// From one UTF-8 character to a piece, or to nothing for an empty cell.
using Legend = std::map<std::string, std::optional<Piece>, std::less<>>;

/// DROP_LEGEND.
const Legend& drop_legend();

/// What a board's text is read against.
struct BoardFormat {
  int cols = 8;
  int rows = 10;
  int colours = 5;
  const Legend* legend = &drop_legend();
};

/// The piece that a character stands for. Throws for one that the legend or the colours in play lack.
std::optional<Piece> piece_of(std::string_view character, const BoardFormat& format);

/// parseBoard. Short rows and empty rows below the board are fine. An error names the row and the column,
/// counted from 0.
Board parse_board(const BoardFormat& format, const std::vector<std::string>& rows);

/// boardFromColumns. Columns past the given ones, up to `width`, are empty.
std::vector<std::string> board_from_columns(const std::vector<std::string>& columns, int width = 0);

/// The character for a piece. Throws if the legend has none.
std::string character_of(Piece piece, const Legend& legend = drop_legend());

/// The rows that parse_board reads back as this board.
std::vector<std::string> format_board(const Board& board, const Legend& legend = drop_legend());

}  // namespace dropforge::columns
