// The tower rules that no source settles, as switches, so that a verdict can hold in an engine that reads
// them another way. docs/readings.md says what each value means.
#pragma once

#include <cstdint>

#include "libgen/core/field.hpp"

namespace dropforge::tower {

enum class TickOrder : std::uint8_t { speed_first, move_first, average };
enum class ChargeOverGap : std::uint8_t { spent, kept };
enum class SmashScore : std::uint8_t { after_reset, before_reset };

constexpr Names<3> names_of(TickOrder) { return {"speed-first", "move-first", "average"}; }
constexpr Names<2> names_of(ChargeOverGap) { return {"spent", "kept"}; }
constexpr Names<2> names_of(SmashScore) { return {"after-reset", "before-reset"}; }

struct TowerReadings {
  int angle_sign = -1;
  double ball_angle = 0;
  TickOrder tick_order{};
  ChargeOverGap charge_over_gap{};
  SmashScore smash_score{};
  double idle_seconds = 60;

  bool operator==(const TowerReadings&) const = default;
};

void for_each_field(auto&& visit, Is<TowerReadings> auto&... readings) {
  visit(Field{"angleSign", -1, 1}.with(Field::defaulted | Field::ends_only), readings.angle_sign...);
  // Past this, the rounding of an angle would near the slack of the proofs.
  visit(Field{"ballAngle", -1e6, 1e6}.with(Field::defaulted), readings.ball_angle...);
  visit(Field{"tickOrder"}.with(Field::defaulted), readings.tick_order...);
  visit(Field{"chargeOverGap"}.with(Field::defaulted), readings.charge_over_gap...);
  visit(Field{"smashScore"}.with(Field::defaulted), readings.smash_score...);
  visit(Field{"idleSeconds", 0, 24 * 60 * 60}.with(Field::defaulted), readings.idle_seconds...);
}

}  // namespace dropforge::tower
