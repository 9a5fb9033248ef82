// A second, naive copy of the settled rules with an unpruned breadth-first search, kept to disagree with
// libgen. It shares no rule with it: a board is text in the default legend, and every step is a loop over
// cells.
#pragma once

#include <algorithm>
#include <bitset>
#include <cctype>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "libgen/columns/legend.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle::oracle {

/// Column after column, each padded with dots to the full height. What is held follows them.
using Text = std::string;

class Rules {
 public:
  explicit Rules(const Puzzle& puzzle)
      : cols_(static_cast<int>(puzzle.board.size())),
        rows_(puzzle.rows),
        cells_(cols_ * rows_),
        rules_(puzzle.rules) {}

  Text text_of(const columns::Board& board) const {
    Text text(cells_, '.');
    for (int col = 0; col < cols_; ++col) {
      for (int row = 0; row < std::ssize(board[col]); ++row)
        text[col * rows_ + row] = character_of(board[col][row])[0];
    }
    return text;
  }

  static bool is_empty(const Text& text) { return text.find_first_not_of('.') == Text::npos; }

  /// Adds every board that one move reaches, and gives whether grabs alone can empty this one.
  bool add_successors(const Text& start, std::vector<Text>& boards) const {
    bool finishes = false;
    std::vector<Text> holding = {start};
    for (std::size_t i = 0; i < holding.size(); ++i) {
      finishes = finishes || is_empty(holding[i]);
      for (int col = 0; col < cols_; ++col) {
        if (auto thrown = throw_at(holding[i], col)) boards.push_back(std::move(*thrown));
        Text next = grab(holding[i], col);
        if (std::find(holding.begin(), holding.end(), next) == holding.end())
          holding.push_back(std::move(next));
      }
    }
    return finishes;
  }

 private:
  using Cells = std::bitset<256>;

  static bool among(char piece, std::string_view pieces) {
    return std::find(pieces.begin(), pieces.end(), piece) != pieces.end();
  }
  static bool is_coloured(char piece) { return among(piece, "rbygpcRBYGPC"); }
  static bool is_explosive(char piece) { return among(piece, "^v<>123456789"); }
  static char lower(char piece) { return static_cast<char>(std::tolower(piece)); }
  static char upper(char piece) { return static_cast<char>(std::toupper(piece)); }

  int height(const Text& text, int col) const {
    int row = 0;
    while (row < rows_ && text[col * rows_ + row] != '.') ++row;
    return row;
  }

  bool may_join(char piece, std::string_view hand) const {
    if (!is_coloured(piece) && !among(piece, "*^v<>")) return false;
    if (rules_.hand_limit > 0 && std::ssize(hand) >= rules_.hand_limit) return false;
    return std::all_of(hand.begin(), hand.end(), [&](char held) {
      if (held == piece) return true;
      if (among(held, "^v<>") || among(piece, "^v<>")) return false;
      if (held == '*' || piece == '*') return true;
      return rules_.special_grab == columns::SpecialMode::with_normals && lower(held) == lower(piece);
    });
  }

  Text grab(Text text, int col) const {
    int cell = col * rows_ + height(text, col) - 1;
    if (cell >= col * rows_ && text[cell] == 'o' && rules_.bubble_pop_on_grab) return settle(text, {}, cell);
    for (; cell >= col * rows_ && may_join(text[cell], std::string_view(text).substr(cells_)); --cell) {
      text.insert(cells_, 1, text[cell]);
      text[cell] = '.';
    }
    return text;
  }

  std::optional<Text> throw_at(const Text& holding, int col) const {
    const int held = static_cast<int>(holding.size()) - cells_;
    const int row = height(holding, col);
    if (held == 0 || row + held > rows_) return std::nullopt;
    Text text = holding.substr(0, cells_);
    Cells landed;
    for (int i = 0; i < held; ++i) {
      text[col * rows_ + row + i] = holding[cells_ + i];
      landed.set(col * rows_ + row + i);
    }
    return settle(text, landed, row > 0 ? col * rows_ + row - 1 : -1);
  }

  bool touches(int cell, const Cells& others) const {
    const int row = cell % rows_;
    return (row > 0 && others[cell - 1]) || (row + 1 < rows_ && others[cell + 1]) ||
           (cell >= rows_ && others[cell - rows_]) || (cell + rows_ < cells_ && others[cell + rows_]);
  }

  Cells spread(const Text& text, Cells found, std::string_view through) const {
    for (Cells before; before != found;) {
      before = found;
      for (int cell = 0; cell < cells_; ++cell) {
        if (among(text[cell], through) && touches(cell, found)) found.set(cell);
      }
    }
    return found;
  }

