// What a grab takes. The timed game and the search share this rule.
#pragma once

#include <optional>

#include "libgen/columns/piece.hpp"
#include "libgen/columns/rules/ruleset.hpp"

namespace dropforge::columns {

/// Whether a grab pops this bottom piece, and takes nothing.
constexpr bool pops_on_grab(Piece piece, const DropRules& rules) {
  return rules.bubble_pop_on_grab && piece.kind == DropKind::bubble;
}

/// All that the rule needs to know of a hand.
struct Grip {
  int count = 0;
  /// The first piece taken that is not a rainbow, or a rainbow while there is none.
  Piece lead = Piece::of(DropKind::rainbow);

  /// Why the piece cannot join, or nothing if it can. Never `empty` or `blocked`, which depend on the column.
  constexpr std::optional<GrabRefusal> refuses(Piece piece, const Ruleset& rules) const {
    const bool coloured = piece.kind == DropKind::normal || piece.kind == DropKind::special;
    if (!coloured && piece.kind != DropKind::rainbow && piece.kind != DropKind::arrow) {
      return GrabRefusal::ungrabbable;
    }
    if (count == 0) return std::nullopt;
    if (count == rules.hand_limit) return GrabRefusal::full;
    return suits(piece, rules) ? std::nullopt : std::optional(GrabRefusal::colour);
  }

  constexpr void take(Piece piece) {
    ++count;
    if (lead.kind == DropKind::rainbow) lead = piece;
  }

  /// Takes the run at the bottom of a column, and gives the height that is left. `piece_at(row)` may give
  /// nothing for a piece that is out of reach.
  constexpr int take_run(int height, const Ruleset& rules, auto&& piece_at) {
    for (; height > 0; --height) {
      const std::optional<Piece> piece = piece_at(height - 1);
      if (!piece || refuses(*piece, rules)) break;
      take(*piece);
    }
    return height;
  }

 private:
  constexpr bool suits(Piece piece, const Ruleset& rules) const {
    if (piece.kind == DropKind::arrow || lead.kind == DropKind::arrow) return piece == lead;
    if (piece.kind == DropKind::rainbow || lead.kind == DropKind::rainbow) {
      return piece == lead || rules.readings.rainbow_grab == RainbowGrab::any_hand;
    }
    return piece.colour == lead.colour &&
           (rules.special_grab == SpecialMode::with_normals || piece.kind == lead.kind);
  }
};

}  // namespace dropforge::columns
