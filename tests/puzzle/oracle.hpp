// A second, naive copy of the settled rules with an unpruned breadth-first search, kept to disagree with
// libgen. It shares no rule with it: a board is text in the default legend, and every step is a loop over
// cells.
#pragma once

#include <algorithm>
#include <bitset>
#include <cctype>
#include <climits>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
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
        rules_(puzzle.rules),
        readings_(puzzle.readings),
        timing_(puzzle.timing) {}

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

 private:
  using Cells = std::bitset<256>;
  /// A colour and the strongest piece of its match, for each wipe that waits.
  using Wipes = std::map<char, char>;

  /// One tick of a board that is not still.
  struct Moment {
    Text whole;  ///< Without the clocks.
    Text seen;   ///< Without the pieces on their way either.
    Cells landed;
    Cells thrown;
    int struck = -1;
    Wipes due;
  };

  struct Clears {
    Cells cells;
    bool has_match = false;
    char ice = '#';  ///< What plain ice becomes.
    Wipes later;
  };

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
      if (held == '*' || piece == '*') return readings_.rainbow_grab == columns::RainbowGrab::any_hand;
      return rules_.special_grab == columns::SpecialMode::with_normals && lower(held) == lower(piece);
    });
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

  bool touches_ice(const Text& text, const Cells& group) const {
    for (int cell = 0; cell < cells_; ++cell) {
      if (text[cell] == '#' && touches(cell, group)) return true;
    }
    return false;
  }

  /// Steps 1 and 2.
  Clears clear_colours(const Moment& now) const {
    const Text& text = now.seen;
    Clears clears;
    std::string arrivals;
    for (int cell = 0; cell < cells_; ++cell) {
      if (now.landed[cell]) arrivals += lower(text[cell]);
    }
    for (const char colour : std::string_view("rbygpc*")) {
      const bool is_due = now.due.contains(colour);
      if (!among(colour, arrivals) && !among('*', arrivals) && !is_due) continue;
      Cells group = rules_.special_match == columns::SpecialMode::separate
                        ? match(text, now.landed, {colour}) | match(text, now.landed, {upper(colour)})
                        : match(text, now.landed, {colour, upper(colour)});
      if (group.none() && !is_due) continue;
      clears.has_match = clears.has_match || group.any();
      char strongest = colour;
      for (int cell = 0; cell < cells_; ++cell) {
        if (group[cell] && text[cell] != colour && strongest != '*') strongest = text[cell];
      }
      const bool waits = readings_.wipe == columns::WipeTime::after_pop;
      if (strongest != colour && waits) clears.later[colour] = strongest;
      const bool wipes = waits ? is_due : strongest != colour;
      if (is_due && !touches_ice(text, group)) strongest = now.due.at(colour);
      for (int cell = 0; cell < cells_; ++cell) {
        if (wipes && lower(now.whole[cell]) == colour) group.set(cell);
      }
      if (clears.ice == '#' && touches_ice(text, group)) {
        clears.ice = rules_.thaw_keeps_kind ? strongest : colour == '*' ? '#' : colour;
      }
      clears.cells |= group;
    }
    return clears;
  }

  bool covers(char piece, int across, int down) const {
    if (piece == '^') return across == 0 && down < 0;
    if (piece == 'v') return across == 0 && down > 0;
    if (piece == '<') return down == 0 && across < 0;
    if (piece == '>') return down == 0 && across > 0;
    if (readings_.blast == columns::Blast::lines) return across == 0 || down == 0;
    if (readings_.blast == columns::Blast::cross) return std::abs(across) + std::abs(down) == 1;
    return std::abs(across) <= 1 && std::abs(down) <= 1;
  }

  void set_off(const Moment& now, int cell, Cells& destroyed) const {
    destroyed.set(cell);
    for (int other = 0; other < cells_; ++other) {
      if (destroyed[other] || now.seen[other] == '.') continue;
      if (!covers(now.whole[cell], other / rows_ - cell / rows_, other % rows_ - cell % rows_)) continue;
      destroyed.set(other);
      if (is_explosive(now.seen[other])) set_off(now, other, destroyed);
    }
  }

  bool fires(const Moment& now, int cell, bool touched) const {
    if (readings_.arrow_fires == columns::ArrowFires::touch) return touched;
    if (readings_.arrow_fires == columns::ArrowFires::throw_) return now.thrown[cell];
    int top = cell;
    while (top % rows_ != 0 && now.seen[top - 1] == now.whole[cell]) --top;
    int end = top;
    bool has_landed = false;
    for (; end / rows_ == top / rows_ && now.seen[end] == now.whole[cell]; ++end)
      has_landed |= now.landed[end];
    return has_landed && end > cell && end - top >= rules_.match_length;
  }

  /// Steps 3 and 4. Changes the pieces that stay, and gives all that goes.
  Cells react(const Moment& now, const Clears& clears, Text& text) const {
    constexpr std::string_view kFrozen = "hjklmn";
    Cells popped;
    Cells destroyed;
    std::string thawing;
    if (now.struck >= 0 && now.seen[now.struck] == 'o') popped.set(now.struck);
    for (int cell = 0; cell < cells_; ++cell) {
      const char piece = now.whole[cell];
      if (piece == '.' || is_coloured(piece)) continue;
      const bool touched = now.seen[cell] != '.' && touches(cell, clears.cells);
      if (piece == '#') text[cell] = clears.ice;
      if (piece == 'o' && touched) popped.set(cell);
      if (among(piece, kFrozen) && touched) {
        text[cell] = "rbygpc"[kFrozen.find(piece)];
        if (readings_.colour_ice == columns::ColourIceThaw::whole_colour) thawing += piece;
      }
      if (among(piece, "^v<>") && fires(now, cell, touched)) set_off(now, cell, destroyed);
      const bool counts =
          std::array{touched, clears.has_match, now.thrown.any()}.at(static_cast<int>(readings_.bomb_counts));
      if (counts && among(piece, "23456789")) --text[cell];
      if (counts && piece == '1') set_off(now, cell, destroyed);
    }
    for (int cell = 0; cell < cells_ && !thawing.empty(); ++cell) {
      if (among(now.whole[cell], thawing)) text[cell] = "rbygpc"[kFrozen.find(now.whole[cell])];
    }
    const bool spreads = popped.any() && readings_.bubbles == columns::BubblePops::spread;
    return clears.cells | destroyed | (spreads ? spread(now.seen, popped, "o") : popped);
  }

  static int ticks(double seconds) { return std::max(1, static_cast<int>(std::lround(seconds * 120))); }

  /// When a piece is due to vanish and to arrive. 0 is never.
  struct Due {
    int vanishes = 0;
    int arrives = 0;
  };

  void vanish(Text& text, std::vector<Due>& due, int tick) const {
    std::vector<std::pair<int, int>> risers;
    int longest = 0;
    for (int cell = 0, gaps = 0; cell < cells_; ++cell) {
      if (cell % rows_ == 0) gaps = 0;
      const char piece = std::exchange(text[cell], '.');
      const Due its = std::exchange(due[cell], {});
      if (its.vanishes == tick) ++gaps;
      if (its.vanishes == tick || piece == '.') continue;
      text[cell - gaps] = piece;
      due[cell - gaps] = its;
      if (gaps == 0 || its.vanishes != 0) continue;
      risers.emplace_back(cell - gaps, ticks(timing_.rise_base + timing_.rise_per_row * gaps));
      longest = std::max(longest, risers.back().second);
    }
    for (const auto& [cell, rise] : risers) {
      const int arrives = tick + (readings_.risers == columns::Risers::together ? longest : rise);
      due[cell].arrives = std::max(due[cell].arrives, arrives);
    }
  }

  Text settle(Text text, const Cells& thrown, int struck) const {
    std::vector<Due> due(cells_);
    std::map<int, Wipes> wipes;
    Moment now{text, text, thrown, thrown, struck};
    for (int tick = 0;;) {
      const Clears clears = clear_colours(now);
      const Cells gone = react(now, clears, text);
      wipes[tick + ticks(timing_.pop)] = clears.later;
      int next = INT_MAX;
      for (int cell = 0; cell < cells_; ++cell) {
        if (gone[cell]) due[cell] = {tick + ticks(timing_.pop), 0};
        const int its = std::max(due[cell].vanishes, due[cell].arrives);
        if (its > tick) next = std::min(next, its);
      }
      if (next == INT_MAX) return text;
      tick = next;
      vanish(text, due, tick);
      now = {text, text, {}, {}, -1, wipes[tick]};
      for (int cell = 0; cell < cells_; ++cell) {
        if (due[cell].vanishes != 0) now.whole[cell] = '.';
        if (due[cell].vanishes != 0 || due[cell].arrives > tick) now.seen[cell] = '.';
        now.landed[cell] = due[cell].arrives == tick;
      }
    }
  }

  int cols_;
  int rows_;
  int cells_;
  columns::DropRules rules_;
  columns::DropReadings readings_;
  columns::DropTiming timing_;
};

struct Finding {
  bool finished = false;   ///< False if it gave up.
  std::optional<int> par;  ///< Nothing for an unsolvable stage.
};

/// `start`, if given, takes the place of the puzzle's board, and may hold a hand.
inline Finding solve(const Puzzle& puzzle, std::size_t most_boards, const Text& start = {}) {
  const Rules rules(puzzle);
  std::vector<Text> layer = {start.empty() ? rules.text_of(puzzle.board) : start};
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
