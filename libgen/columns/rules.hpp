// The rule variations of the series. The defaults are those of a puzzle.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "libgen/columns/board.hpp"
#include "libgen/core/field.hpp"

namespace dropforge::columns {

enum class SpecialMode : std::uint8_t { separate, with_normals };
inline constexpr std::array<std::string_view, 2> kSpecialModes = {"separate", "with-normals"};
constexpr const auto& names_of(SpecialMode) { return kSpecialModes; }

enum class ThrowOverflow : std::uint8_t { lose, refuse };
inline constexpr std::array<std::string_view, 2> kThrowOverflows = {"lose", "refuse"};
constexpr const auto& names_of(ThrowOverflow) { return kThrowOverflows; }

enum class GrabRefusal : std::uint8_t { empty, colour, blocked, full, ungrabbable };

inline constexpr int kMinMatchLength = 2;
/// The most that a count in a config may be. It keeps sums of counts far from overflow.
inline constexpr int kMaxCount = 1'000'000'000;

struct DropRules {
  int match_length = 3;
  SpecialMode special_match = SpecialMode::with_normals;
  SpecialMode special_grab = SpecialMode::with_normals;
  bool bubble_pop_on_grab = false;
  bool manual_push = false;
  ThrowOverflow throw_overflow = ThrowOverflow::refuse;
  bool thaw_keeps_kind = true;
  int hand_limit = 0;  ///< 0 for no limit.

  bool operator==(const DropRules&) const = default;
};

/// A row gives a rule its reading, writing, validation and flag, and through scripts/make-schemas.mjs its
/// schema and type.
void for_each_field(auto&& visit, Is<DropRules> auto&... rules) {
  const auto rule = [&](const Field& field, auto&... values) {
    visit(field.with(Field::defaulted), values...);
  };
  rule({"matchLength", kMinMatchLength, kMaxRows, "Pieces in a line; 3 by default"}, rules.match_length...);
  rule({.name = "specialMatch", .help = "In lines; with-normals by default"}, rules.special_match...);
  rule({.name = "specialGrab", .help = "In a hand; with-normals by default"}, rules.special_grab...);
  rule({.name = "bubblePopOnGrab", .help = "false by default"}, rules.bubble_pop_on_grab...);
  rule({"manualPush"}, rules.manual_push...);
  rule({"throwOverflow"}, rules.throw_overflow...);
  rule({.name = "thawKeepsKind", .help = "true by default"}, rules.thaw_keeps_kind...);
  rule({"handLimit", 0, kMaxCount, "The most pieces held; 0, the default, for no limit"},
       rules.hand_limit...);
}

}  // namespace dropforge::columns
