// Which pieces may join the clown's hand. The timed game and the search share this rule.
#pragma once

#include <optional>

#include "libgen/columns/piece.hpp"
#include "libgen/columns/rules.hpp"

namespace dropforge::columns {

/// All that the rule needs to know of a hand.
struct Grip {
  int count = 0;
  /// The first piece taken that is not a rainbow, or a rainbow while there is none.
  Piece lead = Piece::of(DropKind::rainbow);

  /// Why the piece cannot join, or nothing if it can. Never `empty` or `blocked`, which depend on the column.
  constexpr std::optional<GrabRefusal> refuses(Piece piece, const DropRules& rules) const {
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

 private:
  constexpr bool suits(Piece piece, const DropRules& rules) const {
    if (piece.kind == DropKind::arrow || lead.kind == DropKind::arrow) return piece == lead;
    if (piece.kind == DropKind::rainbow || lead.kind == DropKind::rainbow) return true;
    return piece.colour == lead.colour &&
           (rules.special_grab == SpecialMode::with_normals || piece.kind == lead.kind);
  }
};

}  // namespace dropforge::columns
