// Every hand that grabs can gather on a bit board.
//
// Most hands hold normals of one colour, where the order of the grabs makes no difference: those are listed
// as subsets of columns. Any other hand is found by trying grabs in every order, under the rule in hand.hpp.
#pragma once

#include <memory_resource>
#include <unordered_set>
#include <vector>

#include "libgen/columns/rules/hand.hpp"
#include "libgen/columns/rules/settle.hpp"
#include "libgen/puzzle/moves/setting.hpp"

namespace dropforge::puzzle {

using columns::ColourMask;
using columns::ColumnMask;
using columns::low_bits;

/// Hands of any colour, and those of none: arrows, or rainbows alone.
inline constexpr ColourMask kAnyHand = ~ColourMask{0};

/// Where these hold, normals of one colour give the same hand in any order of grabs, and one that is thrown
/// under its own colour gives the board that a larger hand does.
inline constexpr Premises kUniformHandNeeds = kOneColourAThrow | kGrabsOnlyLift;

template <class Board>
struct Hand {
  Board rest;                                    ///< The board that the grabs leave.
  std::array<unsigned, Board::kPlanes> stack{};  ///< The held pieces in each plane, the ceiling end at bit 0.
  columns::Grip grip;
  ColumnMask sources = 0;  ///< The columns grabbed from.
  ColumnMask targets = 0;  ///< The columns worth throwing at. Others overflow, or repeat another move.
  bool uniform = false;    ///< Normals of one colour, taken as whole runs.
  const std::vector<int>* order = nullptr;  ///< The grabs of a hand that is not uniform. Lasts for the visit.

  /// Grabs alone have emptied the board, and nothing is held.
  bool finishes() const { return grip.count == 0; }

  std::vector<int> grabs() const {
    if (order != nullptr) return *order;
    std::vector<int> cols;
    for (ColumnMask left = sources; left != 0; left &= left - 1) cols.push_back(std::countr_zero(left));
    return cols;
  }
};

template <class Board>
DROPFORGE_INLINE Hand<Board> uniform_hand(const Board& rest, int colour, int count) {
  const columns::Piece piece = columns::Piece::of(DropKind::normal, colour);
  Hand<Board> hand{.rest = rest, .grip = {count, piece}, .uniform = true};
  for (int p = 0; p < Board::kPlanes; ++p)
    hand.stack[p] = low_bits(count) * ((Board::code_of(piece) >> p) & 1U);
  return hand;
}

/// The columns with room for `count` more pieces.
template <class Board>
DROPFORGE_INLINE ColumnMask columns_with_room(const Board& board, int count, const Setting& setting) {
  return low_bits(setting.cols) & ~board.all().up(setting.rows - count).columns();
}

/// Grabs at a column that is not empty. False if that is refused, or the hand outgrows every column.
template <class Board>
bool grab(Hand<Board>& hand, int col, const Setting& setting) {
  using Bits = typename Board::Bits;
  const int height = hand.rest.height(col);
  if (pops_on_grab(hand.rest.piece_at(col, height - 1), setting.rules)) {
    columns::settle(hand.rest, Bits{}, Bits::in_column(col, 1U << (height - 1)), setting.rules);
    return true;
  }
  const int row =
      hand.grip.take_run(height, setting.rules, [&](int at) { return hand.rest.piece_at(col, at); });
  if (row == height) return false;
  for (int p = 0; p < Board::kPlanes; ++p)
    hand.stack[p] = hand.stack[p] << (height - row - 1) << 1 | hand.rest.planes[p].column(col) >> row;
  hand.rest.erase(Bits::in_column(col, ~low_bits(row)));
  return hand.grip.count <= setting.rows;
}

namespace hands {

/// The cells of `kind` that hang unbroken from the bottom of their column upwards.
template <class Bits>
DROPFORGE_INLINE Bits bottom_runs(Bits all, Bits kind) {
  return all & ~(all & ~kind).from_bottom_up();
}

/// Calls `visit(columns, cells, count)` for each choice of one or more of the runs, `most` cells at most.
template <class Bits, class Visit>
DROPFORGE_INLINE bool for_each_subset(Bits runs, int most, Visit&& visit) {
  const ColumnMask open = runs.columns();
  for (ColumnMask sources = open & (0 - open); sources != 0;) {
    const Bits taken = runs & Bits::whole_columns(sources);
    const int count = taken.count();
    if (count <= most && visit(sources, taken, count)) return true;
    // Past the limit, skip the choices that only add columns to this one.
    sources = ((sources | ~open) + (count < most ? 1 : sources & (0 - sources))) & open;
  }
  return false;
}

/// Visits each subset of the bottom runs of one colour.
template <class Board, class Visit>
bool for_each_uniform(const Board& board, typename Board::Bits runs, int colour, const Setting& setting,
                      Visit& visit) {
  using Bits = typename Board::Bits;
  const ColumnMask open = runs.columns();
  // A throw under a run of the colour leaves the same board as one that grabs that run too, unless the grab
  // would bare a bubble to the throw.
  const ColumnMask repeats = open & ~(runs.up() & board.of_kind(DropKind::bubble)).columns();
  return for_each_subset(runs, setting.rows, [&](ColumnMask sources, Bits taken, int count) {
    Hand<Board> hand = uniform_hand(board, colour, count);
    hand.rest.erase(taken);
    hand.sources = sources;
    hand.targets = columns_with_room(hand.rest, count, setting) & ~(repeats & ~sources);
    return visit(hand);
  });
}

/// Tries grabs in every order, and visits each distinct pair of board and hand once.
template <class Board, class Visit>
class OrderedGrabs {
 public:
  /// The grabs start from `columns`; hands of the `skipped` colours are left out.
  OrderedGrabs(const Setting& setting, ColumnMask columns, ColourMask skipped, Visit& visit)
      : setting_(setting), columns_(columns), skipped_(skipped), visit_(visit) {}

