// What the proofs for a board of several kinds need to know of each colour, gathered in one pass.
#pragma once

#include <array>
#include <span>

#include "libgen/puzzle/bounds/colour_bound.hpp"
#include "libgen/puzzle/moves/setting.hpp"

namespace dropforge::puzzle {

template <class Bits>
struct ColourFacts {
  Bits body;            ///< Its normals, specials and colour ice on the board.
  ColumnMask stranded;  ///< Where those are stranded but for its floating pieces, if it needs help.
  int colour;
  int pieces;       ///< Floating ones too.
  bool has_line;    ///< Some column may hold enough of it for a line.
  bool needs_help;  ///< Its own lines, floods and wipes cannot clear it unless it is thrown.

  ColourMask bit() const { return ColourMask{1} << colour; }
};

template <class Board, class Loose>
class ColourCensus {
 public:
  using Bits = typename Board::Bits;

  DROPFORGE_INLINE ColourCensus(const Board& on_board, const Loose& floating, KindMask all_kinds,
                                const Setting& setting)
      : board(on_board),
        floats(floating),
        length(setting.rules.match_length),
        kinds(all_kinds),
        premises(setting.premises.given(kinds)),
        ice(board.of_kind(DropKind::ice)),
        rainbows(board.of_kind(DropKind::rainbow)),
        ever_rainbows(has(DropKind::rainbow) && setting.rules.thaw_keeps_kind ? rainbows | ice : rainbows) {
    const unsigned loose_colours = floats.groups & columns::low_bits(kFloatColours);
    Bits open = bodies_of(board);
    for (int colour = 0; open.any() || (loose_colours >> colour) != 0; ++colour) {
      const Bits body = board.with_value(open, colour);
      open ^= body;
      if (body.any() || ((loose_colours >> colour) & 1U) != 0) add(colour, body);
    }
  }

  bool has(DropKind kind) const { return (kinds & kind_bit(kind)) != 0; }
  std::span<const ColourFacts<Bits>> colours() const { return {facts_.data(), count_}; }

  const Board& board;
  const Loose& floats;
  const int length;
  const KindMask kinds;
  const Premises premises;
  const Bits ice;
  const Bits rainbows;
  const Bits ever_rainbows;  ///< With the ice that may thaw into rainbows.

 private:
  DROPFORGE_INLINE void add(int colour, Bits body) {
    const int loose = floats.of(colour);
    ColourFacts<Bits>& facts = facts_[count_++];
    facts = {.body = body,
             .colour = colour,
             .pieces = body.count() + loose,
             .has_line = bounds::may_have_line(body, floats, colour, length)};
    if (!bounds::is_stranded(body, floats, colour, length)) return;
    const bool has_special =
        (body & board.of_kind(DropKind::special)).any() || (floats.special & facts.bit()) != 0;
    if (facts.has_line && has_special) return;  // A line of it may wipe the rest.
    facts.stranded = stranded_columns(body, length);
    facts.needs_help = true;
  }

  union {  // So that it is not zeroed, which would take a fifth of the bound's time.
    std::array<ColourFacts<Bits>, columns::kMaxColours> facts_;
  };
  std::size_t count_ = 0;
};

}  // namespace dropforge::puzzle
