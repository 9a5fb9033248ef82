// The rules that no source settles, as switches, so that a verdict can hold in an engine that reads them
// another way. The first value of each is the default. docs/readings.md says what the others mean.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "libgen/core/field.hpp"

namespace dropforge::columns {

enum class Risers : std::uint8_t { together, on_arrival };
enum class WipeTime : std::uint8_t { at_once, after_pop };
enum class RainbowGrab : std::uint8_t { any_hand, alone };
enum class ColourIceThaw : std::uint8_t { touched, whole_colour };
enum class BubblePops : std::uint8_t { spread, single };
enum class ArrowFires : std::uint8_t { touch, line, throw_ };
enum class BombCounts : std::uint8_t { touch, clear, throw_ };
enum class Blast : std::uint8_t { square, cross, lines };

constexpr Names<2> names_of(Risers) { return {"together", "on-arrival"}; }
constexpr Names<2> names_of(WipeTime) { return {"at-once", "after-pop"}; }
constexpr Names<2> names_of(RainbowGrab) { return {"any-hand", "alone"}; }
constexpr Names<2> names_of(ColourIceThaw) { return {"touched", "whole-colour"}; }
constexpr Names<2> names_of(BubblePops) { return {"spread", "single"}; }
constexpr Names<3> names_of(ArrowFires) { return {"touch", "line", "throw"}; }
constexpr Names<3> names_of(BombCounts) { return {"touch", "clear", "throw"}; }
constexpr Names<3> names_of(Blast) { return {"square", "cross", "lines"}; }

struct DropReadings {
  Risers risers{};
  WipeTime wipe{};
  RainbowGrab rainbow_grab{};
  ColourIceThaw colour_ice{};
  BubblePops bubbles{};
  ArrowFires arrow_fires{};
  BombCounts bomb_counts{};
  Blast blast{};

  /// A wave may then be read while the pieces of an earlier one still clear or rise.
  constexpr bool waves_overlap() const { return risers != Risers::together || wipe != WipeTime::at_once; }
  constexpr bool only_touch_sets_off() const {
    return arrow_fires == ArrowFires::touch && bomb_counts == BombCounts::touch;
  }
  bool operator==(const DropReadings&) const = default;
};

void for_each_field(auto&& visit, Is<DropReadings> auto&... readings) {
  visit(Field{"risers"}.with(Field::defaulted), readings.risers...);
  visit(Field{"wipe"}.with(Field::defaulted), readings.wipe...);
  visit(Field{"rainbowGrab"}.with(Field::defaulted), readings.rainbow_grab...);
  visit(Field{"colourIce"}.with(Field::defaulted), readings.colour_ice...);
  visit(Field{"bubbles"}.with(Field::defaulted), readings.bubbles...);
  visit(Field{"arrowFires"}.with(Field::defaulted), readings.arrow_fires...);
  visit(Field{"bombCounts"}.with(Field::defaulted), readings.bomb_counts...);
  visit(Field{"blast"}.with(Field::defaulted), readings.blast...);
}

/// The wipes of one wave's matches, which under `wipe: after-pop` wait for their clocks. Bit c is colour c.
struct Wipes {
  std::uint16_t colours = 0;
  std::uint16_t by_rainbow = 0;  ///< Those whose match held a rainbow.

  bool operator==(const Wipes&) const = default;
};

}  // namespace dropforge::columns
