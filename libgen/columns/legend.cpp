#include "libgen/columns/legend.hpp"

#include <algorithm>

#include "libgen/core/error.hpp"
#include "libgen/core/text.hpp"

namespace dropforge::columns {
namespace {

Legend make_drop_legend() {
  Legend legend = {{".", std::nullopt},
                   {" ", std::nullopt},
                   {"?", Piece::of(DropKind::normal)},
                   {"$", Piece::of(DropKind::special)},
                   {"*", Piece::of(DropKind::rainbow)},
                   {"#", Piece::of(DropKind::ice)},
                   {"o", Piece::of(DropKind::bubble)}};
  const auto add_each = [&](std::string_view characters, auto piece_at) {
    for (int i = 0; i < std::ssize(characters); ++i) legend[std::string(1, characters[i])] = piece_at(i);
  };
  add_each("rbygpc", [](int colour) { return Piece::of(DropKind::normal, colour); });
  add_each("RBYGPC", [](int colour) { return Piece::of(DropKind::special, colour); });
  add_each("hjklmn", [](int colour) { return Piece::of(DropKind::colour_ice, colour); });
  add_each("^v<>", [](int dir) { return Piece::arrow(static_cast<ArrowDir>(dir)); });
  add_each("123456789", [](int index) { return Piece::bomb(index + 1); });
  return legend;
}

/// Hangs the piece that a character stands for, if any, in its cell.
void place(Board& board, int col, int row, std::string_view character, const BoardFormat& format) {
  const std::optional<Piece> piece = piece_of(character, format);
  if (!piece) return;
  if (col >= format.cols) throw Error("'{}' lies outside a board of {} columns", character, format.cols);
  if (row >= format.rows) throw Error("'{}' lies below a board of {} rows", character, format.rows);
  if (std::ssize(board[col]) != row) {
    throw Error("'{}' hangs under an empty cell; columns must hang from the ceiling without gaps", character);
  }
  board[col].push_back(*piece);
}

}  // namespace

const Legend& drop_legend() {
  static const Legend legend = make_drop_legend();
  return legend;
}

std::optional<Piece> piece_of(std::string_view character, const BoardFormat& format) {
  const auto entry = format.legend->find(character);
  if (entry == format.legend->end()) {
    // Short rows are padded with these, so they stay empty under a legend that does not list them.
    if (character == "." || character == " ") return std::nullopt;
    throw Error("'{}' is not in the legend", character);
  }
  const std::optional<Piece>& piece = entry->second;
  if (piece && piece->colour >= format.colours) {
    throw Error("'{}' has colour {}, but the {} colours in play are 0 to {}", character, int{piece->colour},
                format.colours, format.colours - 1);
  }
  return piece;
}

Board parse_board(const BoardFormat& format, const std::vector<std::string>& rows) {
  Board board(format.cols);
  for (int row = 0; row < std::ssize(rows); ++row) {
    const std::vector<std::string_view> characters = characters_of(rows[row]);
    for (int col = 0; col < std::ssize(characters); ++col) {
      try {
        place(board, col, row, characters[col], format);
      } catch (const Error& error) {
        throw Error("row {}, column {}: {}", row, col, error.what());
      }
    }
  }
  return board;
}

std::vector<std::string> board_from_columns(const std::vector<std::string>& columns, int width) {
  const std::size_t cols = width > 0 ? width : columns.size();
  if (columns.size() > cols) throw Error("{} columns do not fit a width of {}", columns.size(), width);
  std::vector<std::vector<std::string_view>> cells(cols);
  std::size_t height = 0;
  for (std::size_t col = 0; col < columns.size(); ++col) {
    cells[col] = characters_of(columns[col]);
    height = std::max(height, cells[col].size());
  }
  std::vector<std::string> rows(height);
  for (std::size_t row = 0; row < height; ++row) {
    for (const auto& column : cells) rows[row] += row < column.size() ? column[row] : ".";
  }
  return rows;
}

std::string character_of(Piece piece, const Legend& legend) {
  const auto entry =
      std::find_if(legend.begin(), legend.end(), [&](const auto& e) { return e.second == piece; });
  if (entry == legend.end()) {
    throw Error("the legend has no character for this {} piece", kDropKinds[static_cast<int>(piece.kind)]);
  }
  return entry->first;
}

std::vector<std::string> format_board(const Board& board, const Legend& legend) {
  std::vector<std::string> columns(board.size());
  for (std::size_t col = 0; col < board.size(); ++col) {
    for (const Piece piece : board[col]) columns[col] += character_of(piece, legend);
  }
  return board_from_columns(columns);
}

}  // namespace dropforge::columns
