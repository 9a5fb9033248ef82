// The bound of colour_bound.hpp, for a board where other pieces may clear a stranded colour without a throw
// of it: rays and blasts by destroying it, a rainbow by wiping it, and thawed ice by joining it to a line.
// Each is credited with all that it could possibly do.
#pragma once

#include <optional>

#include "libgen/puzzle/bounds/demolition.hpp"
#include "libgen/puzzle/bounds/rainbow_lines.hpp"

namespace dropforge::puzzle {

/// Demolition has needs of its own.
inline constexpr Premises kStrandedColoursNeeds = kOneColourAThrow;

template <class Board, class Loose>
class StrandedColours {
 public:
  using Bits = typename Board::Bits;

  DROPFORGE_INLINE explicit StrandedColours(const ColourCensus<Board, Loose>& census) : census_(census) {
    const bool destroys = !census.premises.include(kNothingIsDestroyed);
    if (!census.premises.include(destroys ? kStrandedColoursNeeds | kDemolitionNeeds : kStrandedColoursNeeds))
      return;
    if (destroys) {
      const auto loose = [&](int dir) { return census.floats.of(kFloatColours + dir); };
      demolition_.emplace(census.board, std::array{loose(0), loose(1), loose(2), loose(3)}, census.premises);
    }
    for (const ColourFacts<Bits>& facts : census.colours()) {
      if (!facts.needs_help) continue;
      stranded_ |= facts.bit();
      if (facts.has_line) lined_ |= facts.bit();
      if (facts.has_line && ice_may_join(facts)) joined_by_ice_ |= facts.bit();
      if (!demolition_) continue;
      Demands& demands = demands_[std::popcount(destructible_)];
      list_demands(facts, demands);
      if (demands.count > 0) destructible_ |= facts.bit();
    }
    if (census.has(DropKind::rainbow))
      served_ = colours_served(census.colours(), census.ever_rainbows, census.length);
  }

  /// The colours that every solution throws.
  ColourMask needed() const {
    const ColourMask unhelped = stranded_ & ~destructible_ & ~joined_by_ice_;
    if (!census_.has(DropKind::rainbow)) return unhelped;
    return served_ > 0 ? 0 : unhelped & ~lined_;
  }

  /// The throws that the stranded colours need, leaving the `ignored` ones out.
  int throws(ColourMask ignored = 0) const {
    // A flood that meets a rainbow wipes its colour, so a line is all that a colour then needs.
    if (census_.has(DropKind::rainbow)) return std::max(throws_or_demolitions(ignored | lined_) - served_, 0);
    int fewest = throws_or_demolitions(ignored);
    // All ice thaws at once, into one colour.
    for (const int colour : columns::SetBits(joined_by_ice_)) {
      fewest = std::min(fewest, throws_or_demolitions(ignored | ColourMask{1} << colour));
    }
    return fewest;
  }

 private:
  using Demands = typename Demolition<Board>::Demands;

  /// Floating pieces may mend some of the stranded stretches, and the others are left to destroy. Lists the
  /// least such sets that can be destroyed.
  DROPFORGE_INLINE void list_demands(const ColourFacts<Bits>& facts, Demands& demands) const {
    const Bits whole = demolition_->demand_of(facts.body);
    const auto add = [&](ColumnMask doomed) {
      const Bits demand = whole & Bits::whole_columns(doomed);
      if (demolition_->can_meet(demand)) demands.choices[demands.count++] = demand;
    };
    demands.count = 0;
    if (census_.floats.of(facts.colour) == 0 || without_first_stretch(facts.stranded) == 0)
      return add(facts.stranded);

    std::array<ColumnMask, 1 << Demands::kMostStretches> sets{};
    unsigned count = 1;
    for (ColumnMask open = facts.stranded; open != 0; open = without_first_stretch(open), count *= 2) {
      if (count == sets.size()) return add(0);
      for (unsigned i = 0; i < count; ++i) sets[count + i] = sets[i] | (open ^ without_first_stretch(open));
    }
    unsigned enough = 0;  // Bit i: set i, or a part of it, is enough to destroy.
    for (unsigned i = 1; i < count; ++i) {
      for (const int stretch : columns::SetBits(i)) enough |= ((enough >> (i ^ 1U << stretch)) & 1U) << i;
      if (((enough >> i) & 1U) != 0) continue;
      const Bits rest = facts.body & ~Bits::whole_columns(sets[i]);
      if (i + 1 < count && bounds::is_stranded(rest, census_.floats, facts.colour, census_.length)) continue;
      enough |= 1U << i;
      add(sets[i]);
    }
  }

  bool ice_may_join(const ColourFacts<Bits>& facts) const {
    return census_.has(DropKind::ice) &&
           (census_.floats.of(facts.colour) > 0 ||
            (stranded_columns(facts.body | census_.ice, census_.length) & facts.stranded) != facts.stranded);
  }

  int throws_or_demolitions(ColourMask ignored) const {
    const int thrown = std::popcount(stranded_ & ~destructible_ & ~ignored);
    if (!demolition_ || (destructible_ & ~ignored) == 0) return thrown;
    unsigned counted = 0;
    int index = 0;
    for (const int colour : columns::SetBits(destructible_))
      counted |= ((~ignored >> colour) & 1U) << index++;
    return thrown + demolition_->throws(demands_.data(), counted);
  }

  const ColourCensus<Board, Loose>& census_;
  ColourMask stranded_ = 0;
  ColourMask lined_ = 0;          ///< Those of them that have a line in some column.
  ColourMask destructible_ = 0;   ///< Those whose stranded pieces rays and blasts could destroy.
  ColourMask joined_by_ice_ = 0;  ///< Those whose stranded pieces thawed ice could join to a line.
  int served_ = 0;                ///< How many without a line the rainbows could give one.
  std::optional<Demolition<Board>> demolition_;
  union {                                                // Not zeroed.
    std::array<Demands, columns::kMaxColours> demands_;  ///< Of the destructible colours, in order.
  };
};

}  // namespace dropforge::puzzle