  bool extend(const Hand<Board>& hand) {
    for (ColumnMask open = hand.rest.all().columns() & columns_; open != 0; open &= open - 1) {
      const int col = std::countr_zero(open);
      Hand<Board> next = hand;
      if (!grab(next, col, setting_) || is_skipped(next.grip) || !is_new(next)) continue;
      order_.push_back(col);
      next.order = &order_;
      next.sources |= ColumnMask{1} << col;
      next.targets = next.finishes() ? 0 : columns_with_room(next.rest, next.grip.count, setting_);
      if ((!next.finishes() || next.rest.empty()) && visit_(next)) return true;
      if (extend(next)) return true;
      order_.pop_back();
    }
    return false;
  }

 private:
  bool is_skipped(const columns::Grip& grip) const {
    return grip.lead.colour != columns::kNoColour && ((skipped_ >> grip.lead.colour) & 1U) != 0;
  }

  bool is_new(const Hand<Board>& hand) {
    const Seen seen{hand.rest, hand.stack};
    return seen_.size() < kMostRemembered ? seen_.insert(seen).second : !seen_.contains(seen);
  }

  /// Keeps memory flat on very wide boards, where a hand visited twice only costs time.
  static constexpr std::size_t kMostRemembered = 8000;

  struct Seen {
    Board rest;
    std::array<unsigned, Board::kPlanes> stack;
    bool operator==(const Seen&) const = default;
  };
  struct HashOfSeen {
    std::size_t operator()(const Seen& seen) const {
      std::uint64_t hash = seen.rest.hash();
      for (const unsigned lane : seen.stack) hash = (hash + lane) * 0x9e3779b97f4a7c15;
      return hash;
    }
  };

  const Setting& setting_;
  ColumnMask columns_;
  ColourMask skipped_;
  Visit& visit_;
  std::vector<int> order_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_set<Seen, HashOfSeen> seen_{&memory_};
};

}  // namespace hands

/// Calls `visit(hand)` for every hand of the wanted colours, in a fixed order, until it returns true.
/// Hands of no colour may be visited whatever is wanted.
template <class Board, class Visit>
bool for_each_hand(const Board& board, const Setting& setting, ColourMask wanted, Visit&& visit) {
  using Bits = typename Board::Bits;
  const columns::DropRules& rules = setting.rules;
  const Bits bottoms = board.bottoms();
  const Bits rainbows = board.of_kind(DropKind::rainbow);
  ColourMask done = ~wanted;
  ColumnMask ordered = low_bits(setting.cols);
  if (setting.premises.on(board).include(kUniformHandNeeds) && !(bottoms & rainbows).any()) {
    ordered = (bottoms & board.of_kind(DropKind::arrow)).columns();
    for (Bits open = bottoms & board.coloured(); open.any();) {
      const int colour = board.value_at(open.first());
      const Bits of_colour = board.with_value(board.coloured(), colour);
      open &= ~of_colour;
      if (((wanted >> colour) & 1U) == 0) continue;
      const Bits runs = hands::bottom_runs(board.all(), of_colour | rainbows);
      if ((runs & ~board.of_kind(DropKind::normal)).any() ||
          (rules.hand_limit != 0 && runs.count() > rules.hand_limit)) {
        ordered |= runs.columns();
        continue;
      }
      done |= ColourMask{1} << colour;
      if (hands::for_each_uniform(board, runs, colour, setting, visit)) return true;
    }
  }
  return ordered != 0 &&
         hands::OrderedGrabs<Board, Visit>(setting, ordered, done, visit).extend({.rest = board});
}

}  // namespace dropforge::puzzle