  /// The lines of the `real` pieces and rainbows that hold a landed piece and a real one, with their floods.
  Cells match(const Text& text, const Cells& landed, const std::string& real) const {
    const std::string fitting = real + '*';
    Cells seeds;
    for (int cell = 0; cell < cells_; ++cell) {
      if (!landed[cell] || !among(text[cell], fitting)) continue;
      int top = cell;
      int end = cell + 1;
      while (top % rows_ != 0 && among(text[top - 1], fitting)) --top;
      while (end % rows_ != 0 && among(text[end], fitting)) ++end;
      if (end - top >= rules_.match_length && text.find_first_of(real, top) < static_cast<std::size_t>(end))
        seeds.set(cell);
    }
    return seeds.none() ? seeds : spread(text, seeds, fitting);
  }

  /// Steps 1 and 2. Sets `ice` to what plain ice becomes.
  Cells clear_colours(const Text& text, const Cells& landed, char& ice) const {
    Cells cleared;
    std::string arrivals;
    for (int cell = 0; cell < cells_; ++cell) {
      if (landed[cell]) arrivals += lower(text[cell]);
    }
    for (const char colour : std::string_view("rbygpc*")) {
      if (!among(colour, arrivals) && !among('*', arrivals)) continue;
      Cells group = rules_.special_match == columns::SpecialMode::separate
                        ? match(text, landed, {colour}) | match(text, landed, {upper(colour)})
                        : match(text, landed, {colour, upper(colour)});
      if (group.none()) continue;
      char strongest = colour;
      for (int cell = 0; cell < cells_; ++cell) {
        if (group[cell] && text[cell] != colour && strongest != '*') strongest = text[cell];
      }
      for (int cell = 0; cell < cells_; ++cell) {
        if (strongest != colour && lower(text[cell]) == colour) group.set(cell);
      }
      for (int cell = 0; cell < cells_ && ice == '#'; ++cell) {
        if (text[cell] != '#' || !touches(cell, group)) continue;
        ice = rules_.thaw_keeps_kind ? strongest : colour == '*' ? '#' : colour;
      }
      cleared |= group;
    }
    return cleared;
  }

  void set_off(const Text& text, int cell, Cells& destroyed) const {
    destroyed.set(cell);
    for (int other = 0; other < cells_; ++other) {
      const int across = other / rows_ - cell / rows_;
      const int down = other % rows_ - cell % rows_;
      const char piece = text[cell];
      const bool hit = piece == '^'   ? across == 0 && down < 0
                       : piece == 'v' ? across == 0 && down > 0
                       : piece == '<' ? down == 0 && across < 0
                       : piece == '>' ? down == 0 && across > 0
                                      : std::abs(across) <= 1 && std::abs(down) <= 1;
      if (!hit || destroyed[other] || text[other] == '.') continue;
      destroyed.set(other);
      if (is_explosive(text[other])) set_off(text, other, destroyed);
    }
  }

  Text settle(Text text, Cells landed, int struck) const {
    for (;; struck = -1) {
      char ice = '#';
      const Cells cleared = clear_colours(text, landed, ice);
      Cells popped;
      Cells destroyed;
      if (struck >= 0 && text[struck] == 'o') popped.set(struck);
      if (cleared.none() && popped.none()) return text;
      Text after = text;
      for (int cell = 0; cell < cells_; ++cell) {
        const char piece = text[cell];
        if (piece == '#') after[cell] = ice;
        if (!touches(cell, cleared)) continue;
        if (piece == 'o') popped.set(cell);
        if (among(piece, "hjklmn")) after[cell] = "rbygpc"[std::string_view("hjklmn").find(piece)];
        if (among(piece, "23456789")) --after[cell];
        if (among(piece, "^v<>1")) set_off(text, cell, destroyed);
      }
      const Cells gone = cleared | destroyed | spread(text, popped, "o");
      landed.reset();
      std::fill_n(text.begin(), cells_, '.');
      for (int cell = 0; cell < cells_; ++cell) {
        if (gone[cell] || after[cell] == '.') continue;
        const int place = cell / rows_ * rows_ + height(text, cell / rows_);
        text[place] = after[cell];
        landed[place] = place != cell;
      }
    }
  }

  int cols_;
  int rows_;
  int cells_;
  columns::DropRules rules_;
};

struct Finding {
  bool finished = false;   ///< False if it gave up.
  std::optional<int> par;  ///< Nothing for an unsolvable stage.
};

inline Finding solve(const Puzzle& puzzle, std::size_t most_boards) {
  const Rules rules(puzzle);
  std::vector<Text> layer = {rules.text_of(puzzle.board)};
  std::unordered_set<Text> seen = {layer[0]};
  for (int throws = 0; !layer.empty(); ++throws) {
    if (std::any_of(layer.begin(), layer.end(), Rules::is_empty)) return {true, throws};
    std::vector<Text> next;
    for (const Text& board : layer) {
      std::vector<Text> reached;
      if (rules.add_successors(board, reached)) return {true, throws};
      for (Text& text : reached) {
        if (Rules::is_empty(text) && !puzzle.rules.bubble_pop_on_grab) return {true, throws + 1};
        if (seen.insert(text).second) next.push_back(std::move(text));
      }
      if (seen.size() > most_boards) return {};
    }
    layer = std::move(next);
  }
  return {true, std::nullopt};
}

}  // namespace dropforge::puzzle::oracle
