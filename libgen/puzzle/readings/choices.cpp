#include "libgen/puzzle/readings/choices.hpp"

#include "libgen/puzzle/measure/inventory.hpp"

namespace dropforge::puzzle {

static_assert(sizeof(columns::DropReadings) == kReadingCount);

const std::array<Reading, kReadingCount>& all_readings() {
  static const auto readings = [] {
    std::array<Reading, kReadingCount> table;
    auto* next = table.data();
    const auto add = [&](const Field& field, auto value) {
      static_assert(sizeof names_of(value) <= sizeof next->value_names);
      *next = {field.name, static_cast<std::uint8_t>(names_of(value).size())};
      std::ranges::copy(names_of(value), next++->value_names.begin());
    };
    const columns::DropReadings defaults;
    for_each_field(add, defaults);
    return table;
  }();
  return readings;
}

Choice choice_of(const columns::DropReadings& readings) {
  Choice choice{};
  auto* next = choice.data();
  for_each_field([&](const Field&, auto value) { *next++ = static_cast<std::uint8_t>(value); }, readings);
  return choice;
}

columns::DropReadings readings_of(const Choice& choice) {
  columns::DropReadings readings;
  const auto* next = choice.data();
  for_each_field([&]<class Value>(const Field&, Value& value) { value = static_cast<Value>(*next++); },
                 readings);
  return readings;
}

ReadingMask readings_in_play(const columns::Board& board) {
  using namespace columns;
  const Inventory on_board(board);
  const auto has = [&](DropKind kind) { return on_board[kind] > 0; };
  DropReadings marked{.risers = Risers::on_arrival};
  if (has(DropKind::special) || has(DropKind::rainbow)) marked.wipe = WipeTime::after_pop;
  if (has(DropKind::rainbow)) marked.rainbow_grab = RainbowGrab::alone;
  if (has(DropKind::colour_ice)) marked.colour_ice = ColourIceThaw::whole_colour;
  if (has(DropKind::bubble)) marked.bubbles = BubblePops::single;
  if (has(DropKind::arrow)) marked.arrow_fires = ArrowFires::line;
  if (has(DropKind::bomb)) marked.bomb_counts = BombCounts::clear;
  if (has(DropKind::bomb)) marked.blast = Blast::cross;

  const Choice choice = choice_of(marked);
  ReadingMask in_play = 0;
  for (std::size_t i = 0; i < kReadingCount; ++i) in_play |= ReadingMask{choice[i] != 0} << i;
  return in_play;
}

}  // namespace dropforge::puzzle
