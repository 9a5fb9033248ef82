#include "libgen/view/text/board_text.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "libgen/columns/board.hpp"
#include "libgen/core/text.hpp"
#include "libgen/puzzle/moves/play.hpp"

namespace dropforge::view {
namespace {

using columns::Board;
using columns::DropKind;
using columns::Piece;

constexpr int kPageWidth = 80;
constexpr int kGutter = 3;
constexpr int kNarrowestPanel = 9;

/// In the terminal's palette of 256: red, blue, yellow, green, purple, cyan, and six more for custom legends.
constexpr std::array<int, columns::kMaxColours> kPalette = {203, 75,  221, 114, 177, 87,
                                                            215, 218, 137, 148, 105, 250};

/// The stage's own character if its legend has one. A thaw or a bomb's count can make a piece that no legend
/// has.
std::string symbol_of(Piece piece, const columns::Legend& legend) {
  std::string symbol = piece.kind == DropKind::bomb ? "+" : "@";
  for (const auto& [character, meaning] : legend) {
    if (meaning != piece) continue;
    symbol = character;
    const auto usual = columns::drop_legend().find(character);
    if (usual == columns::drop_legend().end() || usual->second != piece) break;
  }
  return printable(symbol);
}

/// The SGR parameters that paint a piece.
std::string paint_of(Piece piece) {
  if (piece.has_random_colour()) return "7";
  switch (piece.kind) {
    case DropKind::normal:
      return fmt::format("38;5;16;48;5;{}", kPalette.at(piece.colour));
    case DropKind::special:
      return fmt::format("1;4;38;5;16;48;5;{}", kPalette.at(piece.colour));
    case DropKind::colour_ice:
      return fmt::format("1;38;5;{};48;5;240", kPalette.at(piece.colour));
    case DropKind::ice:
      return "38;5;195;48;5;240";
    case DropKind::rainbow:
      return "1;38;5;201;48;5;231";
    default:
      return "1";
  }
}

struct Panel {
  std::string caption;
  const Board* board = nullptr;
};

class Painter {
 public:
  Painter(int cols, const TextStyle& style)
      : style_(style),
        cols_(cols),
        cell_width_(cols > 10 ? 3 : 2),
        width_(std::max(kNarrowestPanel, cols * cell_width_)) {}

  std::size_t panels_a_page() const { return std::max(1, (kPageWidth + kGutter - 2) / (width_ + kGutter)); }

  std::string side_by_side(std::span<const Panel> panels) const {
    std::size_t height = 1;
    for (const Panel& panel : panels) {
      for (const columns::Column& column : *panel.board) height = std::max(height, column.size());
    }
    std::string text;
    if (!panels.front().caption.empty()) {
      text += line(panels, [&](const Panel& panel) { return fmt::format("{:<{}}", panel.caption, width_); });
    }
    text += line(panels, [&](const Panel&) {
      return across([&](int col) { return cell(std::to_string(col), "2"); });
    });
    for (std::size_t row = 0; row < height; ++row) {
      text += line(panels, [&](const Panel& panel) {
        return across([&](int col) { return piece_cell((*panel.board)[col], row); });
      });
    }
    return text;
  }

 private:
  std::string cell(std::string_view symbol, std::string_view paint) const {
    const std::string padded = fmt::format("{:<{}}", symbol, cell_width_);
    return style_.colour ? fmt::format("\x1b[{}m{}\x1b[0m", paint, padded) : padded;
  }

  std::string piece_cell(const columns::Column& column, std::size_t row) const {
    return row < column.size() ? cell(symbol_of(column[row], *style_.legend), paint_of(column[row]))
                               : cell(".", "2");
  }

  template <class CellAt>
  std::string across(CellAt cell_at) const {
    std::string text;
    for (int col = 0; col < cols_; ++col) text += cell_at(col);
    return text.append(width_ - cols_ * cell_width_, ' ');
  }

  template <class PartOf>
  static std::string line(std::span<const Panel> panels, PartOf part_of) {
    std::string text = "  ";
    for (const Panel& panel : panels) text.append(part_of(panel)).append(kGutter, ' ');
    text.erase(text.find_last_not_of(' ') + 1);
    return text + '\n';
  }

  TextStyle style_;
  int cols_;
  int cell_width_;
  int width_;
};

std::string move_text(const puzzle::Move& move) {
  if (move.grabs.empty() && move.throw_col) return fmt::format("throw {}", *move.throw_col);
  const std::string grabs = fmt::format("grab {}", fmt::join(move.grabs, ", "));
  return move.throw_col ? fmt::format("{}; throw {}", grabs, *move.throw_col) : grabs;
}

std::string effect_text(std::ptrdiff_t pieces_before, const puzzle::PlayedMove& played) {
  std::string text;
  const std::ptrdiff_t cleared = pieces_before - piece_count(played.after);
  const auto links = std::ranges::count_if(
      played.inputs.back().waves, [](const puzzle::PlayedWave& wave) { return wave.report.has_match(); });
  if (cleared > 0) text += fmt::format(": clears {}", cleared);
  if (links > 1) text += fmt::format(" in a chain of {}", links);
  return text;
}

}  // namespace

std::string board_text(const Board& board, const TextStyle& style) {
  return Painter(static_cast<int>(board.size()), style).side_by_side(std::array{Panel{"", &board}});
}

std::string solution_text(const puzzle::Puzzle& puzzle, const puzzle::Solution& solution,
                          const TextStyle& style, const columns::Column& hand) {
  const puzzle::Playback playback = puzzle::play(puzzle, solution, hand);
  std::string text;
  std::vector<Panel> panels = {{"start", &puzzle.board}};
  for (std::size_t i = 0; i < playback.moves.size(); ++i) {
    text += fmt::format(
        "  {}. {}{}\n", i + 1, move_text(solution[i]),
        effect_text(piece_count(*panels.back().board) + (i == 0 ? std::ssize(hand) : 0), playback.moves[i]));
    panels.push_back({fmt::format("after {}", i + 1), &playback.moves[i].after});
  }
  if (const std::size_t next = playback.moves.size(); !playback.fault.empty()) {
    text += fmt::format("  {}. {}: illegal: {}\n", next + 1, move_text(solution[next]), playback.fault);
  }
  const Painter painter(static_cast<int>(puzzle.board.size()), style);
  for (std::span<const Panel> left = panels; !left.empty();) {
    const std::size_t count = std::min(left.size(), painter.panels_a_page());
    text += '\n' + painter.side_by_side(left.first(count));
    left = left.subspan(count);
  }
  return text;
}

std::string hand_text(const columns::Column& hand, const TextStyle& style) {
  std::string pieces;
  for (const Piece piece : hand) pieces += ' ' + symbol_of(piece, *style.legend);
  return hand.empty() ? "" : fmt::format("  In hand:{}\n", pieces);
}

std::string hints_text(const std::vector<puzzle::Move>& moves) {
  std::string text = fmt::format("  {} to keep par:\n", counted(moves.size(), "first move"));
  for (const puzzle::Move& move : moves) text += fmt::format("    {}\n", move_text(move));
  return text;
}

}  // namespace dropforge::view
